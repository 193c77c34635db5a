"""`--record`: the audio of each prompt and what was heard in it, for `gamemaster hear` to replay."""

import json
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import soundfile

from gamemaster.dialogue.listening import Heard, Listening, usual_listening
from gamemaster.errors import UserError
from gamemaster.game.pieces import Named
from gamemaster.sound import HEARING_RATE, Samples


class Recorder:
    """Each prompt gets NNNN-KIND.wav, as heard after echo cancelling, and NNNN-KIND.jsonl beside it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._audio: soundfile.SoundFile | None = None
        with self._writing():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        earlier = (int(path.name.partition("-")[0]) for path in folder.glob("[0-9][0-9][0-9][0-9]-*.wav"))
        self._number = max(earlier, default=0)

    def begin(self, listening: Listening) -> None:
        self.close()
        self._number += 1
        path = self._folder / f"{self._number:04}-{listening.expect}.wav"
        with self._writing():
            self._audio = soundfile.SoundFile(path, "w", HEARING_RATE, 1, "PCM_16")
        self._note({"replay": shlex.join(["gamemaster", "hear", *_options(listening), str(path)])})

    def keep(self, samples: Samples, heard: Heard | None) -> None:
        if self._audio is None:
            return
        with self._writing():
            self._audio.write(samples)
        if heard:
            self._note(
                {"at": self._audio.frames / HEARING_RATE, "intent": heard.intent, "value": heard.value}
            )

    def close(self) -> None:
        if self._audio is not None:
            self._audio.close()
            self._audio = None

    def _note(self, line: dict[str, object]) -> None:
        assert self._audio is not None
        with (
            self._writing(),
            Path(self._audio.name).with_suffix(".jsonl").open("a", encoding="utf-8") as notes,
        ):
            print(json.dumps(line, ensure_ascii=False), file=notes)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, soundfile.LibsndfileError) as error:
            raise UserError(f"cannot record to {self._folder}: {error}") from error


def _options(listening: Listening) -> Iterator[str]:
    """Those of `gamemaster hear` that open the same prompt."""
    yield from ("--expect", listening.expect, "--players", _listed(listening.players))
    if listening.choices:
        yield from ("--choices", _listed(listening.choices))
    if listening.also != usual_listening(listening.expect, listening.players).also:
        yield from ("--also", ",".join(sorted(listening.also)))
    if listening.suspect:
        yield from ("--suspect", listening.suspect)
    if listening.called:
        yield "--called"


def _listed(things: tuple[Named, ...]) -> str:
    return ",".join(
        f"{thing.name}={thing.sounds_like}" if thing.sounds_like else thing.name for thing in things
    )
