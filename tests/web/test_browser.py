"""The pages in Debian's Chromium, against `gamemaster simulate`, driven by what a user can see."""

import io
import json
import re
from contextlib import suppress

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import Error, expect

from gamemaster.screen.labels import Labels
from gamemaster.web.scenes import card_json
from scripts.web_table import (
    PATIENCE,
    PHONE,
    TABLET,
    RunningGame,
    chromium,
    device,
    pressing_the_card,
    sit,
    tap,
)
from tests.screen.scenes import ENGLISH, FAMILY, built_in_decks, every_view

MARKUP = "<img><script>alert(1)</script>"
SEED = 1  # the spy is Anne, and then Juan

expect.set_options(timeout=PATIENCE * 1000)
each_size = pytest.mark.parametrize("size", [PHONE, TABLET], ids=str)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_device(browser):
    """No page may raise an error, or ask for anything but the game's own files."""
    errors, requests = [], []

    def open_page(size, **options):
        page = device(browser, size, **options)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert errors == []
    assert all(url.startswith("http://127.0.0.1:") for url in requests)


def shows(page, heading):
    expect(page.get_by_role("heading", name=heading)).to_be_visible()


def read_card(page):
    """The location, or "The spy". It is on the page only while it is pressed."""
    with pressing_the_card(page):
        place = page.get_by_role("definition").first.inner_text()
    expect(page.get_by_role("definition")).to_have_count(0)
    return place


def read_card_on_the_table(tablet, player):
    shows(tablet, player)
    tap(tablet, "Show me")
    place = tablet.get_by_role("definition").first.inner_text()
    tap(tablet, "Done")
    return place


def assert_fits(page):
    """Nothing sticks out sideways, and every button is large enough for a thumb."""
    boxes = page.evaluate(
        """[...document.querySelectorAll("button, h1, li")].filter((each) => each.checkVisibility())
           .map((each) => [each.tagName, each.getBoundingClientRect().toJSON()])"""
    )
    assert all(0 <= box["left"] < box["right"] <= page.viewport_size["width"] for _, box in boxes)
    assert all(min(box["width"], box["height"]) >= 44 for tag, box in boxes if tag == "BUTTON")


@each_size
def test_a_whole_game_with_two_phones_the_table_and_a_player_with_neither(new_device, tmp_path, size):
    with RunningGame("--seed", SEED, "--save", tmp_path) as game:
        tablet = new_device(size)
        tablet.goto(game.url)
        tap(tablet, "Be the table's screen")
        tap(tablet, "Set up")
        for number, name in enumerate(("Maria", "Anne", "maria"), start=1):
            tablet.get_by_label(f"Player {number}", exact=True).fill(name)
        tablet.get_by_label("Rounds").fill("2")
        tablet.get_by_label("Minutes").fill("4")
        tablet.get_by_label("Deck").select_option("family")
        tap(tablet, "Save")
        expect(tablet.get_by_role("alert")).to_have_text("maria is there twice.")
        tablet.get_by_label("Player 3", exact=True).fill("Juan")
        tap(tablet, "Move player 3 up")
        assert_fits(tablet)
        tap(tablet, "Save")
        expect(tablet.get_by_role("listitem")).to_have_text(["Maria", "Juan", "Anne"])
        maria, juan = (sit(game, new_device(size), player) for player in ("Maria", "Juan"))
        tap(tablet, "Ready")

        # Round 1: Anne is the spy, and is caught by tap.
        place = read_card(juan)
        assert (read_card(maria), read_card_on_the_table(tablet, "Anne")) == (place, "The spy")
        tap(maria, "Ready")
        game.prompted("talk")
        game.say("+30", "Juan, a question")
        tap(juan, "Volcano")
        juan.reload()
        expect(juan.get_by_role("button", pressed=True)).to_have_text(re.compile("Volcano"))
        for page in (tablet, maria, juan):
            shows(page, "Juan asks")
            expect(page.get_by_role("timer")).to_have_text("3:30")
            assert_fits(page)
        expect(maria.get_by_role("button", pressed=True)).to_have_count(0)

        game.restart()
        game.prompted("paused")
        for page in (tablet, maria, juan):
            shows(page, "Paused")
        assert read_card(juan) == place
        tap(tablet, "Resume")
        tap(maria, "Accuse")
        tap(maria, "Anne")
        shows(tablet, "Is Anne the spy?")
        tap(juan, "Yes")
        game.prompted("reveal")
        assert_fits(tablet)
        tap(tablet, "Yes")
        assert game.wait_for(event="round_end")["points"] == {"Maria": 2, "Juan": 1, "Anne": 0}
        shows(tablet, "The spy loses")
        tap(tablet, "Ready")

        # Round 2: Juan is the spy, and guesses by tap.
        place = read_card(maria)
        assert (read_card(juan), read_card_on_the_table(tablet, "Anne")) == ("The spy", place)
        expect(juan.get_by_role("button", pressed=True)).to_have_count(0)
        tap(tablet, "Ready")
        tap(juan, "I'm the spy")
        tap(juan, "Yes")
        shows(juan, "Where are we?")
        tap(juan, place)
        tap(juan, "Yes")
        assert game.wait_for(event="game_end")["scores"] == {"Maria": 2, "Juan": 5, "Anne": 0}
        for page in (tablet, maria, juan):
            shows(page, "Juan wins!")
        assert game.process.wait(PATIENCE) == 0
        assert game.process.stderr.read().count("\n") < 25  # the address and its code


