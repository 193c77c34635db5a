"""The same deck, however it was saved or typed; and a message where a file could mean two things."""

from pathlib import Path

import pytest

from gamemaster.decks.checker import repeats
from gamemaster.decks.files import read_bytes, read_file
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location

SAMPLES = sorted(Path(__file__).with_name("samples").iterdir())
SAMPLE_DECK = (
    Location("Windmill", roles=("Miller", "Sail Mender", "Mouse")),
    Location("Crêpe Stall", roles=("Cook", "Customer")),
    Location("Tram"),
    Location("Smuggler's Cove", roles=("Lookout", "Rower")),
    Location("Planetarium", roles=("Guide", "Pupil")),
)


def read(text, suffix=".txt"):
    return read_bytes(text.encode(), suffix)


def roles_in(text, suffix=".txt"):
    return [(location.name, *location.roles) for location in read(text, suffix).deck]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_every_sample_holds_the_same_deck_in_any_encoding_and_line_ending(sample):
    assert read_file(sample).deck == SAMPLE_DECK
    text = sample.read_text(encoding="utf-8")
    for encoding, line_end in [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]:
        assert read_bytes(text.replace("\n", line_end).encode(encoding), sample.suffix).deck == SAMPLE_DECK


@pytest.mark.parametrize(
    "name", ["茶馆", "東京タワー", "Łódź", "Beach 🏖️", "Δήλος", "Эрмитаж", "Inn ▪ Bar", "A✓", "A§¤±×"]
)
def test_one_foreign_name_in_utf_8(name):
    assert roles_in(f"Windmill\n{name}\nPlanetarium")[1] == (name,)


def test_a_windows_list_with_typographic_marks():
    data = "• Café – Paris: Garçon\n• Grandma’s Attic: Cat\n".encode("cp1252")
    assert [one.name for one in read_bytes(data, ".txt").deck] == ["Café – Paris", "Grandma's Attic"]


def test_a_chinese_spreadsheet_in_gb18030():
    data = "序号,地点,角色\n1,茶馆,老板、琴师\n2,长城,导游 游客\n".encode("gb18030")
    assert read_bytes(data, ".csv").deck == (
        Location("茶馆", roles=("老板", "琴师")),
        Location("长城", roles=("导游", "游客")),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Mill：Miller，Mouse。\nTram\nCove：Rower、Cook",
        "Mill: Miller; Mouse.\nTram:\nCove: Rower / Cook",
        "Mill:\tMiller\tMouse\nTram\nCove:\tRower, Cook,",
        "Mill - Miller, Mouse\nTram\nCove – Rower, Cook",
        "Mill (Miller, Mouse)\nTram\nCove (Rower, Cook)",
        "Our holiday\n• Mill: Miller, Mouse\n• Tram\n• Cove: Rower, Cook",
        "1.\tMill: Miller, Mouse\n2)\tTram\n3.Cove: Rower, Cook",
        "1 - Mill: Miller, Mouse\n2 - Tram\n3 - Cove: Rower, Cook",
        "-Mill: Miller, Mouse\n-Tram\n-Cove: Rower, Cook",
        "Spyfall\n=======\nMill: Miller, Mouse\nTram\nCove: Rower, Cook",
        "Location: roles\nMill: Miller, Mouse\nTram\nCove: Rower, Cook",
        "```\n# Ours\nMill: Miller, Mouse\nTram\nCove: Rower, Cook\n```",
        "\x1b[31mMill\x1b[0m: Mil\u200bler,\xa0Mouse\nTram\nCove: Rower, Cook",
        "Mill: Miller\nTram\nCove: Rower, Cook\nMILL: miller, Mouse",
        "Spyfall: our deck\nMill: Miller, and Mouse\nTram,\nCove: Rower, & Cook",
        "Our holiday\n-----\na) Mill: Miller, Mouse\nb) Tram\nCove: Rower, Cook",
        "1. **Mill**: Miller, Mouse\n2. **Tram**\n3. **Cove:** Rower, Cook",
        'Mill: [Miller, Mouse]\nTram: []\nCove: "Rower", “Cook”',
        "Mill: Miller, Mouse\u2028Tram\vCove: Rower, Cook",
        "Mill: Miller/Mouse\nTram\nCove: Rower/ Cook",
        "## Mill\n- Miller\n- Mouse\n\n## Tram\n\n## Cove\n* Rower\n* Cook",
        "# Ours\nFor the trip.\n### 1. Mill:\nMiller, Mouse\n### 2. Tram\n### 3. Cove ###\nRower\nCook",
        "# Mill\n1. Miller\n2. Mouse\n# Tram\n# Cove\n1. Rower\n2. Cook",
        "## Outdoors\n- Mill: Miller, Mouse\n- Tram\n## Seaside\n- Cove: Rower, Cook",
        '{"Mill": {"role2": "Mouse", "role1": "Miller"}, "Tram": {}, "Cove": {"roles": ["Rower", "Cook"]}}',
        '{"places": [{"title": "Mill", "roles": "Miller/Mouse"}, {"Title": "Tram"},'
        ' {"title": "Not this", "name": "Cove", "roles": ["Rower", "Cook"]}]}',
        '{"a1": {"name": "Mill", "roles": ["Miller", "Mouse"]}, "Tram": [], "Cove": ["Rower", "Cook"]}',
        '[{"name": "locations.Mill", "roles": ["locations.roles.St. Mill.Miller", "Mouse"]},'
        ' "locations.Tram", {"name": "Cove", "roles": ["locations.roles.Cove.Rower", "Cook"]}]',
        "Mill\tMiller\tMouse\nTram\nCove\tRower\tCook",
        "Location;Roles\nMill;Miller, Mouse\nTram\nCove;Rower, Cook",
        '{"Mill": ["Miller", "Mouse"], "Tram": [], "Cove": ["Rower", "Cook"]}',
        '[{"Place": "Mill", "Roles": "Miller, Mouse"}, "Tram", {"name": "Cove", "roles": "Rower, Cook"}]',
    ],
)
def test_ways_of_typing(text):
    assert roles_in(text) == [("Mill", "Miller", "Mouse"), ("Tram",), ("Cove", "Rower", "Cook")]


