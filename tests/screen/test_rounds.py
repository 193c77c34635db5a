"""Rounds at the real table, and what each kind of screen shows of them."""

import pytest

from gamemaster.screen.console import compose
from gamemaster.screen.labels import Labels
from gamemaster.screen.picture import lay_out, usually_monochrome
from gamemaster.web.scenes import scene_json
from tests.screen.scenes import ENGLISH, SIZES
from tests.simulation import FOUR, Simulation, catch_the_spy

each_screen = pytest.mark.parametrize("screen", [*SIZES, "terminal", "page"], ids=str)


def words_on(screen, scene):
    if screen == "terminal":
        return " ".join(compose(scene, (80, 24), ENGLISH))
    if screen == "page":
        return str(scene_json(scene, Labels(ENGLISH)))
    canvas = lay_out(scene, screen, ENGLISH, colour=not usually_monochrome(screen))
    return " ".join(writing.text for writing in canvas.writings)


def watch(screen, simulation, lines=("+4",) * 6):
    shown = [words_on(screen, simulation.scenes[-1])]
    for line in lines:
        simulation.say(line)
        shown.append(words_on(screen, simulation.scenes[-1]))
    return " ".join(shown)


@each_screen
def test_the_whole_list_comes_round_unasked_while_the_turn_keeps_passing(screen):
    simulation = Simulation().start()
    askers = (simulation.seats * 3)[1:9]
    shown = watch(screen, simulation, [line for player in askers for line in (f"{player}, a question", "+4")])
    assert len(simulation.all("turn")) == 9
    assert [place.name for place in simulation.state.game.locations if place.name not in shown] == []


@each_screen
def test_a_result_has_who_was_who_and_the_score_of_a_player_who_sat_out(screen):
    simulation = catch_the_spy(Simulation(f"{FOUR},Peter").start())
    simulation.say("game master, Peter will sit this one out", "ready", *["show me", "done"] * 4, "ready")
    deal = simulation.state.deal
    roles = [role for player in deal.seats if (role := deal.card_for(player).role)]
    simulation.say("I'm the spy", next(seat for seat in deal.seats if deal.card_for(seat).role), "yes")
    assert (simulation.prompt, "Peter" in simulation.points, len(roles)) == ("next", False, 3)
    shown = watch(screen, simulation)
    assert [each for each in ("The spy wins", "Peter", "(+4)", *roles) if each not in shown] == []


@each_screen
def test_the_end_of_a_game_has_its_awards(screen):
    simulation = catch_the_spy(Simulation(rounds=1).start())
    shown = watch(screen, simulation)
    assert f"{simulation.innocents[0]} wins!" in shown
    assert "Sharpest eye" in shown


@each_screen
def test_a_practice_round_is_marked_and_so_is_its_result(screen):
    simulation = Simulation()
    simulation.say("game master, practice round")
    assert "Practice" in words_on(screen, simulation.start().scenes[-1])
    shown = watch(screen, catch_the_spy(simulation))
    assert "Practice: The spy loses" in shown
    assert "(+" not in shown
