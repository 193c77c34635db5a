import subprocess
import sys
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamemaster.dialogue.listening import OVERHEARD, Expect, Heard, Intent, Listening
from gamemaster.game.pieces import Named, folded
from gamemaster.game.seating import parse_players
from gamemaster.languages import languages, load_language
from gamemaster.languages.spelling import spoken
from gamemaster.understanding.phrasebook import phrasebook
from gamemaster.understanding.reading import understand
from gamemaster.understanding.sentence import words_of
from gamemaster.understanding.templates import tables

PLAYERS = parse_players("Maria,Juan,Will,Mary,Mary-Jane,Zoë,Xiaoming=shao ming,Grandpa Joe,小红")
CHOICES = (
    *map(Named, ["Beach", "The Moon", "St. Mary's Church", "Area 51", "Bed & Breakfast", "children", "海滩"]),
    Named("Aeroplane", aliases=("plane",)),
)

ENGLISH = """
talk | I accuse Maria | accuse Maria
talk | okay that's it i accuse mary jane | accuse Mary-Jane
talk | I'm the spy, by any chance |
talk | I accuse Mary. | accuse Mary
talk | I ACCUSE ZOE | accuse Zoë
talk | I accuse shao ming | accuse Xiaoming
talk | I accuse, um, Will | accuse Will
talk | that was a very odd answer i accuse juan | accuse Juan
talk | I accuse! I accuse Juan! | accuse Juan
talk | Wait! I accuse | accuse
talk | I accuse Bob | accuse
talk | I accuse Maria, no, Juan | accuse
talk | I accuse Maria if that's allowed | accuse Maria
talk | I accuse Maria. If she is innocent, sorry | accuse Maria
talk | I'm going to accuse Maria if she says that again |
talk | I'm going to accuse Maria in a minute |
talk | Answer properly or I accuse you |
talk | I accuse Maria, but I can't prove it | accuse Maria
talk | I'm the spy, as if you didn't know | spy
talk | I'd like to accuse Maria but I've used mine |
talk | I'm the spy if you must know | spy
talk | I guess I accuse Juan | accuse Juan
talk | I feel I must accuse Juan | accuse Juan
talk | That means I accuse Juan | accuse Juan
talk | That doesn't mean I accuse Juan |
talk | I don't think I want to accuse Juan |
talk | He knows I want to accuse Juan |
talk | I guess I'm the spy |
talk | I'm afraid I'm the spy | spy
talk | It's true I'm the spy | spy
talk | I have no idea I'm the spy | spy
talk | You're afraid I'm the spy |
talk | It's not true that I'm the spy |
talk | There's no proof I'm the spy |
talk | Juan's hoping I'm the spy |
talk | And then Juan goes I'm the spy |
talk | Either I'm the spy or you are |
talk | Once I accuse Juan I can't accuse again |
talk | Whoever I accuse it's wrong |
talk | I'm the spy, yeah right |
talk | I'm the spy. No I'm not |
talk | I'm the spy or something |
talk | According to Juan, I'm the spy |
talk | I'm the spy, according to Juan |
talk | I’m the spy! | spy
talk | stop the clock im the spy | spy
talk | I know where we are, I am the spy | spy
talk | Maria, a question | ask Maria
talk | grandpa joe what do you wear here | ask Grandpa Joe
talk | hey Will will you come again | ask Will
talk | What do you see, Juan? | ask Juan
talk | what do you see juan | ask Juan
talk | Juan, enjoying yourself? | ask Juan
talk | Will you come again? |
talk | Maria is the spy |
talk | is it maria |
talk | What about Maria? |
talk | I told Maria what I saw |
talk | I'm not the spy |
talk | I'm the spy? |
talk | you think i'm the spy |
talk | so now you all think that i am the spy |
talk | why would i accuse juan |
talk | If I accuse Maria, we lose |
talk | I don't accuse Maria |
talk | I accuse nobody |
talk | I accused Maria last time |
talk | You have to say: I accuse |
talk | I'm the spy or not |
talk | I'm the spy one hundred percent | spy
talk | I'm the spy, believe it or not | spy
talk | what's the time |
talk | The game master said time is short |
talk | game master, don't pause | unclear
talk | Gamemaster, how much time is left? | time
talk | game master could you please repeat the scores | score
talk | game master, three rounds | rounds 3
vote | Yeah, I agree | yes
vote | guilty | yes
vote | Yes, because he hesitated so long | yes
vote | Not guilty. | no
vote | no she's not the spy | no
vote | Yes... no, wait | unclear
vote | Definitely now |
vote | yes, wait | unclear
vote | yes, no, wait, I'm not sure | unclear
vote | yes wait let me think | unclear
vote | guilty, hang on, I've changed my mind | unclear
vote | no, wait, yes | yes
vote | yes, because he was not sure about the food | yes
vote | yes because I don't trust him | yes
vote | yes, because, no, wait | unclear
vote | no because she said yes to the hat | unclear
vote | yes, no doubt about it | yes
vote | No, I don't | no
vote | No, I don't think so | no
vote | Yeah, why not | yes
vote | obviously not | no
vote | Do you agree? |
vote | Just say yes or no |
vote | I say yes | yes
vote | Do you agree? Yes | unclear
show | Okay, say show me |
done | Have you got it? |
done | Next | done
ready | Is Maria ready? |
ready | Don't start | unclear
player | Maybe Maria | player Maria
vote | yes, no way | unclear
vote | yes no way | unclear
vote | no yeah | unclear
vote | yes, because he said no | unclear
player | Maria, scratch that | unclear
player | Maria, wait, no, Juan | player Juan
vote | I have no idea |
vote | I'm not sure |
vote | there is no milk in the fridge |
vote | there's no milk, hang on, I'll get some |
vote | no, cancel that | cancel
vote | cancel, hang on | cancel
vote | game master, undo | undo
player | I vote for Maria | player Maria
player | it's me, Juan | player Juan
player | Will | player Will
player | Maria or Juan | unclear
player | not Maria | unclear
player | It wasn't Maria | unclear
player | It can't be Maria | unclear
player | I won't vote for Maria | unclear
player | I don't think it's Maria | unclear
player | no way it's Maria | unclear
player | Maria isn't the spy | unclear
player | Maria can't be the spy | unclear
player | Maria's not the spy |
player | Juan, because Maria isn't the spy | player Juan
player | It can't be Maria, so it must be Juan | player Juan
player | There's no way it isn't Maria | player Maria
player | It can't be anyone but Maria | player Maria
player | It's got to be Maria, hasn't it? | player Maria
player | Maria, because she did not know | player Maria
player | Put me down for Maria, please | player Maria
vote | I didn't say no | unclear
vote | I won't vote yes | unclear
vote | she isn't guilty | no
vote | of course not, no | no
location | It can't be the beach | unclear
location | We aren't at the beach | unclear
location | I doubt it's the moon, so the beach | location Beach
ready | we aren't ready | unclear
ready | we can start yet |
ready | we can start now | ready
show | don't show me | unclear
player | Bob |
location | Are we at the beach? | location Beach
location | Sounds like the beach to me. | location Beach
location | moon | location The Moon
location | saint marys church | location St. Mary's Church
location | it's area fifty-one | location Area 51
location | the bed and breakfast | location Bed & Breakfast
location | on a plane | location Aeroplane
show | Show me! | show
done | okay, done | done
ready | we're ready | ready
ready | we're not ready | unclear
interval | game master, 3 rounds | rounds 3
interval | game master, twenty-five minutes | minutes 25
interval | game master, roles off | roles_off
interval | game master, Maria is leaving | leave Maria
interval | game master, someone is leaving | leave
interval | game master, use the children deck | deck children
interval | game master, which decks are there | deck
name | that's everyone | everyone
paused | okay, carry on | resume
paused | game master, go on | resume
wish | the score, please | score
wish | I accuse Juan | accuse Juan
again | play again | play_again
"""

