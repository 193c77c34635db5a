"""The listener on synthetic speech, through Vosk."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import soundfile
from threadpoolctl import threadpool_info, threadpool_limits

from gamemaster.dialogue.listening import OVERHEARD, Expect, Intent
from gamemaster.hearing import scoring
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.opinions import Opinions
from gamemaster.hearing.spotter import Spotter
from gamemaster.hearing.vosk_recogniser import VoskDecoder
from gamemaster.languages import load_language
from scripts.hearing_benchmark.rooms import room
from tests.hearing.synthetic import NAMES, RATE, at, in_room, meanings, speech, spoken
from tests.simulation import Simulation


@pytest.mark.parametrize(
    ("expect", "parts", "expected"),
    [
        (Expect.TALK, ["I accuse Grandpa Joe."], [(Intent.ACCUSE, "Grandpa Joe")]),
        (Expect.TALK, ["I accuse Grandpa."], [(Intent.ACCUSE, "Grandpa Joe")]),
        (Expect.PLAYER, ["I vote for Joe."], [(Intent.PLAYER, "Grandpa Joe")]),
        (Expect.TALK, ["I accuse", 0.3, "Zoë."], [(Intent.ACCUSE, "Zoë")]),
        (Expect.TALK, ["I accuse."], [(Intent.ACCUSE, None)]),
        (Expect.TALK, ["I'm the spy."], [(Intent.SPY, None)]),
        (Expect.TALK, ["Game master.", 0.5, "How much time is left?"], [(Intent.TIME, None)]),
        (
            Expect.TALK,
            ["Game master.", 1.0, "How much time is left?"],
            [(Intent.CALL, None), (Intent.TIME, None)],
        ),
        (Expect.TALK, ["Game master,", 0.3, "how much", 0.3, "time is left?"], [(Intent.TIME, None)]),
        (Expect.TALK, ["Game master, how much", 0.5, "time is left?"], [(Intent.TIME, None)]),
        (
            Expect.TALK,
            ["Game master,", 0.3, "could you please tell all of us how much time is left in this round?"],
            [(Intent.TIME, None)],
        ),
        (Expect.TALK, ["Peter, how often do you come here?"], [(Intent.ASK, "Peter")]),
        (Expect.TALK, ["I'm actually the spy."], [(Intent.SPY, None)]),
        (Expect.TALK, ["I am not the spy."], []),
        (Expect.TALK, ["Everybody says", 0.3, "I'm the spy."], []),
        (Expect.TALK, ["Maria has a strange feeling that I'm the spy."], []),
        (Expect.TALK, ["Whenever I accuse Peter he laughs."], []),
        (Expect.TALK, ["There is a cloud", 0.3, "in the sky."], []),
        (Expect.TALK, ["I accused Maria last time."], []),
        (Expect.VOTE, ["Not guilty."], [(Intent.NO, None)]),
        (Expect.VOTE, ["Yes.", 0.15, "No, wait."], [(Intent.UNCLEAR, None)]),
        (Expect.PLAYER, ["I vote for Peter."], [(Intent.PLAYER, "Peter")]),
        (Expect.PLAYER, ["It can't be Peter."], [(Intent.UNCLEAR, None)]),
        (Expect.PLAYER, ["I won't vote for Maria."], [(Intent.UNCLEAR, None)]),
        (Expect.PLAYER, ["I can't vote for", 0.3, "Peter."], [(Intent.UNCLEAR, None)]),
        (Expect.PLAYER, ["Zoë isn't the spy."], [(Intent.UNCLEAR, None)]),
        (Expect.VOTE, ["Is she guilty?"], []),
        (Expect.VOTE, ["Do you agree?"], []),
        (Expect.VOTE, ["Right."], []),
        (Expect.VOTE, ["Obviously."], [(Intent.YES, None)]),
        (Expect.VOTE, ["No,", 0.25, "leave it."], [(Intent.NO, None)]),
        (Expect.SHOW, ["Say show me."], []),
        (Expect.DONE, ["Have you got it?"], []),
        (Expect.PLAYER, ["Hurry up Peter."], []),
        (Expect.PLAYER, ["Peter sit down."], []),
        pytest.param(
            Expect.PLAYER,
            ["Stop it,", 0.4, "Peter."],
            [],
            marks=pytest.mark.xfail(strict=True, reason="talk before a pause is no part of an answer"),
        ),
        (Expect.SHOW, ["Don't show my card."], [(Intent.UNCLEAR, None)]),
        (Expect.PLAYER, ["Maria,", 0.25, "would you hand me the butter?"], []),
        (Expect.PLAYER, ["Maria,", 0.5, "would you hand me the butter?"], []),
        (Expect.PLAYER, ["Maria,", 0.3, "are you listening?"], []),
        (Expect.PLAYER, ["Peter,", 0.3, "stop kicking me."], []),
        (Expect.PLAYER, ["Peter,", 0.3, "for sure."], [(Intent.PLAYER, "Peter")]),
        (Expect.PLAYER, ["Maria gets my vote."], [(Intent.PLAYER, "Maria")]),
        (Expect.PLAYER, ["Maria,", 0.25, "she was blushing all the time."], [(Intent.PLAYER, "Maria")]),
        (Expect.TALK, ["I accuse", 0.35, "Zoë."], [(Intent.ACCUSE, "Zoë")]),
        (Expect.TALK, ["You think", 0.3, "I'm the spy."], []),
        (Expect.VOTE, ["Yes.", 0.25, "No, wait."], [(Intent.UNCLEAR, None)]),
        (Expect.TALK, ["I'm officially accusing Peter."], [(Intent.ACCUSE, "Peter")]),
        (Expect.TALK, ["Put the cake down I am the spy."], [(Intent.SPY, None)]),
        (Expect.TALK, ["Game master, are we nearly out of time?"], [(Intent.TIME, None)]),
        (Expect.VOTE, ["Who is in the lead, game master?"], [(Intent.SCORE, None)]),
        (Expect.VOTE, ["Tell us who is winning,", 0.4, "game master."], [(Intent.SCORE, None)]),
        (Expect.TALK, ["Aim master, how much time is left?"], [(Intent.TIME, None)]),
        (Expect.TALK, ["Aim master, pause the game."], [(Intent.PAUSE, None)]),
        (Expect.TALK, ["You need to be a master, take your time."], []),
    ],
)
def test_what_is_heard(listener, expect, parts, expected):
    listener.listen_for(at(expect))
    assert meanings(listener.feed(speech(*parts))) == expected


AS_AN_ACCUSATION = pytest.mark.xfail(strict=True, reason="the spotter may not veto so sure a hearing")
CHOICES = ("I'll choose Peter.", "I'll choose Maria.", "I'll use Maria.")


@pytest.mark.parametrize(
    ("voice", "sentence"),
    [
        *((voice, sentence) for voice in ("rms", "slt", "kal16") for sentence in CHOICES),
        ("awb", CHOICES[2]),
        *(pytest.param("awb", sentence, marks=AS_AN_ACCUSATION) for sentence in CHOICES[:2]),
    ],
)
def test_choosing_whom_to_ask_accuses_nobody(listener, voice, sentence):
    listener.listen_for(at(Expect.TALK))
    heard = listener.feed(in_room("kitchen", spoken(sentence, voice)))
    assert Intent.ACCUSE not in [each.intent for each in heard]


@pytest.mark.parametrize("softer", [6, 12])
def test_a_name_in_a_voice_that_trails_off_is_still_the_players(listener, softer):
    said = spoken("Right, I accuse Maria.")
    fading = 10 ** (np.interp(np.linspace(0, 1, len(said)), [0.6, 0.8], [0, -softer]) / 20)
    listener.listen_for(at(Expect.TALK))
    assert meanings(listener.feed(in_room("kitchen", said * fading))) == [(Intent.ACCUSE, "Maria")]


@pytest.mark.parametrize(
    ("name", "sentence", "taken"),
    [("quiet", "Maria.", True), ("quiet", "Definitely Maria obviously.", False), ("party", "Maria.", False)],
)
def test_a_doubtful_name_is_taken_only_by_itself_in_a_quiet_room(
    listener, monkeypatch, name, sentence, taken
):
    monkeypatch.setattr(VoskDecoder, "trust", 0.07)
    sound = in_room(name, spoken(sentence), before=4, after=4)
    listener.listen_for(at(Expect.PLAYER))
    heard = meanings(listener.feed(sound))
    assert ((Intent.PLAYER, "Maria") in heard) is taken


TOO_LONG_A_SILENCE = pytest.mark.xfail(
    strict=True, reason="the second half is not heard as a part of the phrase"
)


@pytest.mark.parametrize(
    ("voice", "sentence", "closure", "hold", "expected"),
    [
        *((voice, "I'm the spy.", 0.5, 0.1, Intent.SPY) for voice in ("rms", "slt", "awb", "kal16")),
        ("rms", "I'm the spy.", 0.5, 0.25, Intent.SPY),
        pytest.param("slt", "I'm the spy.", 0.5, 0.2, Intent.SPY, marks=TOO_LONG_A_SILENCE),
        pytest.param("rms", "I accuse.", 0.35, 0.2, Intent.ACCUSE, marks=TOO_LONG_A_SILENCE),
    ],
)
def test_a_silence_inside_a_word_is_no_pause(listener, voice, sentence, closure, hold, expected):
    """The mouth is shut before a "p" or a "k", and noise over the sounds beside it makes that seem longer."""
    said = spoken(sentence, voice)
    first, last = (round((closure + share) * len(said)) for share in (-0.15, 0.15))
    shut = first + np.convolve(said**2, np.ones(320), "same")[first:last].argmin()
    held = np.insert(said, shut, np.zeros(round(hold * RATE))) / 2
    sound = speech(len(held) / RATE + 0.5)
    sound[RATE : RATE + len(held)] += held
    listener.listen_for(at(Expect.TALK))
    assert meanings(listener.feed(sound)) == [(expected, None)]


def over_a_neighbour(sentence):
    """Somebody else talks all the while, 6 dB lower."""
    return in_room("crosstalk", spoken(sentence), before=12)


@pytest.mark.parametrize(
    ("expect", "sentence", "expected"),
    [
        (Expect.TALK, "I accuse Peter.", (Intent.ACCUSE, "Peter")),
        (Expect.VOTE, "Yes.", (Intent.YES, None)),
        (Expect.PLAYER, "Maria.", (Intent.PLAYER, "Maria")),
    ],
)
def test_a_player_needs_no_silence(listener, expect, sentence, expected):
    listener.listen_for(at(expect))
    heard = listener.feed(over_a_neighbour(sentence))
    assert meanings(each for each in heard if each.intent is not Intent.UNCLEAR) == [expected]


def after_talk(sentence, voice):
    """Others have been taking turns, as loud as the player, who comes in after a breath."""
    place, turns = room("conversation"), []
    for seat, turn in enumerate(place.talk[:12:3]):
        turns.append(place.from_seat(seat, turn.read())[: len(turn.read()) + RATE // 3])
    player = place.from_seat(0, spoken(sentence, voice))
    sound = np.pad(np.concatenate([*turns, player]), 2 * RATE)
    return sound + place.background[: len(sound)]


VOICES = ("rms", "slt", "awb")
CALLS = (
    (Expect.TALK, "Game master, how much time is left?", (Intent.TIME, None)),
    (Expect.VOTE, "Game master, who is winning?", (Intent.SCORE, None)),
)
CALL_MISHEARD = pytest.mark.xfail(strict=True, reason='"game master" is heard as "name faster" or "game not"')


@pytest.mark.parametrize(
    ("voice", "expect", "sentence", "expected"),
    [
        *((v, Expect.TALK, "Maria, what do you wear here?", (Intent.ASK, "Maria")) for v in VOICES),
        *((v, Expect.PLAYER, "I vote for Peter.", (Intent.PLAYER, "Peter")) for v in VOICES),
        *((v, *call) for v in ("rms", "awb") for call in CALLS),
        *(pytest.param("slt", *call, marks=CALL_MISHEARD) for call in CALLS),
    ],
)
def test_a_player_need_not_be_louder_than_the_talk_before(listener, voice, expect, sentence, expected):
    listener.listen_for(at(expect))
    heard = listener.feed(after_talk(sentence, voice))
    assert meanings(each for each in heard if each.intent not in OVERHEARD) == [expected]


def test_talk_that_runs_on_after_a_call_does_not_put_off_the_reply_for_good(listener):
    talk = [part for _ in range(6) for part in (0.25, "It was lovely and warm by the river.")]
    listener.listen_for(at(Expect.TALK))
    heard = listener.feed(speech("Game master.", *talk)[: 11 * RATE])
    assert any(each.called for each in heard)


def test_an_answer_that_is_lost_in_other_talk_gets_one_at_a_time_once(listener):
    game = Simulation(NAMES).start()
    game.say("I accuse Peter", "Maria")
    listener.listen_for(at(Expect.VOTE))
    (heard,) = listener.feed(np.tile(over_a_neighbour("Umbrella stand."), 2))
    game.table.notice(heard)
    assert game.reply("") == "One at a time, please. Grandpa Joe?"


def test_an_unclear_answer_in_a_quiet_room_blames_nobody(listener):
    listener.listen_for(at(Expect.VOTE))
    assert [each.overlapped for each in listener.feed(speech("Yes, no, wait."))] == [False]


def test_a_request_that_has_begun_outlasts_the_prompt_for_it(listener):
    sound = speech("How much time is left?")
    listener.listen_for(at(Expect.TALK))
    listener.feed(sound[: 2 * RATE])
    listener.listen_for(replace(at(Expect.TALK), called=True))
    assert meanings(listener.feed(sound[2 * RATE :])) == [(Intent.TIME, None)]


def test_a_listener_that_is_behind_decodes_only_once_and_still_hears(listener, monkeypatch):
    monkeypatch.delattr(Opinions, "decode")
    monkeypatch.delattr(Spotter, "log_odds")
    listener.listen_for(at(Expect.TALK))
    listener.behind = 1.5
    assert meanings(listener.feed(speech("I accuse Peter."))) == [(Intent.ACCUSE, "Peter")]


def test_a_call_goes_on_though_its_first_hearing_missed_it(listener, monkeypatch):
    def with_the_call_misheard(*arguments):
        said = context(*arguments)
        return said if "much" not in said[0].text else [replace(said[0], words=said[0].words[2:])]

    context = scoring.context
    monkeypatch.setattr(scoring, "context", with_the_call_misheard)
    listener.listen_for(at(Expect.TALK))
    heard = listener.feed(speech("Game master, how much", 0.3, "time is left?"))
    assert meanings(heard) == [(Intent.TIME, None)]


def test_a_clatter_after_an_answer_is_not_searched_for_words(listener, monkeypatch):
    monkeypatch.setattr(Opinions, "decode", lambda *_, **__: pytest.fail("it was decoded again"))
    sound = speech("Not guilty.", 1.5)
    begins = len(sound) - round(2.2 * RATE)
    sound[begins : begins + RATE // 3] += 0.05 * np.random.default_rng(0).standard_normal(RATE // 3)
    listener.listen_for(at(Expect.VOTE))
    assert meanings(listener.feed(sound)) == [(Intent.NO, None)]


def test_a_plain_request_is_decoded_only_once(listener, monkeypatch):
    monkeypatch.setattr(Opinions, "decode", lambda *_, **__: pytest.fail("it was decoded again"))
    listener.listen_for(at(Expect.TALK))
    assert meanings(listener.feed(speech("Game master how much time is left?"))) == [(Intent.TIME, None)]


def test_a_call_that_is_surely_understood_is_not_decoded_at_other_speeds(listener, monkeypatch):
    speeds, decode = [], Opinions.decode

    def noting_the_speed(opinions, decoder, span, speed=1.0, *, alone):
        speeds.append(speed)
        return decode(opinions, decoder, span, speed, alone=alone)

    monkeypatch.setattr(Opinions, "decode", noting_the_speed)
    listener.listen_for(at(Expect.TALK))
    heard = listener.feed(speech("Game master tell us how everybody is doing on points."))
    assert meanings(heard) == [(Intent.SCORE, None)]
    assert set(speeds) == {1.0}


def test_an_interrupt_is_timed_from_its_first_word(listener):
    sound = speech(2, "I accuse Maria.")
    listener.listen_for(at(Expect.TALK))
    (heard,) = listener.feed(sound)
    assert len(sound) / RATE - heard.ago == pytest.approx(3, abs=0.2)


def test_each_meaning_comes_with_its_sound_and_so_does_chatter(listener):
    sentences = ["It was lovely and warm there.", "I accuse Maria."]
    listener.listen_for(at(Expect.TALK))
    said = listener.hear(speech(sentences[0], 1, sentences[1]))
    assert [each.heard.intent for each in said] == [Intent.CHATTER, Intent.ACCUSE]
    for each, sentence in zip(said, sentences, strict=True):
        assert np.sum(each.samples**2) == pytest.approx(np.sum(speech(sentence) ** 2), rel=0.1)


def test_the_size_of_the_blocks_makes_no_difference(listener):
    listener.listen_for(at(Expect.TALK))
    blocks = np.array_split(speech("I accuse Maria."), 333)
    assert meanings(each for block in blocks for each in listener.feed(block)) == [(Intent.ACCUSE, "Maria")]


def test_speech_begun_at_one_prompt_is_no_answer_to_the_next(listener):
    sound = speech("Yes.")
    listener.listen_for(at(Expect.VOTE))
    assert listener.feed(sound[:-RATE]) == []
    listener.listen_for(at(Expect.VOTE))
    assert listener.feed(sound[-RATE:]) == []


def test_the_built_in_recogniser_hears_with_no_model(gamemaster, tmp_path):
    soundfile.write(tmp_path / "a.wav", speech("I am not the spy.", 2, "I accuse Peter."), RATE)
    heard = gamemaster("hear", "--expect", "talk", "--players", NAMES, tmp_path / "a.wav")
    assert [(line["intent"], line["value"]) for line in heard.events] == [("accuse", "Peter")]


def test_numpy_keeps_to_one_core_on_whichever_thread_listens(vosk):
    with threadpool_limits(2, "blas"), ThreadPoolExecutor() as other_thread:
        Listener(vosk, load_language("en"))
        pools = other_thread.submit(threadpool_info).result()
    assert {pool["num_threads"] for pool in pools if pool["user_api"] == "blas"} == {1}
