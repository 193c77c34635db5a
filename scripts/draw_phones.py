"""Plays into a round in Chromium, and draws docs/phones.png from the pages."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from scripts.web_table import PHONE, RunningGame, chromium, device, pressing_the_card, sit, tap

PICTURE = Path(__file__).parent.parent / "docs" / "phones.png"
GAP = 16
BACKGROUND = (62, 70, 92)


def screenshot(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot()))


def main() -> None:
    with RunningGame("--players", "Maria,Isaac,Juan,Anne", "--seed", 1) as game, chromium() as browser:
        tablet = device(browser, (900, PHONE[1]), color_scheme="dark")
        tablet.goto(f"{game.url}#table")
        maria = sit(game, device(browser, PHONE, color_scheme="dark"), "Maria")
        juan = sit(game, device(browser, PHONE, color_scheme="light"), "Juan")
        game.say(*["show me", "done"] * 4, "ready", "Isaac, a question", "+242", "Juan, a question")
        tablet.get_by_text("Juan asks").wait_for()
        for place in ("Bakery", "Cinema", "Dentist", "Ice Rink"):
            tap(juan, place)
        with pressing_the_card(maria):
            pictures = [screenshot(page) for page in (maria, tablet, juan)]
    sheet = Image.new(
        "RGB", (sum(each.width + GAP for each in pictures) + GAP, PHONE[1] + 2 * GAP), BACKGROUND
    )
    left = GAP
    for picture in pictures:
        sheet.paste(picture, (left, GAP))
        left += picture.width + GAP
    sheet.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