def test_a_wrong_key_another_seats_token_and_a_name_with_markup(new_device, tmp_path):
    (tmp_path / "deck.txt").write_text("<b>Cove</b>: <i>Crab</i>\n<u>Mill</u>: <i>Cat</i>")
    options = (
        "--players",
        f"Maria,Juan,{MARKUP}",
        "--deck",
        tmp_path / "deck.txt",
        "--rounds",
        1,
    )
    with RunningGame(*options, "--save", tmp_path / "save") as game:
        phone, other = sit(game, new_device(PHONE), MARKUP), new_device(TABLET)
        with pressing_the_card(phone):
            expect(phone.locator(".card")).to_contain_text(MARKUP)
            expect(phone.get_by_role("button", name="<b>Cove</b>")).to_be_attached()
            expect(phone.locator("img, body script, i, u, main b")).to_have_count(0)

        stranger = new_device(TABLET)
        with stranger.expect_response(game.url[:-1]) as refusal, suppress(Error):  # it may show an error page
            stranger.goto(game.url[:-1])
        assert refusal.value.status == 404

        sit(game, other, "Juan")
        token = phone.evaluate("localStorage.token").strip('"')
        tap(other, "Menu")
        tap(other, MARKUP)
        shows(other, "Say “yes” aloud")
        game.say("no")
        with pressing_the_card(other):
            expect(other.locator(".card")).to_contain_text("Juan")
        kept = "".join(path.read_text() for path in (tmp_path / "save").glob("*.json"))
        assert token not in kept + str(game.events)


def test_in_mandarin_a_page_comes_back_after_silence_and_leaves_no_card_open(new_device):
    with RunningGame("--language", "zh", "--players", "小明,王芳,奶奶") as game:
        tablet, links = new_device(TABLET), []
        tablet.clock.install()
        tablet.route_web_socket("**/socket", lambda link: links.append(link.connect_to_server()))
        tablet.goto(game.url)
        tap(tablet, "用作桌上的屏幕")
        tap(tablet, "给我看")
        expect(tablet.get_by_role("definition")).to_have_count(2)
        expect(tablet.locator("html")).to_have_attribute("lang", "zh")

        links[0].on_message(lambda _: None)  # lost Wi-Fi closes nothing: messages just stop
        game.say("好了")
        tablet.clock.pause_at(tablet.evaluate("Date.now()") / 1000 + 6)
        expect(tablet.get_by_role("alert")).to_have_text("正在连接主持人……")
        expect(tablet.get_by_role("definition")).to_have_count(0)
        tablet.clock.resume()
        shows(tablet, "王芳")
        expect(tablet.get_by_role("alert")).to_be_empty()


def test_a_tap_that_was_meant_for_the_buttons_before_casts_no_vote(new_device):
    with RunningGame("--players", "Maria,Juan,Anne") as game:
        juan = new_device(PHONE)
        juan.clock.install()
        sit(game, juan, "Juan")
        game.say(*["show me", "done"] * 3, "ready")
        expect(juan.get_by_role("button", name="Accuse")).to_be_enabled()
        juan.clock.pause_at(juan.evaluate("Date.now()") / 1000 + 2)
        game.say("I accuse Anne", "Maria")
        juan.get_by_role("button", name="Yes", exact=True).tap(force=True)
        juan.clock.resume()
        tap(juan, "No")
        game.prompted("vote", "Juan")
        assert game.wait_for(event="heard")["intent"] == "no"


def test_in_a_round_a_page_asks_to_stay_awake_with_or_without_the_wake_lock(new_device):
    with RunningGame("--players", "Maria,Juan,Anne") as game:
        page = new_device(PHONE)
        page.add_init_script(
            """if (location.hash) navigator.wakeLock.request = async (kind) => void (document.body.id = kind);
               else delete Navigator.prototype.wakeLock;"""  # as on plain HTTP, away from loopback
        )
        page.goto(game.url)
        expect(page.locator("video")).to_have_js_property("readyState", 4)
        expect(page.locator("video")).to_have_js_property("paused", False)
        page.goto(f"{game.url}#table")
        page.reload()
        expect(page.locator("body")).to_have_id("screen")


@each_size
def test_cards_on_the_tables_page_glow_alike(new_device, serve, size):
    served, deck = serve(), built_in_decks("en")[0]
    spy = every_view(FAMILY, deck)["spy"]
    cards = [card_json(spy, spy.view, Labels(ENGLISH))]
    for picture, place, role in [
        ("⬜", "Hot Air Balloon", "Weather Watcher"),
        ("⬛", "I", "i"),
        ("🟦", "W" * 40, "M" * 40),
    ]:
        cards.append(
            {"player": "Al", "picture": picture, "facts": [["Location", place], ["Your role", role]]}
        )
    page = new_device(size)
    page.goto(f"{served.web.url}#table")
    show, frame, glows = served.inbox.get(timeout=PATIENCE).show, served.tablet().frame, []
    for card in cards:
        show(json.dumps(frame | {"view": {"kind": "card", "card": card}}))
        expect(page.get_by_role("definition").first).to_have_text(card["facts"][0][1])
        glows.append([mean / 255 for mean in ImageStat.Stat(Image.open(io.BytesIO(page.screenshot()))).mean])
    assert all(glow == pytest.approx(glows[0], abs=0.01) for glow in glows), glows
