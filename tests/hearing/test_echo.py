"""The listener while the game master speaks."""

import numpy as np
import pytest

from gamemaster.dialogue.listening import Expect, Intent, Listening
from gamemaster.game.seating import parse_players
from gamemaster.hearing.listener import Listener
from gamemaster.languages import load_language
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.rooms import room
from scripts.hearing_benchmark.voices import Voice
from tests.hearing.synthetic import RATE, at, meanings, speech, spoken


@pytest.mark.parametrize(
    "line", ["I accuse Maria.", "I'm the spy.", "Game master, pause the game.", "Peter, what do you see?"]
)
def test_its_own_line_never_counts_even_if_no_echo_is_cancelled(listener, line):
    sound = speech(line)
    listener.listen_for(at(Expect.TALK))
    assert listener.feed(sound, np.zeros_like(sound), line) == []
    assert listener.feed(sound, np.zeros_like(sound), "Four minutes left.") != []


@pytest.mark.parametrize(
    ("expect", "line"),
    [
        (Expect.PLAYER, "I sack."),  # "Isaac"
        (Expect.PLAYER, "Spy."),  # "Sky"
        (Expect.VOTE, "Jess."),
    ],
)
def test_its_own_line_is_not_taken_for_words_that_sound_like_it(vosk, expect, line):
    played = np.pad(read_audio(Voice("espeak", "en").say(line)), RATE)
    echo = np.roll(played, RATE // 8) / 2

    def answers(reference):
        listener = Listener(vosk, load_language("en"))  # whose canceller has learnt nothing yet
        listener.listen_for(Listening(expect, parse_players("Anne,Isaac,Sky")))
        return [each for each in listener.feed(echo, reference, line) if each.intent is not Intent.UNCLEAR]

    assert answers(np.zeros_like(played)) != []
    assert answers(played) == []


def test_its_own_line_is_not_the_start_of_the_answer(listener):
    line = "Say ready to start."
    echo = speech(line)[:-RATE]
    listener.listen_for(at(Expect.READY))
    heard = listener.feed(echo, np.zeros_like(echo), line)
    heard += listener.feed(speech(0.35, "We are ready.")[RATE:])
    assert meanings(heard) == [(Intent.READY, None)]


def during_and_after(listener, line, sound, played, end):
    """What is heard in a sound, where the line is being said until sample `end`."""
    return listener.feed(sound[:end], played[:end], line) + listener.feed(sound[end:], played[end:])


def over_the_end(listener, expect, line, answer):
    """What comes of an answer that begins 0.4 s before the line ends, once the canceller knows the room."""
    spoken, said = read_audio(Voice("espeak", "en").say(line)), speech(answer)[RATE:]
    played, end = np.pad(spoken, (0, 3 * RATE)), len(spoken)
    echo = np.roll(played, RATE // 8) / 2
    listener.listen_for(at(expect))
    for _ in range(4):
        alone = during_and_after(listener, line, echo, played, end)
        assert {each.intent for each in alone} <= {Intent.UNCLEAR}
    start = end - round(0.4 * RATE)
    echo[start : start + len(said)] += said
    return meanings(during_and_after(listener, line, echo, played, end))


@pytest.mark.parametrize(
    ("expect", "line", "answer", "intent"),
    [
        (Expect.VOTE, "Maria, is Peter the spy?", "I agree.", Intent.YES),
        (Expect.VOTE, "Shall I reveal the truth?", "Yes.", Intent.YES),
        (Expect.VOTE, "Bakery. Final answer?", "Yes.", Intent.YES),
        (Expect.SHOW, "Maria, take the screen and say: show me.", "Show me.", Intent.SHOW),
        (Expect.READY, "Say ready for the next round.", "We are ready.", Intent.READY),
    ],
)
def test_an_answer_counts_over_the_end_of_its_question(listener, expect, line, answer, intent):
    assert over_the_end(listener, expect, line, answer) == [(intent, None)]


@pytest.mark.parametrize("name", ["Maria", "Peter", "Grandpa Joe"])
def test_what_is_left_of_a_loud_question_is_no_part_of_the_vote_after_it(listener, name):
    kitchen, question = room("kitchen"), f"{name}?"
    listener.listen_for(at(Expect.VOTE))

    def heard(line, answer=()):
        spoken = read_audio(Voice("espeak", "en").say(line))
        played, end = np.pad(spoken, (0, 3 * RATE)), len(spoken)
        echo = kitchen.from_seat(0, np.tanh(3 * spoken), 12)  # a small loudspeaker distorts
        sound = kitchen.background[: len(played)].copy()
        sound[RATE // 8 :][: len(echo)] += echo
        sound[end + RATE // 4 :][: len(answer)] += answer
        return during_and_after(listener, line, sound, played, end)

    for _ in range(3):  # the canceller learns the room
        heard("The clock is running again, with two minutes to go.")
    vote = kitchen.from_seat(1, spoken("I agree."))
    assert meanings(heard(question, vote)) == [(Intent.YES, None)]


@pytest.mark.parametrize(
    ("expect", "line", "answer"),
    [(Expect.VOTE, "Maria says yes.", "I agree."), (Expect.PLAYER, "Maria says Peter.", "Peter.")],
)
def test_a_vote_said_again_while_it_is_read_back_is_not_the_next_players(listener, expect, line, answer):
    assert set(over_the_end(listener, expect, line, answer)) <= {(Intent.UNCLEAR, None)}


@pytest.mark.parametrize(
    ("expect", "line"), [(Expect.SHOW, "Say: show me."), (Expect.READY, "Say ready to start.")]
)
@pytest.mark.parametrize("delay", [0.1, 0.8])
@pytest.mark.parametrize("overdrive", [1, 8])
def test_the_answer_that_it_prompts_is_not_taken_from_its_own_echo(listener, expect, line, delay, overdrive):
    played = np.pad(read_audio(Voice("espeak", "en").say(line)), RATE)
    echo = np.roll(np.tanh(played * overdrive), round(delay * RATE)) / 4
    listener.listen_for(at(expect))
    assert {each.intent for each in listener.feed(echo, played, line)} <= {Intent.UNCLEAR}
    assert {each.intent for each in listener.feed(echo, np.zeros_like(echo), line)} <= {Intent.UNCLEAR}
