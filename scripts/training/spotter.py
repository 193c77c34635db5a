"""python -m scripts.training.spotter RECORDINGS: a folder of real people's sentences.

Real people are only ever the background. None of them says an interrupt, so as players they would teach the
spotter that a real voice never does.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing import spotter
from gamemaster.hearing.acoustic_model import AcousticModel
from gamemaster.sound import HEARING_RATE, Samples, Sound
from scripts.hearing_benchmark.__main__ import TEST_MODEL
from scripts.hearing_benchmark.corpus import NOTHING, read_audio
from scripts.hearing_benchmark.recipes import Recipe
from scripts.training.convolutions import Convolutions
from scripts.training.descent import descend
from scripts.training.excerpts import Excerpts
from scripts.training.sounds import Sounds, add

SENTENCES = {Intent.ACCUSE: 800, Intent.SPY: 1100, NOTHING: 2100}
WIDTH = 64
BATCH = 24

_LONGEST = 4 * HEARING_RATE
_BACKGROUNDS = 1000
_DROPPED = 0.2
_MISSPOKEN = 0.01  # of a synthetic voice's sentences
_RARE = -5.0  # the log odds of a frame, to begin with

Example = tuple[Tensor, Tensor]


def scenes(sounds: Sounds) -> Iterator[tuple[Samples, str]]:
    """The recipe's sentences over and over, each time at another speed, in another room."""
    chance, excerpts = sounds.chance, Excerpts(sounds, _LONGEST)
    backgrounds = [excerpts.background().astype(np.float32) for _ in range(_BACKGROUNDS)]
    sessions = (Recipe("spotter", count).session(Expect.TALK, [kind]) for kind, count in SENTENCES.items())
    clips = [(read_audio(clip.path), clip.intent) for session in sessions for clip in session.clips]
    for clip, intent in cycle(clips):
        speech = Sound(clip, round(HEARING_RATE * chance.uniform(0.85, 1.2))).at_rate(HEARING_RATE)
        before, after = (round(chance.uniform(*each) * HEARING_RATE) for each in ((0.15, 0.9), (0.08, 0.4)))
        background = np.roll(backgrounds[chance.integers(_BACKGROUNDS)], chance.integers(_LONGEST))
        heard = np.resize(background, before + len(speech) + after) * sounds.gain(-6, 0)
        add(heard, sounds.in_room(speech, [sounds.seat()]), before)
        yield heard, intent


def examples(sounds: Sounds, model: Path, rounds: int) -> list[Example]:
    ears = spotter.Spotter(AcousticModel(model / "am" / "final.mdl"))
    return [
        (torch.tensor(ears.features(heard)).half(), torch.tensor([intent == kind for kind in spotter.KINDS]))
        for heard, intent in islice(scenes(sounds), rounds * sum(SENTENCES.values()))
    ]


def train(drawn: list[Example], steps: int) -> Convolutions:
    spread, mean = torch.std_mean(torch.cat([features for features, _ in drawn[::10]]).float(), 0)
    network = Convolutions(len(mean), WIDTH, len(spotter.KINDS), spotter.REACHES, _DROPPED)
    torch.nn.init.constant_(network.output.bias, _RARE)

    def loss() -> Tensor:
        features, said = zip(*(drawn[at] for at in torch.randint(len(drawn), (BATCH,))), strict=True)
        frames = network(pad_sequence([(each - mean) / spread for each in features], batch_first=True))
        wanted = torch.stack(said).float().clamp(_MISSPOKEN, 1 - _MISSPOKEN)
        return binary_cross_entropy_with_logits(frames.logsumexp(1), wanted)

    descend(network, loss, steps, 2e-3)
    with torch.no_grad():  # the game gives it the features unscaled
        network.input.weight /= spread
        network.input.bias -= network.input.weight @ mean
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, help="searched for .ogg files, each of one speaker")
    parser.add_argument("--model", type=Path, default=TEST_MODEL)
    parser.add_argument("--rounds", type=int, default=10, help="how often each sentence is heard")
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--to", type=Path, default=spotter.WEIGHTS.path)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    drawn = examples(Sounds(options.recordings, sentences=0), options.model, options.rounds)
    train(drawn, options.steps).save(options.to)


if __name__ == "__main__":
    main()
