import pytest

from tests.simulation import Simulation, catch_the_spy, with_spy


def test_names_are_given_one_at_a_time_and_read_back():
    table = Simulation(None)
    assert table.reply("I'm Anne") == "Anne. Is that right?"
    assert "at least 3" in table.reply("yes", "Peter", "no", "Juan", "yes", "that's everyone")
    assert "already" in table.reply("Anne")
    table.say("Maria", "yes", "Tom", "yes", "game master, undo", "that's everyone", "ready")
    assert (table.seats, table.prompt) == (["Anne", "Juan", "Maria"], "show Anne")


def test_someone_misheard_twice_plays_under_a_colour():
    table = Simulation(None)
    table.say("Anne", "no", "Dan", "no")
    assert table.prompt == "colour"
    table.say("green", "yes")
    assert (table.seats, table.prompt) == (["Green"], "name")


def test_names_can_be_typed_as_a_list():
    table = Simulation(None)
    table.say("Anne, Zoë, Xiaoming=shao ming,", "ready")
    assert [player.spoken for player in table.state.game.players] == ["Anne", "Zoë", "shao ming"]
    assert table.prompt == "show Anne"


def test_the_rules_and_the_deck_change_by_voice():
    table = Simulation(None)
    table.say(
        "Anne, Juan, Maria", "game master, one round", "game master, ten minutes", "game master, roles off"
    )
    family = table.state.game.locations
    table.say("game master, use the children deck", "game master, louder", "game master, slower", "ready")
    assert table.start().last("clock")["remaining"] == 600
    assert {card["role"] for card in table.cards.values()} == {None}
    assert table.state.game.locations != family
    assert catch_the_spy(table).all("game_end")
    assert (table.state.manner.volume, table.state.manner.pace) == (1, -1)


def test_the_game_cannot_be_made_shorter_than_it_already_is():
    table = catch_the_spy(Simulation().start())
    assert "from 2 to 30" in table.reply("game master, one round")


def test_a_player_joins_and_leaves_between_rounds_and_keeps_their_points():
    table = catch_the_spy(with_spy("Anne"))
    table.say("game master, add a player", "Peter", "yes", "Isaac", "game master, Maria is leaving")
    assert table.seats == ["Isaac", "Peter", "Juan", "Anne"]
    table.say("game master, someone is leaving", "Anne")
    assert "at least 3" in table.reply("game master, Juan is leaving")
    table.say("game master, add a player", "Maria", "yes", "Juan", "ready")
    assert table.start().last("turn")["player"] == "Isaac"  # the last spy has gone
    assert table.state.game.scores == {"Isaac": 1, "Peter": 0, "Juan": 1, "Maria": 2}


def test_playing_again_keeps_the_table_and_clears_the_scores():
    table = catch_the_spy(Simulation(rounds=1).start())
    first = table.location
    table.say("play again", "ready")
    assert set(table.start().state.game.scores.values()) == {0}
    assert table.location != first


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("I'm Grandpa Joe", "Grandpa Joe"),
        ("Hi, I'm Priyanka", "Priyanka"),
        ("I'm Zoë", "Zoë"),
        ("Hello everyone, my name is José!", "José"),
        ("Oluwaseun here", "Oluwaseun"),
    ],
)
def test_a_typed_greeting_seats_one_player_as_they_spell_it(typed, name):
    table = Simulation(None)
    table.say(typed, "yes")
    assert table.seats == [name]


@pytest.mark.parametrize("typed", ["game master, ten minutes", "game master, help", "what do I type here?"])
def test_a_request_at_the_name_prompt_seats_nobody(typed):
    table = Simulation(None)
    assert table.reply(typed)
    assert (table.prompt, table.seats) == ("name", [])


@pytest.mark.parametrize(
    "names", ["Anne, Juan, Lucy and Maria", "Anne, Juan, Lucy, and Maria", "Anne; Juan; Lucy & Maria"]
)
def test_a_list_that_ends_in_and(names):
    typed = Simulation(None)
    typed.say(names)
    assert typed.seats == Simulation(names).seats == ["Anne", "Juan", "Lucy", "Maria"]
