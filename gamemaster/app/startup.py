"""Before a game: which recogniser to use, and what the table should be told."""

import os
from collections.abc import Callable, Iterator, Sequence

from gamemaster.app.recognisers import open_recogniser
from gamemaster.app.screens import Screen
from gamemaster.devices.sound_card import SoundCard
from gamemaster.dialogue.cues import Line, say
from gamemaster.dialogue.state import Household
from gamemaster.errors import UserError
from gamemaster.game.pieces import Named
from gamemaster.hearing.recogniser import Recogniser
from gamemaster.hearing.vocabulary import review
from gamemaster.languages import Language
from gamemaster.storage.models import catalogue
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.settings import Settings


def choose_recogniser(
    settings: Settings, language: Language, advise: Callable[[str], None]
) -> Recogniser | None:
    """None if the language has no model yet. The game then goes on typed lines."""
    model = catalogue(language.code)["vosk"]
    if settings.model or os.environ.get("GAMEMASTER_MODEL") or model.installed():
        return open_recogniser(settings.model_folder, language)
    try:
        return open_recogniser(None, language)
    except UserError as error:
        advise(str(error))
        return None


def vocabulary_advice(household: Household, recogniser: Recogniser, language: Language) -> Iterator[str]:
    for things, mend in (
        (household.new_game.players, "give the player as {name}={sound}"),
        (household.deck, "write it in the deck as {name} (sounds like {sound})"),
    ):
        for missing in review(things, recogniser, language).missing:
            sound = missing.suggestion or "words that sound like it"
            meanwhile = f", so it listens for {sound!r}" if missing.suggestion else ""
            how = mend.format(name=missing.name, sound=sound)
            yield f"the recogniser lacks {missing.name!r}{meanwhile}; to spell it by sound, {how}"


def name_warnings(recogniser: Recogniser, language: Language, players: Sequence[Named]) -> list[Line]:
    found = review(players, recogniser, language)
    by_name = {player.name: player for player in players}
    return [
        *(say("unknown_name", player=by_name[missing.name]) for missing in found.missing),
        *(say("alike_names", players=tuple(by_name[name] for name in pair)) for pair in found.alike),
    ]


def opening_notices(
    card: SoundCard, recogniser: Recogniser | None, keeper: SaveFolder, screen: Screen, *, phones: bool
) -> list[Line]:
    applies = {
        "no_loudspeaker": not card.loudspeaker,
        "no_microphone": not card.microphone,
        "no_model": not recogniser,
        "better_model": recogniser and recogniser.built_in,
        "save_damaged": keeper.found_damage,
        "use_phones" if phones else "no_screen": not screen.shows_cards,
    }
    return [say(key) for key, true in applies.items() if true]