@pytest.mark.parametrize(
    "text",
    [
        "Mill,\nTram;\nCove",
        "Mill.\nTram.\nCove.",
        *(
            f"{bullet}{gap}Mill\n{bullet}{gap}Tram\n{bullet}{gap}Cove"
            for bullet in "▪✓➢■\uf0a7"
            for gap in " \t"
        ),
        "一、Mill\n（二）Tram\n十一．Cove",
        "## Indoors\n- Mill\n## Outdoors\n- Tram\n- Cove",
        "## Monday\n- Mill\n## Tuesday\n- Tram\n- Cove",
        "# Anna's\nMill\n# Ben's\nTram\nCove",
        "Mill\nTram\nCove\n## To do\n## Thanks",
        '{"places": ["Mill", "Tram", "Cove"]}',
        '"Mill",\n"Tram",\n"Cove"',
        "Spyfall locations\nMill\nTram\nCove",
        "Holiday places\n\nMill\nTram\nCove",
        "Our holiday\n===\nMill\nTram\nCove",
        "Mill\n---\nTram\n---\nCove",
        '["Mill", "", {"name": "Tram"}, {"name": null, "role1": ""}, "Cove"]',
    ],
)
def test_ways_of_listing_locations_alone(text):
    assert roles_in(text) == [("Mill",), ("Tram",), ("Cove",)]


