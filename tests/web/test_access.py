import socket
import stat
from types import SimpleNamespace

import ifaddr
import pytest

from gamemaster.storage.paths import settings_file
from gamemaster.web.access import home_address, open_access, parse_option


def url_of(option, folder):
    access = open_access(option, folder)
    with access.listener:
        return access.url


@pytest.mark.parametrize(
    ("option", "meant"),
    [
        ("on", ("0.0.0.0", 8765)),
        ("8080", ("0.0.0.0", 8080)),
        (":0", ("0.0.0.0", 0)),
        (" Kitchen.local ", ("kitchen.local", 8765)),
        ("127.0.0.1:80", ("127.0.0.1", 80)),
        ("[::1]:80", ("::1", 80)),
    ],
)
def test_the_option_is_read(option, meant):
    assert parse_option(option) == meant


@pytest.mark.parametrize(
    "option", ["127.0.0.1:65536", "127.0.0.1:x", "http://pi:80", "a:1:2", "9" * 5000, "a..b:1"]
)
def test_a_bad_option_gets_one_line(gamemaster, option):
    assert "--web" in gamemaster("simulate", "--web", option).refusal


def test_a_port_in_use_gets_one_line(gamemaster):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        option = f"127.0.0.1:{taken.getsockname()[1]}"
        assert "another program" in gamemaster("simulate", "--web", option).refusal


def test_the_address_is_the_first_event_and_is_printed_with_its_code(gamemaster):
    outcome = gamemaster("simulate", "--web", "127.0.0.1:0", "--players", "Al,Bo,Cy", lines=["show me"])
    first, *_, last = outcome.events
    assert first == {"event": "web", "url": outcome.err.splitlines()[0]}
    assert "█ ▄▄▄▄▄ █" in outcome.err
    assert (last["for"], outcome.status) == ("hide", 0)


@pytest.mark.parametrize("options", [[], ["--web", "off"]])
def test_nothing_listens_without_the_option(gamemaster, monkeypatch, options):
    monkeypatch.setattr(socket.socket, "listen", lambda *_: pytest.fail("it listens"))
    assert gamemaster("simulate", *options).events[0]["event"] == "say"


@pytest.mark.parametrize(
    ("line", "option"), [("true", "on"), ("9000", "9000"), ('"pi.local:80"', "pi.local:80"), ("false", None)]
)
def test_the_setting_stands_for_the_option(gamemaster, monkeypatch, line, option):
    asked = []
    monkeypatch.setattr(
        "gamemaster.app.web.open_access",
        lambda text, _: asked.append(text) or open_access("127.0.0.1:0", None),
    )
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(f"web = {line}")
    assert gamemaster("simulate").status == gamemaster("simulate", "--web", "off").status == 0
    assert asked == ([option] if option else [])


def test_the_key_and_the_port_outlast_a_restart_in_a_private_file(tmp_path):
    assert url_of("127.0.0.1:0", tmp_path) == url_of("127.0.0.1:0", tmp_path)
    assert stat.S_IMODE((tmp_path / "web.json").stat().st_mode) == 0o600


def test_a_kept_port_that_is_taken_gives_way_and_the_key_stays(tmp_path):
    first = open_access("127.0.0.1:0", tmp_path)
    with first.listener:
        second = url_of("127.0.0.1:0", tmp_path)
        assert second != first.url
        assert second.endswith(first.key)


def test_each_folder_has_its_own_key_and_a_damaged_one_is_replaced(tmp_path):
    before = url_of("127.0.0.1:0", tmp_path)
    (tmp_path / "web.json").write_text('{"version": 1, "key": ""}')
    keys = {url[-20:] for url in (before, url_of("127.0.0.1:0", tmp_path), url_of("127.0.0.1:0", None))}
    assert len(keys) == 3


@pytest.mark.parametrize(
    ("adapters", "shown"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "10.1.1.1", "wlan0": "192.168.1.20", "usb0": "169.254.3.3"}, "192.168.1.20"),
        ({"lo": "127.0.0.1"}, "kitchen.local"),
    ],
)
def test_phones_are_given_the_address_on_the_home_network(monkeypatch, adapters, shown):
    found = [SimpleNamespace(nice_name=name, ips=[ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen")
    assert home_address() == shown
