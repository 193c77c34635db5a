from dataclasses import replace
from itertools import combinations
from string import Formatter

import numpy as np
import pytest
import segno
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.lib.stride_tricks import sliding_window_view
from PIL import ImageStat

from gamemaster.dialogue.scene import Cover, Notice, Result, Scene, Seats, Turn, Votes
from gamemaster.errors import UserError
from gamemaster.game.pieces import Card, Location
from gamemaster.game.points import Ending, Ruling
from gamemaster.languages import Language, languages, load_language
from gamemaster.screen.picture import draw, fits, lay_out, usually_monochrome
from tests.screen.scenes import ADDRESS, CARD, ENGLISH, FAMILY, SIZES, built_in_decks, every_view

LONG_NAME = "Wolfeschlegelsteinhausen"
CROWD = [LONG_NAME, "W" * 40, "小明", "Zoë", "[b]{0}%s", *(f"Cousin {letter}" for letter in "ABCDEFG")]
DECK = built_in_decks("en")[0]

each_size = pytest.mark.parametrize("size", SIZES, ids=str)
each_language = pytest.mark.parametrize("code", languages())


def laid_out(scene, size, code="en"):
    """Every layout in these tests is checked: all text is whole, inside the picture and clear of the rest."""
    canvas = lay_out(scene, size, load_language(code), colour=not usually_monochrome(size))
    for writing in canvas.writings:
        assert squeezed(*writing.lines) == squeezed(writing.text)
    inked = [(box, each.text) for each in canvas.writings for box in each.boxes if box.width and box.height]
    for box, text in inked:
        assert 0 <= box.left <= box.right <= size[0], text
        assert 0 <= box.top <= box.bottom <= size[1], text
    for (one, text), (other, other_text) in combinations(inked, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        assert across <= 0 or down <= 0, (text, other_text)
    return canvas


def squeezed(*texts):
    return "".join("".join(texts).split())


def written(scene, size, code="en", pages=1):
    canvases = [laid_out(replace(scene, page=page), size, code) for page in range(pages)]
    return squeezed(*(writing.text for canvas in canvases for writing in canvas.writings))


def colour_of(canvas):
    return [mean / 255 for mean in ImageStat.Stat(canvas.image.convert("RGB")).mean]


def brightness(canvas):
    return ImageStat.Stat(canvas.image.convert("L")).mean[0] / 255


@each_size
@each_language
def test_every_built_in_card_is_whole_legible_and_as_bright_as_the_spys(size, code):
    locations = [location for deck in built_in_decks(code) for location in deck]
    spy = every_view(FAMILY, locations, code)["spy"]
    glow = colour_of(laid_out(spy, size, code))
    for location in locations:
        for role in (*location.roles, None):
            canvas = laid_out(replace(spy, view=Card("Juan", location.name, role)), size, code)
            assert {location.name, role} - {None} <= {each.text for each in canvas.writings}
            assert all(each.lettering.legible for each in canvas.writings), (location.name, role)
            assert colour_of(canvas) == pytest.approx(glow, abs=0.02)


@pytest.mark.parametrize("size", [*SIZES, (64, 128), (240, 320)], ids=str)
def test_the_lightest_and_the_heaviest_cards_glow_alike(size):
    cards = [
        Card("Al", None, None),
        Card(LONG_NAME, None, None),
        Card("Al", "I", "i"),
        Card("Al", "Zoo", None),
        Card("W" * 40, "M" * 40, "W" * 40),
        Card("小明", "警察署警察", "警察署警察警察"),
    ]
    scene = Scene(Notice(), hint="Say “done”")
    glows = [brightness(laid_out(replace(scene, view=card), size)) for card in cards]
    assert max(glows) - min(glows) < 0.02


@each_size
@each_language
def test_the_spys_card_is_laid_out_like_any_other(size, code):
    def middles(card):
        writings = laid_out(Scene(card, hint="done"), size, code).writings
        return [(each.boxes[0].top + each.boxes[-1].bottom) / 2 for each in writings]

    place = built_in_decks(code)[0][0]
    spy = middles(Card("Al", None, None))
    for role in (place.roles[0], None):
        assert middles(Card("Al", place.name, role)) == pytest.approx(spy, abs=size[1] / 25)


@each_language
def test_the_spy_has_about_as_much_to_read(code):
    spy = len(written(Scene(Card("Al", None, None)), (240, 240), code))
    cards = [Card("Al", place.name, place.roles[0]) for place in built_in_decks(code)[0]]
    lengths = [len(written(Scene(card), (240, 240), code)) for card in cards]
    assert spy == pytest.approx(sum(lengths) / len(lengths), rel=0.2)


@pytest.mark.parametrize("size", [*SIZES, (64, 128)], ids=str)
@each_language
def test_twelve_players_with_long_names_are_all_shown_in_every_view(size, code):
    deck = built_in_decks(code)[0]
    scenes = every_view(CROWD, deck, code, spies=2)
    expected = {
        "seats": CROWD,
        "cover": CROWD[1:2],
        "turn": CROWD[:2],
        "notice": CROWD[:1],
        "locations": [location.name for location in deck],
        "result": [*CROWD, deck[1].name],
        "standings": CROWD,
    }
    for name, scene in scenes.items():
        text = written(scene, size, code, pages=15 if min(size) < 100 else 4)
        assert [each for each in expected.get(name, []) if squeezed(each) not in text] == [], name
        laid_out(replace(scene, caption="A long line. " * 20, unspoken=True), size, code)


@each_size
@each_language
def test_an_ordinary_table_is_legible_in_every_view(size, code):
    for name, scene in every_view(FAMILY, built_in_decks(code)[0], code).items():
        for writing in laid_out(scene, size, code).writings:
            assert writing.lettering.legible, (name, writing.text)
            assert not writing.lettering.typeface.missing(writing.text), (name, writing.text)


@pytest.mark.parametrize("size", [*SIZES, (64, 128)], ids=str)
@each_language
def test_every_hint_is_shown_whole_on_the_first_page(size, code):
    for _, hint in load_language(code).data("said")["screen"].values():
        assert squeezed(hint) in written(Scene(Seats(tuple(FAMILY)), hint=hint), size, code)


@each_size
def test_the_seats_open_at_the_newest_name(size):
    for count, newest in enumerate(CROWD, start=1):
        assert squeezed(newest) in written(Scene(Seats(tuple(CROWD[:count])), hint="Say your name"), size)


def test_a_chinese_question_shrinks_before_it_breaks_inside_a_word():
    canvas = laid_out(every_view(["小明", "王芳", "奶奶"], DECK, "zh")["votes"], (800, 480), "zh")
    assert ("小明是间谍吗？",) in [each.lines for each in canvas.writings]


@each_size
def test_a_poll_stays_on_the_page_of_the_player_who_is_asked(size):
    for asked, player in enumerate(CROWD):
        votes = tuple((voter, True if seat < asked else None) for seat, voter in enumerate(CROWD))
        assert squeezed(player) in written(Scene(Votes("Anne", votes), hint="Yes or no"), size)


@each_size
def test_the_clock_is_over_a_fifth_of_the_height_and_an_hour_fits(size):
    clock = next(w for w in laid_out(every_view(FAMILY, DECK)["turn"], size).writings if w.text == "3:58")
    assert clock.boxes[0].height > size[1] / 5
    assert "120:00" in written(Scene(Turn("Anne", None), clock=7200), size)


@pytest.mark.parametrize("size", [*SIZES, (64, 128), (480, 800)], ids=str)
@each_language
def test_every_location_comes_round_unasked_and_the_clock_is_never_gone_for_long(size, code):
    scene = every_view(FAMILY, built_in_decks(code)[0], code)["turn"]
    canvases = [laid_out(replace(scene, page=page), size, code) for page in range(8)]
    pages = [squeezed(*(each.text for each in canvas.writings)) for canvas in canvases]
    assert [name for name in scene.locations if squeezed(name) not in "".join(pages)] == []
    assert all("3:58" in page for page in pages[:: 2 if min(size) < 100 else 1])


@pytest.mark.parametrize("size", [*SIZES, (64, 128)], ids=str)
def test_a_gain_follows_its_score_in_brackets(size):
    ruling = Ruling(Ending.GUESS, ("Anne",), "Zoo", {"Anne": 4}, spies_won=True)
    scene = Scene(Result(ruling, (("Anne", 4), ("Juan", 0))))
    canvases = [laid_out(replace(scene, page=page), size) for page in range(2)]
    boxes = {each.text: each.boxes[0] for canvas in canvases for each in canvas.writings}
    assert boxes["Anne"].right < boxes["4"].left < boxes["4"].right < boxes["(+4)"].left


@pytest.mark.parametrize("size", SIZES[1:], ids=str)
@pytest.mark.parametrize("view", ["card", "locations"])
def test_a_colour_screen_draws_the_picture(size, view):
    scene = every_view(FAMILY, DECK)[view]
    other = replace(scene, pictures={**scene.pictures, DECK[1].name: "🏰"})
    assert draw(scene, size, ENGLISH) != draw(other, size, ENGLISH)


@each_size
def test_a_picture_in_a_name_is_not_written_as_well(size):
    for scene in every_view(FAMILY, [DECK[0], Location("Castle 🏰", roles=("King",), picture="🏰")]).values():
        assert "🏰" not in written(scene, size, pages=2)


@pytest.mark.parametrize("picture", ["⬜", "⬛", "🟥", "🟦", "👩🏽‍🚀", "🇫🇷", None])
def test_any_picture_or_none_glows_like_the_spys(picture):
    deck = [DECK[0], Location("Zoo", roles=("Vet",), picture=picture)]
    card, spy = (laid_out(every_view(FAMILY, deck)[view], (320, 240)) for view in ("card", "spy"))
    assert colour_of(card) == pytest.approx(colour_of(spy), abs=0.02)


@pytest.mark.parametrize("size", [*SIZES, (64, 128), (240, 320)], ids=str)
@pytest.mark.parametrize("view", ["cover", "seats"])
def test_the_address_is_shown_in_writing_and_as_a_whole_code(size, view):
    scene = replace(every_view(FAMILY, DECK)[view], address=ADDRESS)
    text = written(scene, size, pages=3)
    assert ADDRESS.removeprefix("http://") in text
    assert ("Juan" if view == "cover" else "Isaac") in text
    lit = np.asarray(laid_out(replace(scene, page=1), size).image.convert("L")) > 200
    code = np.array(list(segno.make_qr(ADDRESS, error="L").matrix_iter(border=1))) == 0
    # The code's top edge is the first long run of light.
    top, left = np.argwhere(sliding_window_view(lit, 2 * len(code), axis=1).all(axis=2))[0]
    zooms = [(zoom, margin) for zoom in range(2, 12) for margin in (0, zoom)]
    samples = (lit[top + margin :: zoom, left + margin :: zoom] for zoom, margin in zooms)
    assert any(np.array_equal(each[: len(code), : len(code)], code) for each in samples)


@each_size
def test_a_line_that_could_not_be_spoken_is_shown_to_its_last_word(size):
    words = [f"word{number}" for number in range(40)]
    scene = Scene(Cover("Anne"), hint="Say “show me”", caption=" ".join(words), unspoken=True)
    text = written(scene, size, pages=10)
    assert all(word in text for word in words)


def test_a_chinese_name_is_drawn_in_an_english_game():
    first, second = (draw(Scene(Cover(name)), (240, 240), ENGLISH) for name in ("小明", "王芳"))
    assert first != second  # two rows of "missing" boxes would be equal


def test_a_language_without_its_font_says_how_to_install_it(tmp_path):
    (tmp_path / "shown.toml").write_text(
        '[font]\nfile = "absent.ttc"\ninstall = "apt install it"\nsmallest = 9'
    )
    with pytest.raises(UserError, match=r"absent\.ttc.*apt install it"):
        draw(CARD, (240, 240), Language(tmp_path))


@each_language
def test_every_language_has_every_label_with_the_same_blanks(code):
    def blanks(language):
        labels = language.data("shown")["labels"]
        return {key: {part[1] for part in Formatter().parse(text)} - {None} for key, text in labels.items()}

    assert blanks(load_language(code)) == blanks(ENGLISH)


def test_fits_refuses_what_could_not_be_read():
    wordy = "The Very Long Corridor Behind the Old Municipal Swimming Baths and Library Annexe"
    assert fits(Location("Beach", roles=("Lifeguard",)), (128, 64), ENGLISH)
    assert not fits(Location(wordy), (128, 64), ENGLISH)
    assert not fits(Location("Beach", roles=("Surfer", wordy)), (128, 64), ENGLISH)
    assert not fits(Location("Beach 🏖"), (800, 480), ENGLISH)
    assert fits(Location(wordy), (800, 480), ENGLISH)


@settings(max_examples=25)
@given(
    players=st.lists(st.text(min_size=1, max_size=40), min_size=3, max_size=5, unique=True),
    size=st.tuples(st.integers(128, 700), st.integers(64, 300)),
    upright=st.booleans(),
    unspoken=st.booleans(),
)
def test_any_names_can_be_drawn_at_any_size(players, size, upright, unspoken):
    size = size[::-1] if upright else size
    for scene in every_view(players, DECK[:3]).values():
        scene = replace(scene, caption=players[0], unspoken=unspoken)
        assert draw(scene, size, ENGLISH, colour=not usually_monochrome(size)).size == size
