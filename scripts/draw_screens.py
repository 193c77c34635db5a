"""Plays one round at the real table, and draws docs/screens.png from what it showed."""

from pathlib import Path

from PIL import Image, ImageOps

from gamemaster.app.household import gather_household
from gamemaster.app.simulate import take_line
from gamemaster.dialogue.scene import Scene
from gamemaster.game.pieces import Card
from gamemaster.languages import load_language
from gamemaster.screen.picture import draw
from gamemaster.storage.settings import Settings
from gamemaster.table.instant_speaker import InstantSpeaker
from gamemaster.table.loop import Outlets, Table

ENGLISH = load_language("en")
PLAYERS = ("Maria", "Isaac", "Juan", "Anne")
PICTURE = Path(__file__).parent.parent / "docs" / "screens.png"
GAP = 16
STEP = 240 + GAP
BACKGROUND = (62, 70, 92)


def moments() -> dict[str, Scene]:
    shown: list[Scene] = []
    household, _ = gather_household(Settings(players=PLAYERS), seed=1)
    table = Table(household, ENGLISH, Outlets(InstantSpeaker(), lambda _: None, shown.append), None)

    def after(*lines: str) -> Scene:
        for line in lines:
            take_line(table, line)
        return shown[-1]

    cover = after()
    after(*("show me", "done") * len(PLAYERS))
    cards = [(scene.view, scene) for scene in shown if isinstance(scene.view, Card)]
    spy, spys_card = next((card.player, scene) for card, scene in cards if card.location is None)
    accuser, card = next((card.player, scene) for card, scene in cards if card.location)
    return {
        "cover": cover,
        "card": card,
        "spy": spys_card,
        "turn": after("ready", "Isaac, a question", "+242", "Juan, a question"),
        "vote": after(f"I accuse {spy}", accuser, "yes"),
        "result": after("yes", "yes"),
    }


def main() -> None:
    scenes = moments()
    sheet = Image.new("RGB", (5 * STEP + GAP, STEP + 480 + 2 * GAP), BACKGROUND)
    for column, name in enumerate(("cover", "card", "spy", "vote", "result")):
        sheet.paste(draw(scenes[name], (240, 240), ENGLISH), (GAP + column * STEP, GAP))
    sheet.paste(draw(scenes["turn"], (800, 480), ENGLISH), (GAP, GAP + STEP))
    for row, name in enumerate(("card", "turn")):
        oled = draw(scenes[name], (128, 64), ENGLISH, colour=False)
        lit = ImageOps.expand(oled.resize((3 * 128, 3 * 64)), border=(32, 20))
        sheet.paste(lit, (800 + 2 * GAP, GAP + STEP + row * (lit.height + GAP)))
    sheet.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