MANDARIN = """
talk | 我指认小红 | accuse 小红
talk | 等等，我指控Maria！ | accuse Maria
talk | 我指认 | accuse
talk | 我是间谍 | spy
talk | 我不是间谍 |
talk | 你觉得我是间谍 |
talk | 我是间谍吗 |
talk | 为什么我要指认小红 |
talk | 小红，你在这里穿什么？ | ask 小红
talk | 主持人，还有多少时间？ | time
vote | 是 | yes
vote | 同意 | yes
vote | 不是 | no
vote | 我不同意 | no
vote | 是不是 |
vote | 是，不对，等等 | unclear
player | 我投Juan | player Juan
player | 我不投小红 | unclear
player | 不可能是小红 | unclear
player | 小红不会是间谍 | unclear
player | 取消 | cancel
location | 是不是海滩 | location 海滩
location | 我们在海滩吗 | location 海滩
show | 给我看 | show
done | 好了 | done
ready | 准备好了 | ready
interval | 主持人，两个回合 | rounds 2
interval | 主持人，12分钟 | minutes 12
"""


def examples(code, table):
    return [(code, *(cell.strip() for cell in row.split("|"))) for row in table.strip().splitlines()]


def at(expect, also=()):
    return Listening(Expect(expect), PLAYERS, CHOICES, frozenset(also))


