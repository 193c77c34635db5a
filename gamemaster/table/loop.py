"""Decide, save, then speak. `play`, `demo` and `simulate` all run this."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from gamemaster.devices.keyboard import LONGEST_LINE
from gamemaster.dialogue import host
from gamemaster.dialogue.conversation import meaning_of
from gamemaster.dialogue.cues import Cue, GameEnded, Line, PromptOpened, Understood, VoiceKnown, say
from gamemaster.dialogue.listening import OVERHEARD, REQUESTS, Heard, Intent
from gamemaster.dialogue.scene import Cover, Scene
from gamemaster.dialogue.state import Facts, Household, Manner, State
from gamemaster.dialogue.stimuli import Button, Elapsed, Happening, Roster, Stimulus
from gamemaster.game.pieces import Card, Named
from gamemaster.languages import Language
from gamemaster.languages.script import Script
from gamemaster.table.cue_queue import CueQueue, Report, Speaker
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.typed_lines import read_typed

SAVE_EVERY = 4.0  # seconds of clock
# An answer over the end of a question counts. Any earlier, and it belongs to the question before.
LAST_WORDS = 1.0
_URGENT = {Intent.ACCUSE, Intent.SPY, Intent.PAUSE}
_ANY_TIME = {*_URGENT, *REQUESTS, *OVERHEARD, Intent.ASK, Intent.CALL, Intent.CORRECTION}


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
    learn: Callable[[VoiceKnown], None] | None = None
    watch: Callable[[State, Scene], None] | None = None  # told of each change of the facts or the scene


class Table:
    def __init__(
        self,
        household: Household,
        language: Language,
        outlets: Outlets,
        saved: Facts | None,
        notices: Sequence[Line] = (),
        encoder: Encoder | None = None,
    ) -> None:
        self._encoder = encoder
        self._language = language
        self._outlets = outlets
        self._script = Script(language)
        self._cues = CueQueue(self._script, outlets.speaker, outlets.report)
        self._typed: deque[tuple[str, str | None]] = deque()  # each with its speaker
        self._scene: Scene | None = None
        self._watched: Facts | None = None
        self._heard = ""
        self._voiced: tuple[Manner, tuple[Named, ...]] | None = None
        self._unsaved_seconds = 0.0
        self._warned_of_disk = False
        self._worth_saving = False  # once true it stays so, or a game that was dropped would come back

        self.state, cues = host.start(household, saved)
        self.listening = host.listening(self.state)
        self.prompt_number = 0  # tells an answer to this prompt from a late one to the last
        self._tune_voice()
        self.save()
        self._dispatch((*notices, *self._review(()), *cues))
        self._carry_on()

    @property
    def hush(self) -> float:
        return self._cues.hush

    @property
    def idle(self) -> bool:
        return not self._cues.speech_left and not self._typed

    @property
    def has_typed_lines(self) -> bool:
        return bool(self._typed)

    def elapse(self, seconds: float, talking: bool = False) -> None:
        """A prompt's time, and the clock, run from when the game master has finished putting it."""
        counts = not self._cues.holds(PromptOpened)
        self._cues.advance(seconds)
        if counts:
            self._unsaved_seconds += seconds * self.state.running
            self._take(Elapsed(seconds, talking))
        self._carry_on()

    def hear(self, heard: Heard, prompt_number: int) -> None:
        """Only an answer has to wait for its question."""
        early = self._cues.speech_left > (0 if heard.intent is Intent.UNCLEAR else LAST_WORDS)
        passes_early = heard.called or heard.intent in _ANY_TIME
        if prompt_number == self.prompt_number and (passes_early or not early):
            self._take(heard)
            self._carry_on()

    def type(self, sentence: str, by: str | None = None) -> None:
        if len(sentence) > LONGEST_LINE:
            self._cues.add([say("too_long", number=LONGEST_LINE)])
        else:
            self._typed.append((sentence, by))
        self._carry_on()

    def notice(self, happening: Happening) -> None:
        if not (self.hush and isinstance(happening, Button)):
            self._take(happening)
            self._carry_on()

    def save(self, *, wait: bool = True) -> None:
        self._unsaved_seconds = 0.0
        self._worth_saving |= self.state.begun or bool(self.state.phones)
        if self._outlets.keeper and self._worth_saving:
            self._outlets.keeper.save(self.state.facts, wait=wait)

    def _take(self, stimulus: Stimulus) -> None:
        before = self.state
        self.state, cues = host.step(before, stimulus)
        if cues or not isinstance(stimulus, Elapsed) or self.state.wait.attention != before.wait.attention:
            self._accept(before)
        elif self._unsaved_seconds >= SAVE_EVERY:
            self.save(wait=False)
        if cues and self.idle:
            self._cues.clear_caption()
        self._dispatch((*self._review(before.game.players), *cues))

    def _accept(self, before: State) -> None:
        state, was = self.state, self.listening
        if state.facts != before.facts:
            self.save()
        self.listening = now = host.listening(state)
        if (state.prompt, now.players, now.choices) != (before.prompt, was.players, was.choices):
            self._cues.cut()
            self.prompt_number += 1
            self._heard = ""
        elif state.wait.presses != before.wait.presses:
            self._cues.cut()
        self._tune_voice()

    def _dispatch(self, cues: Iterable[Cue]) -> None:
        for cue in cues:
            if isinstance(cue, Understood):
                self._heard = self._script.label(meaning_of(cue))
            if not isinstance(cue, VoiceKnown):
                self._cues.add([cue])
            elif self._outlets.learn:
                self._outlets.learn(cue)

    def _carry_on(self) -> None:
        """Say what is next, and take the typed lines that have been waiting for the game master to finish."""
        while True:
            self._warn_of_disk()
            self._cues.advance()
            self._show()
            stimulus = self._read(*self._typed[0]) if self._typed else None
            urgent = isinstance(stimulus, Heard) and stimulus.intent in _URGENT and not self.hush
            if not stimulus or (self._cues.speech_left and not urgent):
                return
            self._typed.popleft()
            self._take(stimulus)

    def _read(self, sentence: str, by: str | None) -> Heard | Roster:
        typed = read_typed(sentence, self.listening, self._language, self._encoder)
        return replace(typed, by=by) if isinstance(typed, Heard) else typed

    def _show(self) -> None:
        show, watch = self._outlets.show, self._outlets.watch
        if not (show or watch):
            return
        scene = host.scene(self.state, winner_named=not self._cues.holds(GameEnded))
        if self.hush:
            scene = replace(scene, view=Cover(None), page=0)
        else:
            prompt = self.state.prompt
            title, hint = self._script.title_and_hint(prompt.wording(self.state), prompt.blanks(self.state))
            caption = self._cues.caption
            unspoken = bool(caption) and self._outlets.speaker.mute and not isinstance(scene.view, Card)
            scene = replace(
                scene, title=title, hint=hint, caption=caption, unspoken=unspoken, heard=self._heard
            )
        if show and scene != self._scene:
            show(scene)
        facts = replace(self.state.facts, current_round=None)  # the scene has the clock, to the second
        if watch and (scene, facts) != (self._scene, self._watched):
            watch(self.state, scene)
        self._scene, self._watched = scene, facts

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
