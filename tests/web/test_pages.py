"""What each page may do."""

import time
from string import Formatter

import pytest

from gamemaster.game.pieces import Card
from gamemaster.languages import languages, load_language
from gamemaster.table.loop import Table
from gamemaster.web.pages import ABSENCE_SECONDS

FORM = {"players": ["Al", "Bo", "Cy"], "deck": None, "rounds": "2", "minutes": "4"}


def lines_said(served, action):
    before = len(served.events)
    action()
    return [event["text"] for event in served.events[before:] if event["event"] == "say"]


def test_a_seat_is_given_only_on_a_spoken_yes(serve):
    served = serve()
    phone = served.visit()
    phone.send("sit", player="Juan")
    assert (served.prompt, phone.frame["asking"]) == ("pair Juan", True)
    phone.send("tap", offer=0, intent="yes")
    served.say("no")
    assert (phone.frame["seat"], phone.frame["asking"], "card" in phone.frame) == (None, False, False)


def test_a_taken_seat_moves_only_on_a_spoken_yes_and_the_old_phone_loses_it(serve):
    served = serve()
    old, new = served.seat("Juan"), served.visit()
    assert {"player": "Juan", "taken": True} in new.frame["seats"]
    new.send("sit", player="Juan")
    assert (old.frame["seat"], new.frame["seat"]) == ("Juan", None)
    served.say("yes")
    assert (old.frame["seat"], new.frame["seat"], "card" in old.frame) == (None, "Juan", False)


def test_phones_that_ask_together_are_checked_in_turn(serve):
    served = serve()
    first, second = served.visit(), served.visit()
    first.send("sit", player="Juan")
    second.send("sit", player="Anne")
    assert (served.prompt, second.frame["waiting"]) == ("pair Juan", True)
    served.say("yes")
    assert (first.frame["seat"], second.frame["seat"], served.prompt) == ("Juan", None, "pair Anne")
    served.say("yes")
    assert (second.frame["seat"], served.prompt) == ("Anne", "show Maria")


def test_the_first_phone_waits_for_a_line_to_end_and_the_next_does_not(serve, monkeypatch):
    served = serve()
    monkeypatch.setattr(Table, "idle", False)
    for player in ("Juan", "Anne"):
        served.visit().send("sit", player=player)
    assert served.prompt == "show Maria"
    served.web.pages.seat_next(served.table.state, served.table.notice, speaking=False)
    served.say("yes")
    assert served.prompt == "pair Anne"


def test_a_phone_waits_while_a_card_is_open_or_a_yes_would_be_a_vote(serve):
    served = serve()
    phone = served.visit()
    served.say("show me")
    phone.send("sit", player="Juan")
    assert (served.prompt, phone.frame["waiting"]) == ("hide Maria", True)
    phone.send("sit", player=None)
    served.say("done")
    served.start()
    served.say("I accuse Anne", "Maria")
    phone.send("sit", player="Juan")
    served.say("yes")
    assert (served.prompt, phone.frame["seat"]) == ("vote Juan", None)
    served.say("no")
    assert served.prompt == "pair Juan"


def test_a_token_opens_its_own_seat_and_no_other(serve):
    served = serve()
    juan, _ = served.seat("Juan"), served.seat("Anne")
    again = served.visit(juan.token)
    again.send("sit", player="Anne")
    assert again.frame["card"]["player"] == "Juan"
    assert served.visit(served.table.state.phones["Anne"][:32]).frame["seat"] is None


def test_a_page_without_a_seat_or_the_cards_changes_nothing(serve):
    served = serve()
    served.start()
    before = served.table.state
    for page in (served.visit(), served.visit(table=True)):
        page.send("tap", offer=0, intent="accuse", value="Anne")
        page.send("press", offer=0)
        page.send("look")
        page.send("sit", player="Nobody")
        page.send("form", **FORM)
    assert served.table.state == before


def test_a_table_with_phones_is_dealt_at_once(serve):
    served = serve("Al,Bo,Cy")
    for phone in reversed([served.seat(player) for player in ("Al", "Bo", "Cy")]):
        phone.send("look")
    assert served.prompt == "start"


def test_votes_that_cross_both_count_and_a_late_tap_does_not_answer_the_next_question(serve):
    served = serve()
    maria, isaac, juan = (served.seat(player) for player in ("Maria", "Isaac", "Juan"))
    served.start()
    maria.tap("accuse", "Anne")
    offers = [(phone, phone.frame["offer"]) for phone in (isaac, juan, juan, isaac)]
    for phone, offer in offers:
        phone.send("tap", offer=offer, intent="yes")
    assert served.prompt == "reveal"


def test_a_phone_says_to_look_and_then_to_wait_and_never_to_pass_it_on(serve):
    served = serve()
    juan = served.seat("Juan")
    assert (served.prompt, juan.frame["view"]["title"]) == ("show Maria", "Look at your card")
    juan.send("look")
    waiting = {"kind": "notice", "title": "Waiting for the others"}
    assert (juan.frame["view"], juan.frame["setup"]) == (waiting, None)
    served.say("show me")
    assert juan.frame["view"] == waiting


def offered(page):
    return {each["label"] or each["intent"]: each["values"] for each in page.frame["actions"]}


