"""Whole games through PortAudio and Vosk, with the loudspeaker bleeding into the microphone at -6 dB."""

from tests.live.kitchen import wait_for
from tests.sitting import FOUR


def test_the_rulebook_example(launch):
    evening = launch("--players", FOUR, "--rounds", "1", "--seed", "1")  # Anne is the spy
    for player in FOUR.split(","):
        evening.answer(f"show {player}", "Show me.")
        evening.answer(f"hide {player}", "Done.")
    evening.answer("start", "We are ready.")
    evening.answer("talk", "Isaac, what do you wear here?")
    evening.answer("talk", "Juan, how often do you come here?")
    evening.answer("talk", "Anne, what can you see from the window?")
    evening.answer("talk", "I accuse Anne.")
    if evening.prompt == "suspect":
        evening.answer("suspect", "Anne.")
    evening.answer("accuser", "Juan.")
    evening.answer("vote Maria", "Yes.")
    evening.answer("vote Isaac", "I agree.")
    evening.answer("reveal", "Yes.")

    assert [turn["player"] for turn in evening.all("turn")] == ["Maria", "Isaac", "Juan", "Anne"]
    assert evening.all("round_end")[0]["points"] == {"Juan": 2, "Maria": 1, "Isaac": 1, "Anne": 0}
    assert [clock["running"] for clock in evening.all("clock")] == [True, False]
    assert not evening.all("card")


def test_from_launch_to_the_first_card_with_no_keyboard(launch):
    evening = launch()
    for name in ("Jessica", "Peter", "Lucy"):
        evening.answer("name", f"My name is {name}.")
        evening.answer("name_check", "Yes.")
    evening.answer("name", "That's everyone.")
    evening.answer("setup", "Ready.")
    evening.reaches("show Jessica")
    covered = len(list(evening.pictures.iterdir()))
    evening.answer("show Jessica", "Show me.")

    assert evening.prompt == "hide Jessica"
    assert "We have Jessica, Peter and Lucy." in evening.said
    assert wait_for(lambda: len(list(evening.pictures.iterdir())) > covered)
