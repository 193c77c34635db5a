"""What the spotter is trained on: interrupts, their near misses and ordinary talk, in synthetic voices."""

import random
import re
from collections.abc import Iterator

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.spotter import KINDS
from gamemaster.languages import load_language
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.sentence import words_of
from gamemaster.understanding.templates import word_list
from scripts.hearing_benchmark.corpus import NOTHING, Clip
from scripts.hearing_benchmark.recipes import Recipe
from scripts.hearing_benchmark.voices import Voice
from scripts.train_meaning import examples

_AMONG_RANDOM_WORDS = {Intent.ACCUSE: 600, Intent.SPY: 825, NOTHING: 1575}
_LOOK_ALIKES = {Intent.ACCUSE: 1300, Intent.SPY: 900, NOTHING: 4200}
_SHARES = {"flite": 70, "steady": 27, "kokoro": 3}  # the more natural an engine, the slower it is
_MOST_WORDS = 11
_OTHER_SLOTS = {"location": "zoo", "other_location": "farm", "number": 3}

_PHRASES = {
    Intent.ACCUSE: (
        r"(i|i'll|i'm|i am|i'd|let's) (now |hereby |formally |officially )?"
        r"((want|like|going|have) to |gonna |wanna |must )?accus(e|ing)\b"
    ),
    Intent.SPY: r"(i'm|i am) the spy\b",
}


def spoken() -> list[Clip]:
    sessions = (Recipe("spotter", n).session(Expect.TALK, [kind]) for kind, n in _AMONG_RANDOM_WORDS.items())
    clips = [clip for session in sessions for clip in session.clips]
    return clips + [Clip(voice.say(text), intent, None, text) for voice, text, intent in _cast()]


def wanted_outputs(clip: Clip) -> list[bool]:
    """In the order of `spotter.OUTPUTS`."""
    text = clip.text.lower()
    meant = [clip.intent == kind for kind in KINDS]
    said = [clip.intent == kind or bool(re.search(rf"\b{_PHRASES[kind]}", text)) for kind in KINDS]
    opens_a_clause = any(re.search(rf"(^|[,.!?:]) *{phrase}", text) for phrase in _PHRASES.values())
    return [*meant, *said, opens_a_clause]


def _cast() -> Iterator[tuple[Voice, str, str]]:
    chance, lines = random.Random(0), [*_look_alikes(), *_from_the_examples()]
    names = Recipe("spotter", 0).voice_names
    names = names | {"steady": [name for name in names["piper"] if name.endswith("medium")]}
    chance.shuffle(lines)
    engines = chance.choices(list(_SHARES), list(_SHARES.values()), k=len(lines))
    for engine, (text, intent) in zip(engines, lines, strict=True):
        yield Voice(engine, chance.choice(names[engine])), text, intent


def _look_alikes() -> Iterator[tuple[str, str]]:
    for intent, count in _LOOK_ALIKES.items():
        yield from ((text, intent) for text in Recipe("look_alikes", count).written(Expect.TALK, intent))


def _from_the_examples() -> Iterator[tuple[str, str]]:
    """Understanding's sentences, less the interrupts in words that the spotter is never asked about."""
    english, chance = load_language("en"), random.Random(0)
    spotted = Phrasebook(Recipe("spotter", 0).listening(Expect.TALK), english).cues("spotted")
    names = word_list(english, "first_names")
    sections = (each for topic in ("context", "talk", "chatter") for each in examples(english, topic).items())
    for label, sentences in sections:
        for sentence in sentences:
            player, other_player = chance.sample(names, 2)
            text = sentence.format(player=player, other_player=other_player, **_OTHER_SLOTS)
            words = words_of(text)
            if len(words) <= _MOST_WORDS and (label not in KINDS or any(spotted.within(words))):
                yield text, label if label in KINDS else NOTHING
