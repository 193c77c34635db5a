import pytest

from gamemaster.dialogue.listening import Expect, Intent, Listening
from gamemaster.game.seating import parse_players
from gamemaster.languages import load_language
from gamemaster.understanding.reading import understand


def heard(text, expect, players):
    found = understand(text, Listening(expect, parse_players(players)), load_language("en"), None)
    return found.intent, found.value


@pytest.mark.parametrize(
    ("players", "said", "meant"),
    [
        ("Mum,Ben", "Mummy", "Mum"),
        ("Grandpa Joe,Ben", "Grandpa", "Grandpa Joe"),
        ("Grandpa Joe,Ben", "Grandad", "Grandpa Joe"),
        ("Grandpa Joe,Ben", "Joe", "Grandpa Joe"),
        ("Aunt Siobhán,Ben", "Auntie Siobhan", "Aunt Siobhán"),
        ("Aunt Siobhán,Ben", "Siobhan", "Aunt Siobhán"),
        ("Mary-Jane,Ben", "Mary", "Mary-Jane"),
        ("Big Ben,Mum", "Ben", "Big Ben"),
        ("Big Ben,Mum", "Big", None),
        ("Big Ben,Little Ben", "Ben", None),
        ("Grandpa Joe,Grandad Tom", "Grandpa", None),
        ("Grandpa Joe,Grandad Tom", "Grandpa Tom", "Grandad Tom"),
        ("Grandpa Joe,Joe", "Joe", "Joe"),
        ("Grandpa Joe,Joe", "Grandpa Joe", "Grandpa Joe"),
        ("Mum,Mummy", "Mummy", "Mummy"),
    ],
)
def test_a_nickname_counts_if_it_fits_one_player(players, said, meant):
    assert heard(f"I accuse {said}", Expect.TALK, players) == (Intent.ACCUSE, meant)


@pytest.mark.parametrize(
    ("request_", "name"),
    [
        ("add Joe", "Joe"),
        ("Joe would love to play with us", "Joe"),
        ("Grandpa Bill is joining", "Grandpa Bill"),
        ("add Mary Ann", "Mary Ann"),
        ("add Mummy", "Mum"),
    ],
)
def test_a_newcomer_may_have_part_of_a_players_name(request_, name):
    players = "Grandpa Joe,Mary-Jane,Mum"
    assert heard(f"Game master, {request_}", Expect.INTERVAL, players) == (Intent.JOIN, name)
