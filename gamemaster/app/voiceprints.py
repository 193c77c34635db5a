"""Opening the part that tells voices apart."""

from collections.abc import Sequence
from pathlib import Path

from gamemaster.app.optional_models import optional_model
from gamemaster.errors import UserError, warn
from gamemaster.game.pieces import Named
from gamemaster.hearing.voiceprints.model import VoiceprintModel
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.hearing.voiceprints.recordings import find_recordings, learn_recording
from gamemaster.storage.settings import Settings


def open_namer(settings: Settings) -> Namer | None:
    """None without the model, or if the settings turn it off."""
    path = optional_model("voiceprint", settings) if settings.voiceprints else None
    return Namer(VoiceprintModel(path)) if path else None


def namer_from_recordings(folder: Path, players: Sequence[Named], settings: Settings) -> Namer:
    if not players:
        raise UserError("--voiceprints needs --players")
    recordings = find_recordings(folder, players)
    if not settings.voiceprints:
        raise UserError("--voiceprints cannot be used while the settings say voiceprints = false")
    if not (namer := open_namer(settings)):
        raise UserError("--voiceprints needs its model: run gamemaster models get voiceprint")
    for player, path in recordings.items():
        learn_recording(namer, path, player)
    if missing := [f"{player.name}.wav" for player in players if player.name not in recordings]:
        warn(f"{folder} has no {', '.join(missing)}, so not every voice will be known")
    for one, other in namer.lineup(players).alike:
        warn(f"{one} and {other} sound alike, so neither will be named")
    return namer
