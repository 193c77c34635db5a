import os
import subprocess

import pytest


@pytest.fixture
def unit(empty_home):
    return empty_home / "config" / "systemd" / "user" / "gamemaster.service"


def test_systemd_accepts_the_unit(gamemaster, unit, tmp_path):
    assert "enable-linger" in gamemaster("service", "install").out
    verified = subprocess.run(
        ["systemd-analyze", "--user", "verify", unit],
        env=os.environ | {"XDG_RUNTIME_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert verified.returncode == 0
    assert unit.name not in verified.stderr
    assert (unit.parent / "default.target.wants" / unit.name).resolve() == unit


def test_it_can_be_installed_twice_and_removed(gamemaster, unit):
    assert [gamemaster("service", action).status for action in ("install", "install", "remove")] == [0, 0, 0]
    assert not list(unit.parent.rglob("*.service"))