@pytest.mark.parametrize(
    "text",
    [
        "Mill;Miller, Mouse\nTram\nCove;Rower, Cook",
        "Mill,Miller; Mouse\nTram\nCove,Rower; Cook",
        "Mill，Miller，Mouse\nTram\nCove，Rower，Cook",
        "sep=;\nMill;Miller;Mouse\nTram;;\nCove;Rower;Cook",
        "Game night,,\nMill,Miller,Mouse\nTram,,\nCove,Rower,Cook",
        "Ours,,\n,,\nMill,Miller,Mouse\nTram,,\nCove,Rower,Cook",
        "Ours,,,\n,Mill,Miller,Mouse\n,Tram,,\n,Cove,Rower,Cook",
        "1,Mill,Miller,Mouse\n2,Tram\n3,Cove,Rower,Cook",
        "Ours\nMade,today\n\nROLE 2,Role1,location\nMouse,Miller,Mill\n,,\n,,Tram\nCook,Rower,Cove",
        "#,Location,Roles,,Rating\n1,Mill,Miller,Mouse,good\n2,Tram\n3,Cove,Rower,Cook,dull",
        "Spyfall,a,b\nWhere,Role A,2nd role,Role notes\nMill,Miller,Mouse,fun\nTram,N/A\nCove,Rower,Cook",
        'Place,Roles (comma separated)\nMill,"Miller, Mouse"\nTram\nCove,"Rower, and Cook."',
        "Place;Who\nMill;['Miller', 'Mouse']\nTram;[]\nCove;(Rower, Cook)",
        "Location,Mill,,Tram,Cove,Remarks\nRole 1,Miller,,,Rower,fun\nRole 2,Mouse,,,Cook",
        "Spot,Role 1,Role 2\nMill,Miller,Mouse\nTram\nCove,Rower,Cook",
        "Location,1,2\nMill,Miller,Mouse\nTram,-,-\nLocation,1,2\nCove,Rower,Cook",
        "Location,Role\nMill,Miller\n,Mouse\nTram,\nCove,Rower\n,Cook",
        'Location,Roles\nMill,"Miller\nMouse"\nTram\nCove,Rower,Cook',
        "Ours\nLocation,Mill,Tram,Cove\nRoles,Miller,,Rower\n,Mouse,,Cook",
        "Mill,Tram,Cove,Location\nMiller,,Rower,Role 1\nMouse,,Cook,Role 2",
        "| Location | Roles |\n|---|---|\n| Mill | Miller, Mouse |\n| Tram | |\n| Cove | Rower, Cook |",
        "Mill: Miller, Mouse\nTram\nCove: Rower, Cook",
        "Hi, all\n|Location|Roles|\n|-|-|\n|Mill|Miller, Mouse|\n|Tram||\n|Cove|Rower, Cook|\n\nMore, later",
        "1,Mill,Miller,1\n2,Mill,Mouse,0\n3,Tram,,1\n4,Cove,Rower,0\n5,Cove,Cook,1",
        "Mill,TRUE,Miller,Mouse,Count\nTram,FALSE,,,0\nCove,TRUE,Rower,Cook,2",
    ],
)
def test_ways_of_laying_out_a_spreadsheet(text):
    assert roles_in(text, ".csv") == [("Mill", "Miller", "Mouse"), ("Tram",), ("Cove", "Rower", "Cook")]


@pytest.mark.parametrize(
    "name",
    [
        *["10 Downing Street", "7-Eleven", "#1 Diner", "10:30 Train", "'80s Disco", "St. Mary's", "B&B"],
        *[
            "Hotel (Paris)",
            "Hotel - Paris",
            "Paris, France",
            "Bar (Alsop Road)",
            "E=mc2 Lab",
            "Hiding Places",
            "Harbour Deck",
        ],
        *["[bold] Hotel", "{name}", "<b>Inn</b>", "../../etc", "**Inn**", "=SUM(A1)", "%s Room"],
    ],
)
def test_an_ordinary_name_is_left_alone(name):
    assert roles_in(f"{name}\nMill\nTram") == [(name,), ("Mill",), ("Tram",)]


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("Aeroplane (also plane, jet) (sounds like air o plane): Pilot", ".txt"),
        ("Aeroplane (Sounds like: air o plane) (AKA plane / jet): Pilot", ".txt"),
        ("Aeroplane=air o plane (also plane, jet): Pilot", ".txt"),
        ('"Aeroplane (also plane, jet) (sounds like air o plane)",Pilot', ".csv"),
        ("Sounds like,Aliases,Location,Role\nair o plane,plane; jet,Aeroplane,Pilot", ".csv"),
    ],
)
def test_other_names_and_a_spelling(text, suffix):
    assert read(text, suffix).deck == (Location("Aeroplane", "air o plane", ("plane", "jet"), ("Pilot",)),)