def test_a_player_without_a_phone_can_answer_on_the_tables_page(serve):
    served = serve()
    tablet, watcher = served.tablet(), served.tablet()
    served.start()
    served.say("I accuse")
    for player in ("Anne", "Maria"):
        assert offered(tablet) == {"player": ["Maria", "Isaac", "Juan", "Anne"], "Cancel": []}
        tablet.tap("player", player)
    tablet.tap("no")
    assert list(offered(tablet)) == ["Carry on"]
    tablet.tap("ready")
    served.say("+600")
    tablet.press()
    assert (served.prompt, offered(tablet)) == ("ballot Maria", {"player": ["Isaac", "Juan", "Anne"]})
    assert offered(watcher) == {}


def test_the_tables_page_can_tap_only_what_it_was_offered_and_cannot_give_a_seat(serve):
    served = serve()
    tablet, phone = served.tablet(), served.visit()
    served.start()
    for intent, value in [("end_game", None), ("accuse", "Anne"), ("player", "Nobody")]:
        tablet.tap(intent, value)
        assert served.prompt == "talk"
    phone.send("sit", player="Juan")
    tablet.tap("yes")
    tablet.press()
    tablet.press()
    served.say("+5")
    assert (served.prompt, offered(tablet), phone.frame["seat"]) == ("pair Juan", {}, None)


def test_a_second_tap_on_the_table_does_not_hide_the_card_or_show_the_next(serve):
    served = serve()
    tablet = served.tablet()
    for prompt in ("hide Maria", "show Isaac"):
        offer = tablet.frame["offer"]
        tablet.send("press", offer=offer)
        tablet.send("press", offer=offer)
        assert served.prompt == prompt


def test_taking_the_cards_over_is_announced_and_hides_the_open_one(serve):
    served = serve()
    first, second = served.tablet(), served.tablet()
    first.press()
    assert (first.frame["view"]["kind"], second.frame["view"]["kind"]) == ("card", "cover")
    assert lines_said(served, lambda: second.send("takecards"))
    assert (first.frame["cards"], second.frame["cards"], served.prompt) == (False, True, "show Maria")
    assert '"facts"' not in "".join(second.received)


def test_the_cards_outlast_a_reload_and_go_back_to_the_screen_after_an_absence(serve):
    served = serve()
    tablet = served.tablet()
    tablet.leave()
    assert not lines_said(served, lambda: served.visit(tablet.token, table=True).leave())
    served.say("show me")
    later = time.monotonic() + ABSENCE_SECONDS + 1
    assert lines_said(
        served, lambda: served.web.pages.refresh(served.table.state, later, served.table.notice)
    )
    assert not any(isinstance(scene.view, Card) for scene in served.screen)
    served.say("", "show me")
    assert served.screen[-1].view.player == "Maria"
    assert isinstance(served.screen[-1].view, Card)


def test_the_form_sets_up_the_game_and_keeps_how_a_name_sounds(serve):
    served = serve(None)
    page = served.visit()
    page.send("form", **FORM | {"players": [" Xi=she ", "", "Bo", "Cy"]})
    page.send("form", **FORM | {"players": ["Cy", "Xi", "Bo"], "deck": "legends", "minutes": "2,5"})
    game = served.table.state.game
    assert [(player.name, player.spoken) for player in game.players] == [
        ("Cy", "Cy"),
        ("Xi", "she"),
        ("Bo", "Bo"),
    ]
    assert (game.rules.rounds, game.rules.minutes, page.frame["setup"]["deck"]) == (2, 2.5, "legends")
    served.say("ready", "show me")
    assert page.frame["setup"] is None


def test_the_first_deal_can_be_set_up_afresh_until_someone_looks(serve):
    served = serve()
    juan, seed = served.seat("Juan"), served.table.state.game.seed
    juan.send("form", **FORM | {"players": ["Juan", "Bo", "Cy"]})
    assert (served.prompt, juan.frame["seat"], juan.frame["card"]) == ("setup", "Juan", None)
    assert served.table.state.game.seed != seed
    juan.tap("ready")
    juan.send("look")
    juan.send("form", **FORM)
    assert (served.prompt, juan.frame["setup"]) == ("show Bo", None)


def test_a_mistake_in_the_form_is_named_and_changes_nothing(serve):
    served = serve(None)
    page, before = served.visit(), served.table.state
    for mistake, named in [
        *[({"players": names}, "3 to 12 players") for names in (["Al", "Bo", " "], list("ABCDEFGHIJKLM"))],
        *[
            ({"players": ["Al", name, "Cy"]}, "Player 2")
            for name in ("?!", "x" * 41, "Bo, Di", "B\x07o", "=x")
        ],
        ({"players": ["Zoë", "Bo", "zoe"]}, "zoe is there twice"),
        ({"deck": "/etc"}, "deck"),
        *[({"rounds": rounds}, "1 to 30 rounds") for rounds in ("0", "31", "1.5", "", "inf", "nan")],
        *[({"minutes": minutes}, "minutes") for minutes in ("0", "-1", "601", "nan", "soon")],
    ]:
        page.send("form", **FORM | mistake)
        assert named in page.frame["problem"], mistake
    assert served.table.state == before


@pytest.mark.parametrize("code", languages())
def test_every_language_has_every_word_with_the_same_blanks(code):
    def blanks(language):
        parts = load_language(language).data("web").items()
        texts = {(part, key): text for part, words in parts for key, text in words.items()}
        return {key: {piece[1] for piece in Formatter().parse(text)} - {None} for key, text in texts.items()}

    assert blanks(code) == blanks("en")
