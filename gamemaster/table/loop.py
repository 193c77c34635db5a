"""Decide, save, then speak. `play`, `demo` and `simulate` all run this."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from gamemaster.dialogue import host
from gamemaster.dialogue.cues import GameEnded, Line, PromptOpened, say
from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.dialogue.moves import Reply
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.scene import Cover, Scene
from gamemaster.dialogue.state import Facts, Household, Manner, State
from gamemaster.dialogue.stimuli import Button, Elapsed, Found, Lost, Roster, Stimulus
from gamemaster.errors import UserError
from gamemaster.game.pieces import Card, Named
from gamemaster.game.seating import parse_players
from gamemaster.languages import Language
from gamemaster.languages.script import Script
from gamemaster.table.cue_queue import CueQueue, Report, Speaker
from gamemaster.understanding.reading import understand

SAVE_EVERY = 4.0  # seconds of clock
# An answer over the end of a question counts. Any earlier, and it belongs to the question before.
LAST_WORDS = 1.0
_URGENT = {Intent.ACCUSE, Intent.SPY, Intent.PAUSE}


class Keeper(Protocol):
    @property
    def failing(self) -> bool: ...
    def save(self, facts: Facts, *, wait: bool) -> None: ...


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
        household: Household,
        language: Language,
        outlets: Outlets,
        saved: Facts | None,
        notices: Sequence[Line] = (),
    ) -> None:
        self._language = language
        self._outlets = outlets
        self._script = Script(language)
        self._cues = CueQueue(self._script, outlets.speaker, outlets.report)
        self._typed: deque[str] = deque()
        self._scene: Scene | None = None
        self._voiced: tuple[Manner, tuple[Named, ...]] | None = None
        self._unsaved_seconds = 0.0
        self._warned_of_disk = False

        self.state, cues = host.start(household, saved)
        self.listening = host.listening(self.state)
        self.prompt_number = 0  # tells an answer to this prompt from a late one to the last
        self._tune_voice()
        self.save()
        self._cues.add((*notices, *self._review(()), *cues))
        self._carry_on()

    @property
    def hush(self) -> float:
        return self._cues.hush

    @property
    def idle(self) -> bool:
        return not self._cues.speech_left and not self._typed

    def elapse(self, seconds: float, talking: bool = False) -> None:
        """A prompt's time, and the clock, run from when the game master has finished putting it."""
        counts = not self._cues.holds(PromptOpened)
        self._cues.advance(seconds)
        if counts:
            self._unsaved_seconds += seconds * self.state.running
            self._take(Elapsed(seconds, talking))
        self._carry_on()

    def hear(self, heard: Heard, prompt_number: int) -> None:
        early = self._cues.speech_left > (0 if heard.intent is Intent.UNCLEAR else LAST_WORDS)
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
            self._outlets.keeper.save(self.state.facts, wait=wait)

    def _take(self, stimulus: Stimulus) -> None:
        before = self.state
        self.state, cues = reply = host.step(before, stimulus)
        if cues or not isinstance(stimulus, Elapsed):
            self._accept(before, reply)
        elif self._unsaved_seconds >= SAVE_EVERY:
            self.save(wait=False)
        if cues and self.idle:
            self._cues.clear_caption()
        self._cues.add((*self._review(before.game.players), *cues))

    def _accept(self, before: State, reply: Reply[Prompt]) -> None:
        if reply.state.facts != before.facts:
            self.save()
        listening: Listening = host.listening(reply.state)
        if (reply.state.prompt, listening) != (before.prompt, self.listening):
            self._cues.cut()
            self.listening = listening
            self.prompt_number += 1
        self._tune_voice()

    def _carry_on(self) -> None:
        """Say what is next, and take the typed lines that have been waiting for the game master to finish."""
        while True:
            self._warn_of_disk()
            self._cues.advance()
            self._show()
            stimulus = self._read(self._typed[0]) if self._typed else None
            urgent = isinstance(stimulus, Heard) and stimulus.intent in _URGENT and not self.hush
            if not stimulus or (self._cues.speech_left and not urgent):
                return
            self._typed.popleft()
            self._take(stimulus)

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
        scene = host.scene(self.state, winner_named=not self._cues.holds(GameEnded))
        if self.hush:
            scene = replace(scene, view=Cover(None), page=0)
        else:
            prompt = self.state.prompt
            title, hint = self._script.title_and_hint(prompt.wording(self.state), prompt.blanks(self.state))
            caption = self._cues.caption
            unspoken = bool(caption) and self._outlets.speaker.mute and not isinstance(scene.view, Card)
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
            self._cues.add([say("cannot_save")])