def meant(text, listening, language):
    """What the game would act on."""
    heard = understand(text, listening, language)
    return (heard.intent, heard.value) if heard and heard.intent not in OVERHEARD else None


@pytest.mark.parametrize(
    ("code", "expect", "text", "meaning"), examples("en", ENGLISH) + examples("zh", MANDARIN)
)
def test_what_a_sentence_means(code, expect, text, meaning):
    intent, _, value = meaning.partition(" ")
    assert meant(text, at(expect), load_language(code)) == ((intent, value or None) if intent else None)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("expect", Expect)
def test_each_phrase_is_understood_as_its_own_intent_and_no_other(code, expect):
    book = phrasebook(at(expect), load_language(code))
    call = book.cues("call").all[0].words
    said = [(phrase.words, phrase) for phrase in book.answers.all]
    said += [(call + phrase.words, phrase) for phrase in book.requests.all]
    claims = defaultdict(set)
    for words, phrase in said:
        claims[folded("".join(words))].add(phrase.intent)
        intent, value = meant(" ".join(words), at(expect), load_language(code))
        starts_the_clock = (phrase.intent, intent) == (Intent.RESUME, Intent.READY)  # before it has ever run
        assert intent == phrase.intent or (starts_the_clock and intent in book.intents), words
        assert value == phrase.value or intent in (Intent.PAUSE, Intent.SKIP), words  # "back in five minutes"
    assert not {sentence for sentence, intents in claims.items() if len(intents) > 1}


@pytest.mark.parametrize("code", languages())
def test_each_language_has_phrases_for_every_intent_and_every_cue(code):
    book = phrasebook(at("interval", also=Intent), load_language(code))
    talk = phrasebook(at("talk"), load_language(code))
    covered = {phrase.intent for phrase in book.answers.all + book.requests.all + talk.answers.all}
    assert covered == set(Intent) - {Intent.UNCLEAR, Intent.CALL, *OVERHEARD}
    for table in ("cues", "rules"):
        assert tables(load_language(code))[table].keys() == tables(load_language("en"))[table].keys()


@given(st.text(), st.sampled_from(Expect), st.sampled_from(list(languages().values())))
def test_any_text_gives_nothing_or_a_value_that_is_on_the_table(text, expect, language):
    heard = understand(text, at(expect), language)
    assert heard is None or heard.value in {None, *(thing.name for thing in PLAYERS + CHOICES)}


@pytest.mark.parametrize(
    ("code", "written", "said"),
    [
        ("en", "St. Mary's & Baker St.", "Saint Mary's and Baker Street"),
        ("en", "Area 51", "Area fifty-one"),
        ("en", "5th Avenue", "fifth Avenue"),
        ("en", "1920s Jazz Club", "nineteen twenties Jazz Club"),
        ("en", "London 1666", "London sixteen sixty-six"),
        ("en", "R2D2", "R two D two"),
        ("en", "Agent 007", "Agent zero zero seven"),
        ("zh", "51区", "五十一区"),
    ],
)
def test_spelling_as_a_person_would_say_it(code, written, said):
    assert spoken(written, load_language(code)) == said


def test_typed_sentences_need_no_audio_libraries():
    check = (
        "import sys, gamemaster.understanding.reading; sys.exit(bool({'numpy', 'vosk'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize("names", ["राम,रमा", "かき,かぎ", "ปู,ปี", "கலா,கால"])
def test_names_that_differ_only_in_a_vowel_mark_are_told_apart(names):
    table = Listening(Expect.PLAYER, parse_players(names))
    for name in names.split(","):
        assert words_of(f"{name}!") == (name,)
        assert understand(f"I vote for {name}", table, load_language("en")) == Heard(Intent.PLAYER, name)


@pytest.mark.parametrize(
    ("one", "other"), [("Zoë", "ZOE"), ("Σοφία", "σοφια"), ("Пётр", "петр"), ("ｶﾞｷ", "ガキ")]
)
def test_an_accent_does_not_make_another_name(one, other):
    assert folded(one) == folded(other)
