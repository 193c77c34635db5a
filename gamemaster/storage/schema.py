"""The format of a saved game, and its mapping to and from the dialogue's facts. docs/saving.md describes it.

These types belong to the file. When the game's own types change, the mapping changes and they do not.
"""

from typing import Any

import msgspec
from msgspec import Struct, field

from gamemaster.dialogue.prompt import PROMPTS, Prompt
from gamemaster.dialogue.prompts.opening import safe_prompt
from gamemaster.dialogue.state import Facts, Manner, Notes, Undo
from gamemaster.game.deal import Deal
from gamemaster.game.game import Game
from gamemaster.game.round import Round

VERSION = 2


class SavedName(Struct):
    name: str
    sounds_like: str | None
    aliases: tuple[str, ...]


class SavedLocation(SavedName):
    roles: tuple[str, ...]
    picture: str | None = None


class SavedRules(Struct):
    rounds: int
    minutes: float
    roles: bool
    spies: int | None
    final_vote: str


class SavedRecord(Struct):
    points: int
    wins_as_spy: int
    spies_caught: int


class SavedRuling(Struct):
    ending: str
    spies: list[str]
    location: str
    points: dict[str, int]
    spies_won: bool
    convicted: str | None
    accuser: str | None
    roles: dict[str, str] = {}
    practice: bool = False


class SavedGame(Struct):
    number: int
    seed: str
    rules: SavedRules
    players: list[SavedName]
    locations: list[SavedLocation]
    recent: list[list[str]]
    played: list[str]
    rounds_played: int
    records: dict[str, SavedRecord]
    last_spies: list[str]
    rulings: list[SavedRuling]
    over: bool
    sitting_out: list[str] = []


class SavedRound(Struct):
    remaining: float
    started_at: float
    marks: list[int | float]
    turn: str
    barred: str | None
    spent: list[str]
    to_look: list[str]
    practice: bool = False


class SavedDeal(Struct):
    seats: list[str]
    spies: list[str]
    location: str
    roles: dict[str, str]


class SavedPrompt(Struct):
    key: str
    gathered: dict[str, Any]


class SavedUndo(Struct):
    prompt: SavedPrompt
    spent: tuple[str, ...]
    given_at: float


class SavedNotes(Struct):
    hushed: bool = False
    ideas: int = 0
    accusing_is_known: bool = False
    joining: list[SavedName | None] = []
    prolonged: bool = False


class Save(Struct):
    game: SavedGame
    prompts: list[SavedPrompt]  # those to go back to, and last the open one
    current_round: SavedRound | None
    current_deal: SavedDeal | None
    undo: SavedUndo | None
    chosen_deck: str | None
    manner: dict[str, int]
    language: str | None = None
    notes: SavedNotes = field(default_factory=SavedNotes)
    phones: dict[str, str] = {}  # for each player, the SHA-256 of their phone's token


def to_save(facts: Facts) -> Save:
    undo = facts.undo and vars(facts.undo) | {"prompt": _saved(facts.undo.prompt)}
    prompts = [_saved(prompt) for prompt in facts.prompts]
    return msgspec.convert(msgspec.to_builtins(vars(facts) | {"prompts": prompts, "undo": undo}), Save)


def from_save(save: Save) -> Facts:
    plain = msgspec.to_builtins(save)
    parts = [plain[part] for part in ("game", "current_round", "current_deal", "manner")]
    game, current_round, deal, manner = msgspec.convert(parts, tuple[Game, Round | None, Deal | None, Manner])
    try:
        *held, prompt = map(_restored, save.prompts)
        undo = Undo(_restored(save.undo.prompt), save.undo.spent, save.undo.given_at) if save.undo else None
    except (KeyError, msgspec.ValidationError):  # a question is lost, and never the game
        held, prompt, undo = [], safe_prompt(game, current_round), None
    kept = (save.chosen_deck, manner, save.language, msgspec.convert(plain["notes"], Notes), save.phones)
    return Facts(game, prompt, tuple(held), current_round, deal, undo, *kept)


def _saved(prompt: Prompt) -> SavedPrompt:
    return SavedPrompt(prompt.key, msgspec.to_builtins(prompt))


def _restored(saved: SavedPrompt) -> Prompt:
    return msgspec.convert(saved.gathered, PROMPTS[saved.key])
