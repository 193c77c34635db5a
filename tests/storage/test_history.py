import json

import pytest

from gamemaster.storage.saves import SaveFolder
from tests.simulation import Simulation, catch_the_spy


@pytest.fixture
def two_games(tmp_path):
    """Anne is the spy in both: Maria catches her, and then she guesses right."""
    with SaveFolder(tmp_path) as keeper:
        catch_the_spy(Simulation(keeper=keeper, seed=1, rounds=1).start())
    with SaveFolder(tmp_path) as keeper:
        table = Simulation("Maria,Isaac,Juan,ANNE", keeper=keeper, seed=1, rounds=1).start()
        table.say("I'm the spy", "Anne", "yes", table.location, "yes")
    return tmp_path


def test_standings(gamemaster, two_games):
    history = json.loads(gamemaster("history", "--save", two_games, "--json").out)
    assert [game["winners"] for game in history["games"]] == [["Maria"], ["ANNE"]]
    assert history["standings"][:2] == [
        {"player": "ANNE", "games": 2, "wins": 1, "wins_as_spy": 1, "spies_caught": 0, "points": 4},
        {"player": "Maria", "games": 2, "wins": 1, "wins_as_spy": 0, "spies_caught": 1, "points": 2},
    ]
    assert "Maria 2, Isaac 1, Juan 1, Anne 0" in gamemaster("history", "--save", two_games).out


def test_a_game_in_progress_does_not_show(gamemaster, two_games):
    before = gamemaster("history", "--save", two_games, "--json")
    with SaveFolder(two_games) as keeper:
        catch_the_spy(Simulation(keeper=keeper).start()).say("ready", "show me")
        assert gamemaster("history", "--save", two_games, "--json") == before


def test_a_damaged_game_is_left_out_and_mentioned(gamemaster, two_games):
    (two_games / "history" / "00001.json").write_text("{")
    outcome = gamemaster("history", "--save", two_games, "--json")
    assert [game["game"] for game in json.loads(outcome.out)["games"]] == [2]
    assert "1 damaged" in outcome.err


def test_the_next_evening_offers_the_same_players_and_fresh_locations(two_games):
    with SaveFolder(two_games) as keeper:
        played = {location for game in keeper.history.games() for location in game.locations}
        table = Simulation(None, keeper=keeper, seed=1)
        assert table.prompt == "same"
        assert table.all("say")[1]["text"] == "The last game went to ANNE, with 4 points."
        table.say("yes", "ready")
        assert table.seats == ["Maria", "Isaac", "Juan", "ANNE"]
        assert len(played) == 2
        assert table.deal().location not in played


def test_no_games_yet(gamemaster):
    assert gamemaster("history").out == "No game has been finished yet.\n"
