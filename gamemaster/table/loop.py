"""Decide, save, then speak. `play`, `demo` and `simulate` all run this."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from gamemaster.dialogue.cues import GameEnded, Line, PromptOpened, say
from gamemaster.dialogue.host import Host
from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.dialogue.prompts import Reply, blanks, topic
from gamemaster.dialogue.scene import Cover, Scene
from gamemaster.dialogue.staging import stage
from gamemaster.dialogue.state import Ask, Manner, State
from gamemaster.dialogue.stimuli import Button, Elapsed, Found, Lost, Roster, Stimulus
from gamemaster.errors import UserError
from gamemaster.game.pieces import Named
from gamemaster.game.seating import parse_players
from gamemaster.languages import Language
from gamemaster.languages.script import Script
from gamemaster.table.cue_sheet import CueSheet, Report, Speaker
from gamemaster.understanding.reading import understand

SAVE_EVERY = 4.0  # seconds of clock
# An answer over the end of a question counts. Any earlier, and it belongs to the question before.
LAST_WORDS = 1.0
_URGENT = {Intent.ACCUSE, Intent.SPY, Intent.PAUSE}


class Keeper(Protocol):
    @property
    def failing(self) -> bool: ...
    def save(self, state: State, *, wait: bool) -> None: ...


@dataclass(frozen=True)
class Outlets:
    speaker: Speaker
    report: Report
    show: Callable[[Scene], None] | None = None
    keeper: Keeper | None = None
    review: Callable[[Sequence[Named]], list[Line]] | None = None  # what to say about newly seated names


class Table:
    def __init__(
        self,
        host: Host,
        language: Language,
        outlets: Outlets,
        saved: State | None,
        notices: Sequence[Line] = (),
    ) -> None:
        self._host = host
        self._language = language
        self._outlets = outlets
        self._script = Script(language)
        self._sheet = CueSheet(self._script, outlets.speaker, outlets.report)
        self._typed: deque[str] = deque()
        self._scene: Scene | None = None
        self._voiced: tuple[Manner, tuple[Named, ...]] | None = None
        self._unsaved_seconds = 0.0
        self._warned_of_disk = False

        self.state, cues = host.open(saved)
        self.listening = host.listening(self.state)
        self.prompt_number = 0  # tells an answer to this prompt from a late one to the last
        self._tune_voice()
        self.save()
        self._sheet.add((*notices, *self._review(()), *cues))
        self._carry_on()

    @property
    def hush(self) -> float:
        return self._sheet.hush

    @property
    def idle(self) -> bool:
        return not self._sheet.speech_left and not self._typed

    def elapse(self, seconds: float, talking: bool = False) -> None:
        """A prompt's time, and the clock, run from when the game master has finished putting it."""
        counts = not self._sheet.holds(PromptOpened)
        self._sheet.advance(seconds)
        if counts:
            self._unsaved_seconds += seconds * self.state.running
            self._take(Elapsed(seconds, talking))
        self._carry_on()

    def hear(self, heard: Heard, prompt_number: int) -> None:
        early = self._sheet.speech_left > (0 if heard.intent is Intent.UNCLEAR else LAST_WORDS)
        passes_early = heard.intent in _URGENT or heard.intent is Intent.ASK
        if prompt_number == self.prompt_number and (passes_early or not early):
            self._take(heard)
            self._carry_on()

    def type(self, sentence: str) -> None:
        self._typed.append(sentence)
        self._carry_on()

    def notice(self, happening: Button | Lost | Found) -> None:
        if not (self.hush and isinstance(happening, Button)):
            self._take(happening)
            self._carry_on()

    def save(self, *, wait: bool = True) -> None:
        self._unsaved_seconds = 0.0
        if self._outlets.keeper and self.state.begun:
            self._outlets.keeper.save(self.state, wait=wait)

    def _take(self, stimulus: Stimulus) -> None:
        before = self.state
        self.state, cues = reply = self._host.step(before, stimulus)
        if cues or not isinstance(stimulus, Elapsed):
            self._accept(before, reply)
        elif self._unsaved_seconds >= SAVE_EVERY:
            self.save(wait=False)
        if cues and self.idle:
            self._sheet.clear_caption()
        self._sheet.add((*self._review(before.game.players), *cues))

    def _accept(self, before: State, reply: Reply) -> None:
        if reply.state.facts != before.facts:
            self.save()
        listening: Listening = self._host.listening(reply.state)
        if (reply.state.prompt, listening) != (before.prompt, self.listening):
            self._sheet.cut()
            self.listening = listening
            self.prompt_number += 1
        self._tune_voice()

    def _carry_on(self) -> None:
        """Say what is next, and take the typed lines that have been waiting for the game master to finish."""
        self._warn_of_disk()
        self._sheet.advance()
        self._show()
        while self._typed:
            stimulus = self._read(self._typed[0])
            urgent = isinstance(stimulus, Heard) and stimulus.intent in _URGENT and not self.hush
            if self._sheet.speech_left and not urgent:
                break
            self._typed.popleft()
            self._take(stimulus)
            self._warn_of_disk()
            self._sheet.advance()
            self._show()

    def _read(self, sentence: str) -> Heard | Roster:
        heard = understand(sentence, self.listening, self._language) or Heard(Intent.UNCLEAR)
        if heard.intent is not Intent.UNCLEAR or self.listening.expect is not Expect.NAME:
            return heard
        try:  # a keyboard can give names that the recogniser was not listening for
            players = parse_players(sentence)
        except UserError:
            return heard
        plain = len(players) == 1 and not players[0].sounds_like
        return Heard(Intent.NAME, players[0].name) if plain else Roster(players)

    def _show(self) -> None:
        if not self._outlets.show:
            return
        scene = stage(self.state, crowned=not self._sheet.holds(GameEnded))
        if self.hush:
            scene = replace(scene, view=Cover(None), page=0)
        else:
            title, hint = self._script.title_and_hint(topic(self.state), blanks(self.state))
            caption = self._sheet.caption
            unspoken = bool(caption) and self._outlets.speaker.mute and self.state.prompt.ask is not Ask.HIDE
            scene = replace(scene, title=title, hint=hint, caption=caption, unspoken=unspoken)
        if scene != self._scene:
            self._scene = scene
            self._outlets.show(scene)

    def _tune_voice(self) -> None:
        manner, players = wanted = self.state.manner, self.state.game.players
        if wanted != self._voiced:
            self._voiced = wanted
            self._outlets.speaker.adopt(manner, self._script.foreseeable(players))

    def _review(self, before: tuple[Named, ...]) -> list[Line]:
        players = self.state.game.players
        if not self._outlets.review or set(players) <= set(before):
            return []
        known = self._outlets.review(before)
        return [line for line in self._outlets.review(players) if line not in known]

    def _warn_of_disk(self) -> None:
        if self._outlets.keeper and self._outlets.keeper.failing and not self._warned_of_disk:
            self._warned_of_disk = True
            self._sheet.add([say("cannot_save")])
