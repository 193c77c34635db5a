"""Whole games through PortAudio and Vosk, with the loudspeaker bleeding into the microphone at -6 dB."""

from tests.app.virtual_room import convict_anne, wait_for
from tests.simulation import FOUR


def test_the_rulebook_example(launch):
    game = launch("--players", FOUR, "--rounds", "1", "--seed", "1")  # Anne is the spy
    for player in FOUR.split(","):
        game.answer(f"show {player}", "Show me.")
        game.answer(f"hide {player}", "Done.")
    game.answer("start", "We are ready.")
    game.answer("talk", "Isaac, what do you wear here?")
    game.answer("talk", "Juan, how often do you come here?")
    game.answer("talk", "Anne, what can you see from the window?")
    convict_anne(game)

    assert [turn["player"] for turn in game.all("turn")] == ["Maria", "Isaac", "Juan", "Anne"]
    assert game.all("round_end")[0]["points"] == {"Juan": 2, "Maria": 1, "Isaac": 1, "Anne": 0}
    assert [clock["running"] for clock in game.all("clock")] == [True, False]
    assert not game.all("card")


def test_from_launch_to_the_first_card_with_no_keyboard(launch):
    game = launch()
    for name in ("Maria", "Peter", "Lucy"):
        game.answer("name", f"My name is {name}.")
        game.answer("name_check", "Yes.")
    game.answer("name", "That's everyone.")
    game.answer("setup", "Ready.")
    game.reaches("show Maria")
    covered = len(list(game.pictures.iterdir()))
    game.answer("show Maria", "Show me.")

    game.reaches("hide Maria")
    assert "We have Maria, Peter and Lucy." in game.said
    assert wait_for(lambda: len(list(game.pictures.iterdir())) > covered)
