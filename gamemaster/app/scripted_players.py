"""Synthesised players who follow a script."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from gamemaster.app.simulated_room import SimulatedRoom
from gamemaster.errors import UserError
from gamemaster.voice.engine import Engine

PACES = (150, 130, 170, 115)  # a player who was not heard tries again at another


@dataclass(frozen=True)
class Part:
    say: str
    by: str | None = None  # None: whoever was asked


@dataclass(frozen=True)
class Playbook:
    """A language's demo.toml."""

    seed: int
    points: Mapping[str, int]
    voices: Mapping[str, str]
    questions: tuple[Part, ...]
    answers: Mapping[str, Part]


class ScriptedPlayers:
    def __init__(
        self, playbook: Playbook, voices: Mapping[str, Engine], caption: Callable[[str, str], None]
    ) -> None:
        self._playbook = playbook
        self._voices = voices
        self._caption = caption
        self.repeats = 0  # answers that had to be said again

    def play_round(self, room: SimulatedRoom) -> bool:
        """False if the game left the script, or an answer was never heard."""
        table, questions = room.table, list(self._playbook.questions)
        rounds_played = table.state.game.rounds_played
        attempts: Counter[tuple[str, str | None]] = Counter()
        room.wait(0)
        while table.state.game.rounds_played == rounds_played:
            prompt = table.state.prompt
            asked = (prompt.name, prompt.addressee)
            if table.state.running and questions:
                self._speak(room, questions.pop(0), PACES[0])
            elif prompt.name in self._playbook.answers and attempts[asked] < len(PACES):
                self._speak(room, self._playbook.answers[prompt.name], PACES[attempts[asked]])
                self.repeats += bool(attempts[asked])
                attempts[asked] += 1
            else:
                return False
        return True

    def _speak(self, room: SimulatedRoom, part: Part, pace: int) -> None:
        player = part.by or room.table.state.prompt.addressee or ""
        sound = self._voices[player].render(part.say, pace)
        if not sound:
            raise UserError("the voice says nothing: sudo apt install espeak-ng")
        room.wait(0.5)
        self._caption(player, part.say)
        room.say(sound)
        room.wait(1.2)


@contextmanager
def open_players(playbook: Playbook, caption: Callable[[str, str], None]) -> Iterator[ScriptedPlayers]:
    with ExitStack() as opened:
        voices = {
            player: opened.enter_context(closing(Engine("espeak", voice)))
            for player, voice in playbook.voices.items()
        }
        yield ScriptedPlayers(playbook, voices, caption)
