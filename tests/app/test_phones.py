"""`play --web` on the virtual sound card: the real loop, and a real yes."""

import json
import signal

from scripts.web_table import open_socket
from tests.app.virtual_room import PATIENCE


def test_a_phone_is_seated_by_a_spoken_yes_and_the_deal_passes_it_by(launch):
    game = launch("--players", "Maria,Juan,Anne", "--web", "127.0.0.1:0")
    game.reaches("show Maria")
    with open_socket(game.events[0]["url"]) as phone:
        phone.send(json.dumps({"type": "hello", "token": "7" * 32}))
        phone.send(json.dumps({"type": "sit", "player": "Maria"}))
        game.answer("pair Maria", "Yes.")
        frames = map(json.loads, iter(lambda: phone.recv(PATIENCE), None))
        assert next(frame["card"] for frame in frames if "card" in frame)["player"] == "Maria"
        phone.send(json.dumps({"type": "look"}))
        game.reaches("show Juan")
        game.process.send_signal(signal.SIGTERM)
        assert game.process.wait(PATIENCE) == 0
