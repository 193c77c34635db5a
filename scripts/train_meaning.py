"""Train the classifier's weights from a language's example sentences. It takes a few minutes."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from gamemaster.languages import Language, load_language
from gamemaster.languages.spelling import spoken
from gamemaster.understanding.classifier import WEIGHTS, terms
from gamemaster.understanding.context import CONTEXT
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.meaning import CONFIRMING, TOPICS, stand_in
from gamemaster.understanding.sentence import Words, parse, words_of
from gamemaster.understanding.templates import word_list
from scripts.context_examples import labelled_contexts
from scripts.fetch_test_models import MEANING

SLOTS = ("player", "other_player", "location", "other_location")
NAMING = ("accuse", "ask", "player", "all_player", "location", "none")
CANCELLED_SHARE = 0.12
NONSENSE = 120  # sentences for each topic
FLEXIBILITY = 30  # the inverse of the penalty on large weights
RAREST_TERM = 3  # times that it has to occur, so that it is in more than one variant
RAREST_IN_CONTEXT = 18  # where each example has many more variants


def examples(language: Language, name: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = defaultdict(list)
    for line in (language.folder / "examples" / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            label = line.strip("[]")
        elif line:
            sections[label].append(line)
    return sections


def fingerprint(language: Language) -> str:
    """Kept with the weights, so that a test can tell when they are stale."""
    files = sorted((language.folder / "examples").glob("*.txt"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()


def with_names_swapped(sentence: str) -> str | None:
    """Of two names each is tried as the one that is meant, so the wrong try has to be learnt too."""
    for slot in ("player", "location"):
        meant, other = f"{{{slot}}}", f"{{other_{slot}}}"
        if meant in sentence and other in sentence:
            return meant.join(part.replace(meant, other) for part in sentence.split(other))
    return None


def labelled(language: Language, topic: str) -> Iterator[tuple[Words, str]]:
    """Each example as it stands and in a frame. Some come a third time as a report, which means nothing."""
    chance, frames = random.Random(0), examples(language, "frames")
    nothing, sections = "unclear" if topic == "calls" else "none", examples(language, topic)
    sections["none"] += examples(language, "chatter")["none"] if topic != "calls" else []
    slots = {slot: stand_in(language, slot) for slot in SLOTS}

    def words(sentence: str, frame: str = "{}") -> Words:
        filled = frame.replace("{}", sentence).format(**slots, number=chance.randint(2, 15))
        return words_of(spoken(filled, language))

    for label, sentences in sections.items():
        for sentence in sentences:
            yield words(sentence), label
            yield words(sentence, chance.choice(frames["keep"])), label
            if label in NAMING and (swapped := with_names_swapped(sentence)):
                yield words(swapped), nothing
                yield words(swapped, chance.choice(frames["keep"])), nothing
            if label != nothing and chance.random() < CANCELLED_SHARE:
                yield words(sentence, chance.choice(frames["cancel"])), nothing
    # Without these, a sentence of unknown words would mean whatever has the most examples.
    seen = {word for sentences in sections.values() for sentence in sentences for word in words_of(sentence)}
    unseen = [word for word in word_list(language, "common_words") if word not in seen]
    for _ in range(NONSENSE):
        yield tuple(chance.sample(unseen, chance.choice((1, 1, 2, 3)))), nothing


def fit(features: np.ndarray, labels: tuple[str, ...]) -> np.ndarray:
    """One column for each label, in alphabetical order. The last row is the bias."""
    model = LogisticRegression(C=FLEXIBILITY, max_iter=500).fit(features, labels)
    weights = np.vstack([model.coef_.T, model.intercept_])
    return weights if weights.shape[1] > 1 else np.hstack([-weights, weights]) / 2


def train(language: Language, topic: str, encoder: Encoder) -> dict[str, np.ndarray]:
    sentences, labels = zip(*labelled(language, topic), strict=True)
    by_vector = fit(np.array([encoder.encode(" ".join(words)) for words in sentences]), labels)
    by_term = train_on_terms(topic, [terms(words) for words in sentences], labels)
    return by_term | {f"{topic}.by_vector": by_vector.astype(np.float16)}


def train_context(language: Language) -> dict[str, np.ndarray]:
    slots = {slot: stand_in(language, slot) for slot in SLOTS}
    said = (
        (parse(spoken(sentence.format(**slots, number=2), language)), label)
        for name in (CONTEXT, "talk", "chatter")
        for label, sentences in examples(language, name).items()
        for sentence in sentences
    )
    contexts, labels = zip(*labelled_contexts(language, said), strict=True)
    by_term = train_on_terms(CONTEXT, [each.terms() for each in contexts], labels, RAREST_IN_CONTEXT)
    return by_term | {f"{CONTEXT}.by_vector": np.empty(0)}


def train_on_terms(
    topic: str, all_terms: list[list[str]], labels: tuple[str, ...], rarest: int = RAREST_TERM
) -> dict[str, np.ndarray]:
    counter = CountVectorizer(analyzer=list, binary=True, min_df=rarest)
    lengths = np.sqrt([[len(set(each))] for each in all_terms])
    by_term = fit(counter.fit_transform(all_terms).multiply(1 / lengths).tocsr(), labels)
    return {
        f"{topic}.labels": np.unique(labels),
        f"{topic}.terms": np.array("\n".join(counter.get_feature_names_out())),
        f"{topic}.by_term": (np.round(by_term * 16) / 16).astype(np.float16),  # coarse, so that it compresses
    }


def main() -> None:
    language, encoder = load_language("en"), Encoder(MEANING)
    weights = {"fingerprint": np.array(fingerprint(language)), **train_context(language)}
    for topic in dict.fromkeys(["calls", CONFIRMING, *TOPICS.values()]):
        weights |= train(language, topic, encoder)
    np.savez_compressed(language.folder / WEIGHTS, **weights)


if __name__ == "__main__":
    main()
