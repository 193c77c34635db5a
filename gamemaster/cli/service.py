"""`gamemaster service`: a systemd user unit that starts the game at boot."""

import getpass
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import platformdirs

from gamemaster.errors import UserError
from gamemaster.storage.paths import settings_file
from gamemaster.storage.settings import load_settings

NAME = "gamemaster.service"

# A user unit, because a system service has no audio session.
_UNIT = """\
[Unit]
Description=Spyfall game master
After=pipewire.service pipewire-pulse.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
# The sound card can come up long after the session does.
ExecStartPre=-{python} -m gamemaster devices --wait 60
ExecStart={python} -m gamemaster play
Restart=on-failure
RestartSec=5
TimeoutStartSec=120
TimeoutStopSec=5
KillMode=mixed

[Install]
WantedBy=default.target
"""


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["install", "remove"])


def run(options: Namespace) -> int:
    unit = platformdirs.user_config_path("systemd") / "user" / NAME
    # The link that `systemctl enable` makes, which also works where no session is running.
    link = unit.parent / "default.target.wants" / NAME
    try:
        (_install if options.action == "install" else _remove)(unit, link)
    except OSError as error:
        raise UserError(f"cannot change {unit}: {error.strerror}") from error
    return 0


def _install(unit: Path, link: Path) -> None:
    settings = load_settings()
    link.parent.mkdir(parents=True, exist_ok=True)
    unit.write_text(_UNIT.format(python=_quoted(sys.executable)), encoding="utf-8")
    link.unlink(missing_ok=True)
    link.symlink_to(unit)
    print(f"Wrote and enabled {unit}")
    if settings.screen == "terminal":
        print(f'A service has no terminal: name a screen in {settings_file()}, such as screen = "st7789"')
    print("To start it now, and at boot with nobody logged in:")
    print(f"  sudo loginctl enable-linger {getpass.getuser()}")
    print("  systemctl --user daemon-reload && systemctl --user start gamemaster")


def _remove(unit: Path, link: Path) -> None:
    link.unlink(missing_ok=True)
    unit.unlink(missing_ok=True)
    print(f"Removed {unit}\nTo stop it now: systemctl --user stop gamemaster")


def _quoted(path: str) -> str:
    return '"' + path.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'
