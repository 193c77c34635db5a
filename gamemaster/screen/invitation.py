"""The address of the pages for phones: when a screen shows it, and its QR code."""

from functools import lru_cache

from gamemaster.dialogue.scene import Cover, Notice, Scene, Seats
from gamemaster.screen.labels import Labels

Modules = tuple[tuple[bool, ...], ...]  # True is light


def due(scene: Scene) -> bool:
    """While the table is set up or dealt to. A list of names needs the room, so it takes turns."""
    match scene.view:
        case Cover(player=str()) | Seats(players=()):
            return bool(scene.address)
        case Notice():
            return bool(scene.address) and scene.clock is None
        case Seats():
            return bool(scene.address) and scene.page % 3 == 1
    return False


def heading(scene: Scene, labels: Labels) -> tuple[str, str]:
    """What the view would have said: a few small words, and the large ones under them."""
    if isinstance(scene.view, Cover) and scene.view.player:
        return labels("pass_to"), scene.view.player
    return "", scene.title or labels("game")


@lru_cache(maxsize=4)
def qr_code(address: str, border: int) -> Modules:
    import segno  # only a game with phones needs it

    code = segno.make_qr(address, error="L")
    return tuple(tuple(not dark for dark in row) for row in code.matrix_iter(border=border))


def qr_lines(address: str) -> list[str]:
    """For light text on a dark terminal: two rows of modules to a line."""
    rows = qr_code(address, border=2)
    pairs = zip(rows[::2], (*rows[1::2], (False,) * len(rows)), strict=False)
    return ["".join(" ▄▀█"[2 * up + down] for up, down in zip(*pair, strict=True)) for pair in pairs]
