"""python -m scripts.training.spotter RECORDINGS: a folder of real people's sentences.

Real people are only ever the background. None of them says an interrupt, so as players they would teach the
spotter that a real voice never does.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, interpolate
from torch.nn.utils.rnn import pad_sequence

from gamemaster.hearing import spotter
from gamemaster.hearing.acoustic_model import AcousticModel
from gamemaster.sound import HEARING_RATE, Samples, Sound
from scripts.hearing_benchmark.__main__ import TEST_MODEL
from scripts.hearing_benchmark.corpus import NOTHING, Clip, read_audio
from scripts.training.convolutions import Convolutions
from scripts.training.descent import descend
from scripts.training.excerpts import Excerpts
from scripts.training.sounds import Sounds, add
from scripts.training.spotter_sentences import spoken, wanted_outputs

HEARINGS = {"flite": 2, "steady": 5, "piper": 5, "kokoro": 10}  # of each sentence: more where there are few
WIDTH = 128
BATCH = 24

_LONGEST = 4 * HEARING_RATE
_BACKGROUNDS = 1400
_AFTER_TALK = 0.25  # of the sentences follow another player's, which is as loud
_ALIKE = 1 / 25  # of the examples, by length, on each side of a batch's middle, so that little is padded
_STRETCH = 0.15  # a batch is said this much faster or slower, at most
_DROPPED = 0.2
_MISSPOKEN = 0.01  # of a synthetic voice's sentences
_RARE = -5.0  # the log odds of a frame, to begin with

Example = tuple[Tensor, Tensor]


class Scenes:
    """A sentence as a table hears it: each time at another speed, in another room."""

    def __init__(self, sounds: Sounds, talk: Sequence[Clip]) -> None:
        self._sounds, self._chance, self._talk = sounds, sounds.chance, talk
        excerpts = Excerpts(sounds, _LONGEST)
        self._backgrounds = [excerpts.background().astype(np.float32) for _ in range(_BACKGROUNDS)]

    def of(self, clip: Clip) -> Samples:
        sounds, chance = self._sounds, self._chance
        speech = Sound(read_audio(clip.path), round(HEARING_RATE * chance.uniform(0.85, 1.2)))
        samples = speech.at_rate(HEARING_RATE)
        before, after = (round(chance.uniform(*each) * HEARING_RATE) for each in ((0.15, 0.9), (0.08, 0.4)))
        background = np.roll(self._backgrounds[chance.integers(_BACKGROUNDS)], chance.integers(_LONGEST))
        heard = np.resize(background, before + len(samples) + after) * sounds.gain(-6, 0)
        if chance.random() < _AFTER_TALK:
            self._add_talk(heard, until=round(before * chance.uniform(0.3, 1)))
        add(heard, sounds.in_room(samples, [sounds.seat()]), before)
        return heard

    def _add_talk(self, heard: Samples, until: int) -> None:
        talk = read_audio(self._talk[self._chance.integers(len(self._talk))].path)
        rung = self._sounds.in_room(talk, [self._sounds.seat()]) * self._sounds.gain(-4, 3)
        add(heard, rung[max(0, len(talk) - until) :], max(0, until - len(talk)))


def examples(sounds: Sounds, model: Path, clips: Sequence[Clip]) -> list[Example]:
    ears = spotter.Spotter(AcousticModel(model / "am" / "final.mdl"))
    talk = [each for each in clips if each.intent == NOTHING and not any(wanted_outputs(each))]
    scenes = Scenes(sounds, talk)
    return [
        (torch.tensor(ears.features(scenes.of(clip))).half(), torch.tensor(wanted_outputs(clip)))
        for clip in clips
        for _ in range(HEARINGS[clip.path.parent.name])
    ]


def train(drawn: list[Example], steps: int) -> Convolutions:
    spread, mean = torch.std_mean(torch.cat([features for features, _ in drawn[::30]]).float(), 0)
    network = Convolutions(len(mean), WIDTH, len(drawn[0][1]), spotter.REACHES, _DROPPED)
    torch.nn.init.constant_(network.output.bias, _RARE)
    by_length, reach = sorted(drawn, key=lambda each: len(each[0])), round(len(drawn) * _ALIKE)

    def loss() -> Tensor:
        places = (torch.randint(len(drawn), (1,)) + torch.randint(-reach, reach, (BATCH,))) % len(drawn)
        features, outputs = zip(*(by_length[at] for at in places), strict=True)
        batch = pad_sequence([(each - mean) / spread for each in features], batch_first=True)
        stretch = 1 + torch.empty(1).uniform_(-_STRETCH, _STRETCH).item()
        frames = network(interpolate(batch.mT, scale_factor=stretch).mT)
        wanted = torch.stack(outputs).float().clamp(_MISSPOKEN, 1 - _MISSPOKEN)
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
    parser.add_argument("--steps", type=int, default=14000)
    parser.add_argument("--to", type=Path, default=spotter.WEIGHTS.path)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    drawn = examples(Sounds(options.recordings, sentences=0), options.model, spoken())
    train(drawn, options.steps).save(options.to)


if __name__ == "__main__":
    main()
