"""What the server refuses, and that no page can hold up the game."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from gamemaster.web import connection, guard, server
from scripts.web_table import PATIENCE, open_socket
from tests.web.served import Served

HELLO = json.dumps({"type": "hello", "token": "0" * 32})


@pytest.fixture(scope="module")
def url():
    with Served() as served:
        yield served.web.url


def get(url, path, **headers):
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=PATIENCE)) as client:
        client.request("GET", path.replace("KEY", url.rpartition("/")[2]), headers=headers)
        response = client.getresponse()
        return response.status, response.read(), response.headers


def plain_socket(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=PATIENCE)


def read_until_closed(page):
    with pytest.raises(ConnectionClosed):
        [page.recv(PATIENCE) for _ in range(6)]


@pytest.mark.parametrize("path", ["/KEY", "/KEY/code.svg", "/KEY/static/main.js"])
def test_the_key_opens_the_page_which_may_load_nothing_from_elsewhere(url, path):
    status, _, headers = get(url, path, Host=f"localhost:{urlsplit(url).port}")
    assert status == 200
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        *[
            (path, {})
            for path in ("/", "/wrong", "/KEYx", "/static/main.js", "/wrong/code.svg", "/?KEY", "/%ff")
        ],
        *[
            ("/KEY", {"Host": host})
            for host in ("elsewhere.example", "127.0.0.1.example", "[", "", "a; b@localhost")
        ],
        *[
            ("/KEY", {"Origin": origin})
            for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null")
        ],
    ],
)
def test_a_wrong_key_host_or_origin_learns_nothing(url, path, headers):
    status, body, answered = get(url, path, **headers)
    assert (status, body, sorted(answered)) == (404, b"", ["content-length", "date"])


def test_only_the_pages_own_files_are_served(url):
    assert get(url, "/KEY/static/../access.py")[0] == 404


def test_a_socket_needs_the_key_and_our_own_page(url):
    for address, options in [
        (url + "x", {}),
        (url, {"origin": "http://elsewhere.example"}),
        (url, {"origin": None}),
    ]:
        with pytest.raises(InvalidStatus):
            open_socket(address, **options).__enter__()


@pytest.mark.parametrize(
    "messages",
    [
        ['{"type": "look"}'],
        ['{"type": "hello", "token": "short"}'],
        [HELLO, "not JSON"],
        [HELLO, b"{}"],
        [HELLO, "[" * 4000],
        [HELLO, '{"type": "look", "player": "Anne"}'],
        [HELLO, json.dumps({"type": "sit", "player": "x" * 5000})],
        [HELLO, *['{"type": "look"}'] * 200],
    ],
    ids=["no hello", "weak token", "not JSON", "binary", "deep", "names a seat", "too large", "too many"],
)
def test_a_page_that_sends_what_ours_would_not_is_closed(url, messages):
    with open_socket(url) as page:
        try:
            for message in messages:
                page.send(message)
        except ConnectionClosed:
            return
        read_until_closed(page)


def test_the_number_of_pages_is_limited_and_a_place_is_given_again(serve):
    served = serve()
    pages = [served.visit() for _ in range(server.MOST_PAGES)]
    with pytest.raises(InvalidStatus):
        served.visit()
    pages[0].leave()
    assert served.visit().frame["seats"]


def test_silent_connections_are_limited_and_then_closed(serve, monkeypatch):
    monkeypatch.setattr(guard, "MOST_CONNECTIONS", 1)
    url = serve().web.url
    with plain_socket(url), plain_socket(url) as second:
        assert second.recv(1) == b""
    monkeypatch.undo()
    monkeypatch.setattr(guard, "REQUESTS_WITHIN", 0.5)
    monkeypatch.setattr(connection, "HELLO_WITHIN", 0.05)
    with plain_socket(url) as silent, open_socket(url) as page:
        read_until_closed(page)
        assert silent.recv(1) == b""


def test_a_page_that_stops_reading_holds_up_nobody_and_is_not_sent_what_it_missed(serve):
    served = serve()
    awake = served.visit()
    with open_socket(served.web.url, max_queue=1, max_size=None) as asleep:
        asleep.send(HELLO)
        show = served.inbox.get(timeout=PATIENCE).show
        for _ in range(100):  # far more than the sockets' buffers hold
            show("x" * 1_000_000)
            awake.count("[]")
            awake.catch_up()
        show("newest")
        assert len(list(iter(lambda: asleep.recv(PATIENCE), "newest"))) < 50
