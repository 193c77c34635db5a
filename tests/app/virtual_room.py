"""`gamemaster play` on a virtual sound card, with synthetic players. The benchmark uses it too."""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile

from scripts.hearing_benchmark.voices import flite

VIRTUAL_AUDIO = Path(__file__).parents[2] / "scripts" / "virtual_audio.sh"
VOICES = ("slt", "rms", "awb")  # flite's; a player who is not heard tries the next
PATIENCE = 60  # seconds: only there to end a test that has hung


def wait_for(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return found


class Room:
    """A sound server with a microphone that hears the players, a faint hiss and the loudspeaker."""

    def __init__(self):
        self._scratch = tempfile.TemporaryDirectory(prefix="room")  # a socket's path must be short
        self.folder = Path(self._scratch.name)
        self._hiss = self._server = None
        hiss = 0.001 * np.random.default_rng(0).standard_normal(8000 * 300)
        soundfile.write(self.folder / "hiss.wav", hiss, 8000)

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.pull_the_plug()
        self._scratch.cleanup()

    def plug_in(self):
        exports = [shlex.split(line)[1] for line in self._script("start").splitlines()]
        self.environment = os.environ | dict(export.split("=", 1) for export in exports)
        self._server = int((self.folder / "pid").read_text())
        self._script("bleed", "80", "-6")
        self._hiss = self.play(self.folder / "hiss.wav")

    def pull_the_plug(self):
        if self._server:
            self._script("stop", "KILL")
            self._hiss.kill()
            self._hiss.wait()
        self._server = None

    def freeze(self, frozen):
        os.kill(self._server, signal.SIGSTOP if frozen else signal.SIGCONT)

    def mute(self, muted):
        subprocess.run(["pactl", "set-source-mute", "room.monitor", str(int(muted))], env=self.environment)

    def play(self, recording):
        command = ["paplay", "--latency-msec=60", "--device=room", recording]
        return subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)

    def say(self, sentence, voice):
        recording = self.folder / "said.wav"
        flite(voice, sentence, recording)
        self.play(recording).wait()

    def _script(self, command, *arguments):
        return subprocess.check_output(["bash", VIRTUAL_AUDIO, command, self.folder, *arguments], text=True)


class RunningGame:
    """A running game, known only by its events and its exit."""

    def __init__(self, room, folder, *options, program=("gamemaster",), stderr=None):
        self._room, self._events = room, folder / "events.jsonl"
        self._events.write_text("")
        self.repeats = []  # the sentences that had to be said again
        self.pictures = folder / "pictures"
        outputs = ["--events", self._events, "--save", folder / "save", "--screen", f"png:{self.pictures}"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", *program, "play", *outputs, *options],
            env=room.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        print(f"Answers that had to be repeated: {len(self.repeats)} {self.repeats}")
        self.process.kill()
        self.process.communicate()

    @property
    def events(self):
        *whole_lines, _ = self._events.read_text().split("\n")
        return [json.loads(line) for line in whole_lines]

    def all(self, kind):
        return [event for event in self.events if event["event"] == kind]

    @property
    def said(self):
        return " ".join(event["text"] for event in self.all("say"))

    @property
    def prompt(self):
        prompts = [f"{event['for']} {event['player'] or ''}".strip() for event in self.all("prompt")]
        return prompts[-1] if prompts else None

    def reaches(self, prompt):
        assert wait_for(lambda: self.prompt == prompt), f"at {self.prompt}, not {prompt}: {self.said}"

    def answer(self, prompt, sentence):
        """At this prompt, say it aloud until something comes of it. Each repeat is counted."""
        self.reaches(prompt)
        before = self._progress()
        for voice in VOICES:
            time.sleep(0.3)
            self._room.say(sentence, voice)
            if wait_for(lambda: self._progress() != before, 7):
                return
            self.repeats.append(sentence)
        raise AssertionError(f"{sentence!r} was not heard at {prompt}: {self.said}")

    def type(self, *sentences):
        self.process.stdin.write("".join(f"{sentence}\n" for sentence in sentences).encode())
        self.process.stdin.flush()

    def _progress(self):
        return [event for event in self.events if event["event"] not in ("say", "heard", "time_left")]


def convict_anne(game):
    """By voice, on Juan's accusation, from `talk` to the end of the round."""
    game.answer("talk", "I accuse Anne.")
    if wait_for(lambda: game.prompt != "talk") and game.prompt == "suspect":
        game.answer("suspect", "Anne.")
    game.answer("accuser", "Juan.")
    game.answer("vote Maria", "Yes.")
    game.answer("vote Isaac", "I agree.")
    game.answer("reveal", "Yes.")
