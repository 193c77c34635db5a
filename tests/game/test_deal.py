from collections import Counter
from dataclasses import replace
from random import Random

from gamemaster.game.game import Game
from gamemaster.game.pieces import Location, Named
from gamemaster.game.rules import Rules

PLAYERS = tuple(map(Named, "ABCDE"))
DECK = tuple(Location(f"Place {number}", roles=tuple("wxyz")) for number in range(100))


def game(seed="0", locations=DECK[:6], **rules):
    return Game(1, str(seed), Rules(**rules), PLAYERS, locations)


def roles(deal):
    return [deal.card_for(seat).role for seat in deal.seats if seat not in deal.spies]


def test_the_spy_is_drawn_evenly_whoever_was_spy_before():
    pairs = Counter()
    for seed in range(2500):
        first = game(seed).deal()
        pairs[first.spies, game(seed).after(first.rule_on_escape()).deal().spies] += 1
    assert len(pairs) == 25
    assert all(65 < count < 135 for count in pairs.values())


def test_no_location_comes_twice():
    current = game(rounds=6)
    while not current.over:
        current = current.after(current.deal().rule_on_escape())
    assert len(set(current.played)) == 6


def test_roles_repeat_only_when_there_are_too_few():
    assert sorted(roles(game().deal())) == list("wxyz")
    assert sorted(roles(game(locations=(Location("Hut", roles=("x", "y")),)).deal())) == list("xxyy")


def test_a_card_may_have_no_role():
    assert roles(game(roles=False).deal()) == [None] * 4
    assert roles(game(locations=(Location("Hut"),)).deal()) == [None] * 4


def test_the_locations_of_the_last_games_come_up_last():
    names = [location.name for location in DECK]
    current = replace(game(rounds=6), recent=(tuple(names[2:4]), tuple(names[:2])))
    while not current.over:
        current = current.after(current.deal().rule_on_escape())
    assert [set(current.played[at : at + 2]) for at in (0, 2, 4)] == [
        set(names[at : at + 2]) for at in (4, 2, 0)
    ]


def test_a_large_deck_gives_a_public_list_that_the_seed_does_not_touch():
    recent = (tuple(location.name for location in DECK[:50]),)
    one, other = (replace(game(seed), recent=recent).with_deck(DECK, Random(1)) for seed in (1, 2))
    assert one.locations == other.locations
    assert len(one.locations) == 30
    assert set(one.locations) <= set(DECK[50:])
    assert len(game(rounds=40).with_deck(DECK, Random(1)).locations) == 40


def test_printing_a_game_a_deal_or_a_card_gives_nothing_away():
    deal = game("hush-hush").deal()
    assert "hush-hush" not in repr(game("hush-hush"))
    assert "Place" not in repr((deal, [deal.card_for(seat) for seat in deal.seats]))