@pytest.mark.parametrize(
    ("text", "suffix", "message"),
    [
        ("Mill:\n- Miller\n- Mouse\nCove:\n- Rower", ".txt", "line 2: .* a location or a role"),
        ("Mill\n  Miller\nCove\n  Rower", ".txt", "line 2: .* a location or a role"),
        ("Mill:\nMiller, Mouse\nCove:\nRower, Cook", ".txt", "line 2: .* a location or a role"),
        ("Mill, Tram, Cove", ".txt", "line 1: .* one location or a list"),
        ("Mill: Miller\nCove, Rower", ".txt", "line 2: .* one location or a list"),
        ("茶馆 老板 琴师\n长城 导游 游客", ".txt", "line 1: .* one location or a list"),
        ("Mill - Miller\nCove - Rower", ".txt", "line 1: .* colon"),
        ("Mill\nStar Wars: Cantina: Band, Droid", ".txt", "line 2: .* two colons"),
        ("Location: Mill\nRoles: Miller, Mouse", ".txt", "line 1: .* a label and a location"),
        ("Mill\n: Rower", ".txt", "line 2: the location has no name"),
        ("Mill\n???", ".txt", "line 2: .* no letter or digit"),
        ("Roles\nMiller\nRower", ".csv", "line 1: .* is a heading"),
        ("Mill,Tram,Cove\nMiller,,Rower\nMouse,,", ".csv", "line 1: .* with its roles below it"),
        ("Mill,Tram,Cove\nMiller,Driver,Rower\n,,Cook", ".csv", "line 1: .* with its roles below it"),
        ("Mill,Miller\nTram,Driver\nCove;Rower", ".csv", "line 3: .* another separator"),
        ('Mill,Miller\nTram,"Driver\nCove,Rower', ".csv", "line 2: .* quotation mark"),
        ("Location,Role 1,Rol 2,Role 3\nMill,Miller,Mouse", ".csv", "line 2: .* may or may not be a role"),
        ("Ort;Rolle 1;Rolle 2\nMill;Miller;Mouse", ".csv", "line 1: .* a heading or a role"),
        ("Mill,Miller,Remarks\nCove,Rower,fun", ".csv", 'line 1: "Remarks" could be a heading or a role'),
        ("Ours,,\nMill,Miller,Mouse\nCove,Rower,Cook", ".csv", "line 1: .* a title or a location"),
        ('"Location,Role"\n"Mill,Miller"', ".csv", "line 1: each row stands in one cell"),
        ("Mill: Miller,\n  Mouse\nCove: Rower", ".txt", "line 2: .* a location or a role"),
        ("", ".json", "no locations"),
        ("Location,Crew\nMill,Miller", ".csv", "line 2: .* may or may not be a role"),
        ("Location,Place,Role\nMill,Holland,Miller", ".csv", 'line 1: exactly one column .* "Location"'),
        ("Cove,Rower,Cook\nLocation,Role 1,Role 2\nMill,Miller,Mouse", ".csv", "line 2: the header is below"),
        ("Location,Role 1,Role 2\nMill,Miller,\n,Rower,Cook", ".csv", "line 3: the location has no name"),
        ("Role 1,Role 2,Role 3\nMiller,Mouse,Cat", ".csv", 'line 1: exactly one column .* "Location"'),
        ("Location,Roles\n", ".csv", "no locations"),
        ("", ".txt", "no locations"),
        ('{"locations": [\n"Mill",]}', ".json", "line 2: this is not valid JSON"),
        ('{"Mill": [], "Mill": ["Miller"]}', ".json", '"Mill" twice'),
        ('["Mill", {"name": "Cove", "roles": [1]}]', ".json", 'location 2: "roles" must be text'),
        ('{"selected_locations": {"bank": true}}', ".json", "only the ids"),
        ('{"name": "Ours"}', ".json", "no list"),
        ('{"gamemaster_deck": 2, "locations": ["Mill"]}', ".json", "newer gamemaster"),
        ("Mill\x00\x01\x02", ".txt", "not plain text"),
        ("PK\x03\x04...", ".xlsx", "save it as CSV"),
    ],
)
def test_what_cannot_be_read_for_sure_gets_a_message(text, suffix, message):
    with pytest.raises(UserError, match=message):
        read(text, suffix)


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "3",
        "[]",
        '{"name": "Ours"}',
        '{"deck": {"x": 1}}',
        "[1]",
        '[{"roles": ["Cook"]}]',
        '{"a": [], "a": []}',
    ],
)
def test_refused_json_gets_an_example_that_is_read(text):
    with pytest.raises(UserError) as refusal:
        read(text, ".json")
    assert roles_in(str(refusal.value).partition("looks like ")[2]) == [("Beach", "Surfer", "Lifeguard")]


