"""`gamemaster mic-check`: a level meter, an accusation from each seat, and whose voices differ."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from rich.live import Live
from rich.text import Text

from gamemaster.app.household import parse_names
from gamemaster.app.recognisers import open_recogniser
from gamemaster.app.voiceprints import open_namer
from gamemaster.devices.microphone import Microphone
from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.errors import UserError
from gamemaster.game.pieces import Named
from gamemaster.hearing.levels import advice
from gamemaster.hearing.listener import Listener, Speech
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.languages import Language, load_language
from gamemaster.sound import HEARING_RATE, Samples
from gamemaster.storage.settings import load_settings
from gamemaster.understanding.templates import sentences

_QUIET_SECONDS = 2
_SECONDS_TO_SPEAK = 8
_SECONDS_TO_LEARN = 3
_FROZEN_AFTER = 3
_METER_DECIBELS = 60  # two to a mark


def add_options(parser: ArgumentParser) -> None:
    for option in ("players", "microphone", "model", "language"):
        parser.add_argument(f"--{option}", help="as for `gamemaster play`")


def run(options: Namespace) -> int:
    settings = load_settings(**vars(options))
    players = parse_names(settings.players or ())
    if not players:
        raise UserError("say who is at the table: gamemaster mic-check --players A,B,C")
    language = load_language(settings.language)
    listener = Listener(open_recogniser(settings.model_folder, language), language)
    namer = open_namer(settings)
    with Microphone(settings.microphone) as microphone:
        check = _Check(microphone, listener, Listening(Expect.TALK, players), language)
        check.room()
        suspects = (*players[1:], players[0])
        passed = [check.seat(player, suspect) for player, suspect in zip(players, suspects, strict=True)]
        if namer:
            check.voices(namer)
        elif settings.voiceprints:
            print("To have it know who is speaking: gamemaster models get voiceprint")
    return 0 if all(passed) else 1


@dataclass
class _Check:
    microphone: Microphone
    listener: Listener
    listening: Listening
    language: Language
    accusations: dict[Named, Speech] = field(default_factory=dict)

    def room(self) -> None:
        print(f"Listening on {self.microphone.stream.name!r}. Quiet for a moment, please.", flush=True)
        self.listener.listen_for(self.listening)
        for block in self._metered(_QUIET_SECONDS):
            self.listener.feed(block)

    def seat(self, player: Named, suspect: Named) -> bool:
        print(f"{player.name}, from your seat, say: {self._accusation(suspect)}", flush=True)
        blocks, heard = [], None
        for block in self._metered(_SECONDS_TO_SPEAK):
            blocks.append(block)
            if said := [each for each in self.listener.hear(block) if each.heard.intent is Intent.ACCUSE]:
                heard, self.accusations[player] = said[0].heard, said[0]
                break
        fault = advice(blocks) or _mishearing(heard, suspect)
        print(f"MEND  {player.name}: {fault}" if fault else f"ok    {player.name}: heard", flush=True)
        return fault is None

    def voices(self, namer: Namer) -> None:
        """Learn each voice from other speech, and see whether its accusation would have been named."""
        for player in self.accusations:
            print(f"{player.name}, say two or three sentences about your day.", flush=True)
            self._learn(namer, player)
        players = self.listening.players
        known = [
            player.name
            for player, accusation in self.accusations.items()
            if namer.name(accusation, players).by == player.name
        ]
        print(f"Told apart by voice: {', '.join(known) or 'nobody'}.")
        for one, other in namer.lineup(players).alike:
            print(f"{one} and {other} sound alike.")
        if others := [player.name for player in players if player.name not in known]:
            print(f"The game may have to ask who spoke when it is {' or '.join(others)}.")

    def _learn(self, namer: Namer, player: Named) -> None:
        self.listener.listen_for(self.listening)  # drops the end of the last speaker's talk
        learnt = 0.0
        for block in self._metered(2 * _SECONDS_TO_SPEAK):
            learnt += sum(namer.learn_from(each.samples, player.name) for each in self.listener.hear(block))
            if learnt >= _SECONDS_TO_LEARN and not self.listener.talking:
                return

    def _accusation(self, suspect: Named) -> str:
        usual = next(each for each in sentences(self.language, "answers", Intent.ACCUSE) if "{" in each)
        return (usual[0].upper() + usual[1:]).format(player=suspect.name)

    def _metered(self, seconds: float) -> Iterator[Samples]:
        wanted = seconds * HEARING_RATE
        with Live(transient=True, refresh_per_second=15) as meter:
            while wanted > 0:
                if (block := self.microphone.read(_FROZEN_AFTER)) is None:
                    raise UserError("the microphone is frozen: unplug it and plug it in again")
                wanted -= len(block)
                meter.update(_meter(block))
                yield block


def _meter(block: Samples) -> Text:
    decibels = 20 * np.log10(np.abs(block).max(initial=10 ** (-_METER_DECIBELS / 20)))
    marks = "#" * round((_METER_DECIBELS + decibels) / 2)
    return Text(f"[{marks:{_METER_DECIBELS // 2}}] {decibels:3.0f} dB")


def _mishearing(heard: Heard | None, suspect: Named) -> str | None:
    if heard is None:
        return "the level is good, but no accusation was heard: face the microphone and try again"
    if heard.value != suspect.name:
        return f"the name was not caught; if that goes on, spell it by sound: {suspect.name}=sounds like"
    return None
