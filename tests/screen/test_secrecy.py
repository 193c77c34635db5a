"""The real table plays one script under different deals, and the screens are compared."""

from dataclasses import replace
from functools import cache

import pytest

from gamemaster.game.pieces import Card
from gamemaster.screen.console import compose
from gamemaster.screen.picture import draw, usually_monochrome
from tests.screen.scenes import ENGLISH, SIZES
from tests.simulation import Simulation

# Everything short of the yes that ends the round.
SCRIPT = """
    Isaac, a question | +65 | game master, my card | Juan | show me | done
    I accuse Juan | Anne | yes | no | I'm the spy | Maria | no | game master, pause | game master, resume
    I accuse Anne | Juan | yes | yes | no | no | no | +600 | ready | Anne | Anne | Anne | Anne | Juan
"""


@cache
def played(seed):
    simulation = Simulation(seed=seed).start()
    simulation.say(*(line.strip() for line in SCRIPT.strip().replace("\n", "|").split("|")))
    assert simulation.prompt == "reveal"
    return simulation


def public_scenes(simulation):
    """A card gives way to a blank one: what surrounds it, and when it comes, are public."""
    blank = Card("", "", None)
    return [replace(each, view=blank) if isinstance(each.view, Card) else each for each in simulation.scenes]


def one_deal_for_each_spy():
    simulations = {played(seed).spies[0]: played(seed) for seed in range(12)}.values()
    assert len(simulations) == 4
    assert len({simulation.location for simulation in simulations}) > 1
    return simulations


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_picture_but_the_card_is_the_same_under_every_deal(size):
    colour = not usually_monochrome(size)
    films = {
        tuple(hash(draw(scene, size, ENGLISH, colour).tobytes()) for scene in public_scenes(simulation))
        for simulation in one_deal_for_each_spy()
    }
    assert len(films) == 1
    assert len(set(*films)) > 15


def test_so_is_the_terminal():
    first, *others = (
        [compose(scene, (80, 24), ENGLISH) for scene in public_scenes(simulation)]
        for simulation in one_deal_for_each_spy()
    )
    assert others == [first] * 3