def saved_with_role(role):
    return [
        (f"Mill: Miller, {role}", ".txt"),
        (f"Location,Role\nMill,{role}\nMill,Miller", ".csv"),
        (f'{{"Mill": ["{role}", "Miller"]}}', ".json"),
        (
            f'{{"gamemaster_deck": 1, "locations": [{{"name": "Mill", "roles": ["Miller", "{role}"]}}]}}',
            ".json",
        ),
    ]


@pytest.mark.parametrize(
    "role",
    [
        *["Spy", "spy", "The Spy", "SPY!", "S.P.Y.", "Spy 2", "Spies", "You are the spy", "Retired Spy"],
        *["Spy in Disguise", "Spy (secret)", "🕵️ Spy", "Ｓｐｙ", "间谍", "你是间谍", "间谍一", "卧底", "間諜"],
    ],
)
def test_a_role_that_would_pass_for_the_spy_is_left_out_and_named(role):
    for text, suffix in saved_with_role(role):
        assert roles_in(text, suffix) == [("Mill", "Miller")]
        assert read(text, suffix).left_out == [f'the role "{role}", which would pass for the spy\'s card']


@pytest.mark.parametrize(
    "role",
    [
        *["Spy Catcher", "Spy's Mother", "Spyglass Maker", "Crispy", "间谍小说家"],
        *["Waiter/Waitress", "AC/DC Fan", "Guard (day/night)", "<b>Cook</b>", "007", "Count"],
    ],
)
def test_an_ordinary_role_is_left_alone(role):
    assert roles_in(f"Mill: {role}") == roles_in(f"Mill,{role}", ".csv") == [("Mill", role)]


@pytest.mark.parametrize(
    ("name", "aliases"),
    [
        ("Pub / Inn", ("Pub", "Inn")),
        ("茶馆/茶楼", ("茶馆", "茶楼")),
        ("24/7 Shop", ()),
        ("AC/DC Concert", ()),
    ],
)
def test_either_side_of_a_slash_names_the_location(name, aliases):
    assert read(f"{name}: Guest").deck == (Location(name, aliases=aliases, roles=("Guest",)),)


def test_a_location_with_a_row_for_each_role_is_no_title():
    assert roles_in("Game Night,Host\nGame Night,Guest", ".csv") == [("Game Night", "Host", "Guest")]


def test_repeats_are_named_but_one_pair_a_row_is_none():
    reading = read("Mill: Miller, Mouse\nCove: Rower\nCove: Cook\nmill\nCove: cook")
    assert list(repeats(reading)) == [
        'line 4: "mill" repeats line 1',
        'line 5: "Cove" has the role "cook" twice',
    ]


def test_what_was_left_out_is_told():
    assert read("Ours\nLocation,Role,Rating\nMill,Miller,good", ".csv").left_out == [
        'the title "Ours"',
        'the column "Rating"',
    ]
    assert read("Ours\nLocation,Mill\nRole,Miller\nRating,good", ".csv").left_out == [
        'the title "Ours"',
        'the row "Rating"',
    ]
    assert read("Ours\n\nMill: Miller\nCove: Rower").left_out == ['the title "Ours"']
    assert read("Mill,Miller,1\nCove,Rower,0", ".csv").left_out == ["column 3, which holds figures"]
    assert read("|Place|Who|\n|-|-|\n|Mill|Miller|\nMore, later").left_out == ['the line "More, later"']
    assert read("Enjoy!\n## Mill\n- Miller\n## Cove\n- Rower").left_out == ['the line "Enjoy!"']
    assert read('[{"name": "Mill", "crew": ["Miller"]}]').left_out == ['the key "crew"']
