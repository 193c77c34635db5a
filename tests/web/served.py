"""A real server and real WebSockets round a table that the test steps by hand, so that nothing is a race."""

import io
import json
import secrets
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from queue import SimpleQueue

from gamemaster.app.household import gather_household
from gamemaster.app.simulate import take_line
from gamemaster.app.web import open_web
from gamemaster.languages import load_language
from gamemaster.storage.settings import Settings
from gamemaster.table.events import write_event
from gamemaster.table.instant_speaker import InstantSpeaker
from gamemaster.table.loop import Outlets, Table
from gamemaster.web.connection import HEARTBEAT
from scripts.web_table import PATIENCE, open_socket
from tests.simulation import FOUR


class Served(ExitStack):
    def __init__(self, players=FOUR, seed=0, folder=None, **settings):
        super().__init__()
        language = load_language(settings.get("language", "en"))
        self.inbox, self.stream, self.screen, self.clients = SimpleQueue(), io.StringIO(), [], {}
        self.web = self.enter_context(open_web("127.0.0.1:0", folder, language, self.inbox.put))
        outlets = Outlets(InstantSpeaker(), partial(write_event, self.stream), self.screen.append)
        household, _ = gather_household(Settings(players=players, **settings), seed)
        self.table = Table(household, language, self.web.join(outlets, shows_cards=True), None)

    @property
    def events(self):
        return [json.loads(line) for line in self.stream.getvalue().splitlines()]

    @property
    def prompt(self):
        prompt = self.table.state.prompt
        return f"{prompt.name} {prompt.addressee or ''}".strip()

    def say(self, *lines):
        for line in lines:
            take_line(self.table, line)
            self.web.refresh(self.table)
            for client in self.clients.values():
                client.catch_up()

    def serve(self, sender=None):
        """Takes the next message from a page."""
        message = self.inbox.get(timeout=PATIENCE)
        client = self.clients.setdefault(message.show, sender)
        client.show = message.show
        self.web.take(replace(message, show=client.count), self.table)
        self.say("")

    def visit(self, token=None, **hello):
        client = Client(self, token or secrets.token_hex(16))
        client.send("hello", token=client.token, **hello)
        return client

    def seat(self, player):
        client = self.visit()
        client.send("sit", player=player)
        self.say("yes")
        return client

    def tablet(self):
        return self.visit(table=True, wants_cards=True)

    def start(self):
        while self.prompt != "start":
            self.say("show me", "done")
        self.say("ready")


class Client:
    def __init__(self, served, token):
        self.served, self.token, self.due, self.show = served, token, 0, None
        self.socket = served.enter_context(open_socket(served.web.url))
        self.greeting, self.received = self.socket.recv(PATIENCE), []

    @property
    def frame(self):
        return json.loads(self.received[-1])

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        self.served.serve(self)

    def tap(self, intent, value=None):
        self.send("tap", offer=self.frame["offer"], intent=intent, value=value)

    def press(self):
        self.send("press", offer=self.frame["offer"])

    def leave(self):
        self.socket.close()
        self.served.serve()

    def count(self, frame):
        self.due += 1
        self.show(frame)

    def catch_up(self):
        while len(self.received) < self.due:
            if (text := self.socket.recv(PATIENCE)) != HEARTBEAT:
                self.received.append(text)
