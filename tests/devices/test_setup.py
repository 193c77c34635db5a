"""What scripts/setup.sh and the extras install on each kind of machine. The installers are stand-ins."""

import os
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from gamemaster.app.voices import NATURAL_VOICE_MEMORY

CHECKOUT = Path(__file__).parents[2]
PAGE = 1000

STAND_INS = {
    "id": "echo 0",
    "uname": "echo $MACHINE",
    "getconf": f"case $1 in LONG_BIT) echo 64;; PAGESIZE) echo {PAGE};; *) echo $PAGES;; esac",
    "grep": f"""[ "$3" != /proc/device-tree/model ] || exec [ $MACHINE = aarch64 ]
        exec {shutil.which("grep")} "$@" """,
    "dpkg-query": 'grep -qxs "$4" installed && echo "install ok installed"',
    "apt-cache": '[ "$2" != "$NOT_IN_ARCHIVE" ]',
    "apt-get": """echo apt >>fetched; [ $1 = install ] || exit 0; shift 3
        for name; do [ $name != "$NOT_IN_ARCHIVE" ] || exit 100; done; printf '%s\\n' "$@" >>installed""",
    "python3": "mkdir -p .venv/bin; cp bin/pip .venv/bin",
    "pip": 'echo pip >>fetched; [ "$5" != ".[$UNBUILDABLE]" ] && echo "$5" >>installed',
}


@pytest.fixture
def set_up(tmp_path):
    """Run a copy of the script. Gives all the packages and extras installed so far, and its complaints."""
    for folder in ("bin", "scripts"):
        (tmp_path / folder).mkdir()
    for name, script in STAND_INS.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    for file in ("scripts/setup.sh", "pyproject.toml"):
        shutil.copy(CHECKOUT / file, tmp_path / file)

    def run(*arguments, machine="aarch64", memory=4_000_000_000, not_in_archive="", unbuildable=""):
        environment = {
            "PATH": f"{tmp_path / 'bin'}:{os.defpath}",
            "MACHINE": machine,
            "PAGES": str(memory // PAGE),
            "NOT_IN_ARCHIVE": not_in_archive,
            "UNBUILDABLE": unbuildable,
        }
        command = ["bash", tmp_path / "scripts/setup.sh", *arguments]
        finished = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        return set((tmp_path / "installed").read_text().split()), finished.stderr

    return run


def test_raspberry_pi_os_gets_what_its_screens_and_pins_need(set_up):
    installed, complaints = set_up()
    assert {"liblgpio-dev", "libgl1-mesa-dri", ".[window]", ".[panel]", ".[button]"} <= installed
    assert "chromium-headless-shell" not in installed
    assert not complaints


def test_plain_debian_on_a_pi_installs_without_the_headers_that_it_lacks(set_up):
    installed, _ = set_up(not_in_archive="liblgpio-dev")
    assert {"espeak-ng", ".[window]", ".[panel]", ".[button]"} <= installed


@pytest.mark.parametrize("memory", [NATURAL_VOICE_MEMORY - PAGE, NATURAL_VOICE_MEMORY])
def test_the_natural_voice_is_installed_where_the_game_would_choose_it(set_up, memory):
    installed, _ = set_up(machine="x86_64", memory=memory)
    assert (".[piper]" in installed) == (memory >= NATURAL_VOICE_MEMORY)


@pytest.mark.parametrize("extra", ["piper", "panel", "button"])
def test_an_optional_extra_may_fail_and_the_next_run_needs_no_network(set_up, tmp_path, extra):
    installed, complaints = set_up(unbuildable=extra, not_in_archive="liblgpio-dev")
    assert {".[window]", ".[piper]", ".[panel]", ".[button]"} - installed == {f".[{extra}]"}
    assert f"without the {extra} extra" in complaints
    (tmp_path / "fetched").unlink()
    set_up(unbuildable=extra, not_in_archive="liblgpio-dev")
    assert not (tmp_path / "fetched").exists()


def test_set_up_fails_if_the_game_itself_cannot_be_installed(set_up):
    with pytest.raises(subprocess.CalledProcessError):
        set_up(unbuildable="window")


def test_a_developer_gets_a_browser_and_everyone_the_emoji(set_up):
    assert "fonts-noto-color-emoji" in set_up(machine="x86_64")[0]
    assert {"chromium-headless-shell", "libasound2-dev", ".[dev]"} <= set_up("dev", machine="x86_64")[0]


def requirements(extra):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    return {each.name: each for each in map(Requirement, project["optional-dependencies"][extra])}


def test_the_luma_that_drives_gpio18_unasked_is_ruled_out():
    assert "2.11.0" not in requirements("panel")["luma.lcd"].specifier


@pytest.mark.parametrize("extra", ["panel", "button"])
def test_a_pi_gets_the_library_that_finds_its_gpio_chip_under_any_number(extra):
    marker = requirements(extra)["rpi-lgpio"].marker
    assert marker.evaluate({"sys_platform": "linux", "platform_machine": "aarch64"})
