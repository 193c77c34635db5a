"""Sentences that no template matches."""

import re

import numpy as np
import pytest

from gamemaster.languages.spelling import spoken
from gamemaster.understanding.classifier import WEIGHTS
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.sentence import words_of
from scripts.sentence_benchmark import ENGLISH, PLAYERS, SENTENCES, judge, read_rows, score
from scripts.train_meaning import fingerprint

NAMES = "|".join(PLAYERS)


@pytest.fixture(scope="module", params=["without the model", "with the model"])
def encoder(request, meaning_folder):
    return Encoder(meaning_folder) if request.param == "with the model" else None


def test_the_weights_were_trained_on_todays_examples():
    with np.load(ENGLISH.folder / WEIGHTS) as weights:
        assert weights["fingerprint"] == fingerprint(ENGLISH), "run: python -m scripts.train_meaning"


def test_no_held_out_sentence_is_among_the_examples():
    names = {"player": "Ben", "other_player": "Ben", "location": "zoo", "other_location": "zoo", "number": 2}
    files = (ENGLISH.folder / "examples").glob("*.txt")
    lines = (line for file in files if file.stem != "frames" for line in file.read_text("utf-8").splitlines())
    examples = {words_of(spoken(line.format(**names), ENGLISH)) for line in lines}
    held_out = (row["text"] for file in SENTENCES.glob("held_out*.tsv") for row in read_rows(file))
    assert not examples & {words_of(spoken(re.sub(NAMES, "Ben", text), ENGLISH)) for text in held_out}


def test_the_floor_on_the_practice_sentences(encoder):
    for group, count in score(read_rows(SENTENCES / "practice.tsv"), encoder).items():
        least = 0.97 if group == "table talk" else 0.92 if encoder else 0.87
        assert count["right"] >= least * count.total(), group
        assert count["wrong"] <= 0.03 * count.total(), group
        assert not count["silent"]


@pytest.mark.parametrize(
    "row",
    [
        "talk | I accuse our Ben | accuse | Ben",
        "talk | I accuse Mummy | accuse | Mum",
        "talk | I nearly accused Grandpa then | none | ",
        "talk | If Ben says that again, I'll call a vote on him | none | ",
        "talk | Mum said let's vote on Ben | none | ",
        "talk | I know the spy | none | ",
        "talk | I'm looking for the spy | none | ",
        "talk | I'm hiding it from the spy | none | ",
        "talk | I want to be the spy | none | ",
        "talk | And I've been the spy twice | none | ",
        "talk | I'm on to you, spy | none | ",
        "talk | Go on, accuse Ben | none | ",
        "talk | I'd vote for Ben | none | ",
        "talk | It's me, I've been the spy all along | spy | ",
        "talk | I bet you reckon... I'm the spy | none | ",
        "talk | Dad's positive I'm the spy | none | ",
        "talk | There's a rumour that I'm the spy | none | ",
        "talk | I'm the spy in every single game | none | ",
        "talk | You get cross each time I accuse you | none | ",
        "talk | The moment I accuse Zoe she cries | none | ",
        "talk | One moment. I accuse Zoe, you lot | accuse | Zoe",
        "talk | It turns out that I'm the spy | spy | ",
        "talk | I confess that I'm the spy | spy | ",
        "talk | I'm sick of hearing that I'm the spy | none | ",
        "talk | Sure, I'm the spy, and pigs can fly | none | ",
        "talk | I'm the spy, my foot! | none | ",
        "talk | I accuse Dad, he always scratches his nose when he's fibbing | accuse | Dad",
        "talk | I accuse her | accuse | ",
        "talk | I'm the spy, Grandma | spy | ",
        "talk | I said I'm the spy | spy | ",
        "talk | Last week I said I'm the spy and lost | none | ",
        "talk | Watch out, any more dad jokes and I accuse Dad | none | ",
        "talk | Know what I'm the spy | spy | ",
        "talk | Zoe, stop feeding your crusts to the dog | none | ",
        "vote | Definitely Dad | yes | ",
        "vote | It's not Dad | no | ",
        "vote | That's a yes from me, game master | yes | ",
        "claim | No, I was joking | no | ",
        "claim | Yes, put the kettle on | none | ",
        "vote | Is he guilty? | none | ",
        "vote | Why not? | none | ",
        "vote | I think it is Dad | yes | ",
        "ballot | I was going to say Zoe, but I pick Lily | player | Lily",
        "ballot | Well played, Ben | none | ",
        "ballot | Thanks, Zoe | none | ",
        "ballot | Hurry up Lily | none | ",
        "ballot | Oi, Zoe, that's mine! | none | ",
        "vote | Dad's not the spy | no | ",
        "show | Careful, you'll get jam on the screen | none | ",
        "talk | Right, I'd like to accuse someone | accuse | ",
        "show | Zoe saw my card! | none | ",
        "hide | Me next, me next! | none | ",
        "start | We're nowhere near ready | none | ",
        "guess | Not the train station, the airport | location | Airport",
        "guess | The station | location | Train Station",
        "guess | We're camping! | location | Campsite",
        "show | Game master, show me | show | ",
        "show | Let me see that spoon | none | ",
        "show | Let me see Ben's card | none | ",
        "show | Show me your card | none | ",
        "vote | Uh-uh | none | ",
        "start | Let's go outside | none | ",
        "start | Are you done? | none | ",
        "start | Give it here | none | ",
        "next | Yes | none | ",
        "next | Okay | none | ",
        "paused | Ready | none | ",
        "next | Game master, do not end the game | unclear | ",
        "next | Game master, Jack would like to join us | join | Jack",
        "next | Game master, Oliver's playing too from now on | join | Oliver",
    ],
)
def test_a_sentence_that_a_keyword_would_get_wrong(row, encoder):
    verdict, done = judge(
        dict(zip(("prompt", "text", "intent", "value"), row.split(" | "), strict=True)), encoder
    )
    assert verdict == "right", done


@pytest.mark.parametrize("reason", ["that was exactly right", "I'm absolutely certain"])
def test_a_vote_that_denies_the_suspect_is_never_a_yes(reason, encoder):
    row = {"prompt": "vote", "text": f"It can't be Dad, {reason}", "intent": "no", "value": ""}
    assert judge(row, encoder)[0] != "wrong"


@pytest.mark.parametrize(
    "prompt", ["show", "hide", "start", "talk", "vote", "ballot", "guess", "paused", "next"]
)
def test_words_that_mean_nothing_do_nothing(prompt, encoder):
    for text in ("flurble", "marmalade", "quantum trombone", "zxq vvb", "Wednesday", "cheese"):
        for row in ({"text": text, "intent": "none"}, {"text": f"game master, {text}", "intent": "unclear"}):
            assert judge({"prompt": prompt, **row}, encoder) == ("right", []), row


def test_a_word_that_is_only_near_a_request_does_nothing(meaning_folder):
    row = {"prompt": "talk", "text": "game master, chatter", "intent": "unclear"}
    assert judge(row, Encoder(meaning_folder)) == ("right", [])
