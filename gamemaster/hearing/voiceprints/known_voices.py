"""What has been learnt of the players' voices. It holds prints, in memory, and no audio."""

from collections.abc import Iterable, Sequence

from gamemaster.hearing.voiceprints.lineup import Lineup
from gamemaster.hearing.voiceprints.prints import Voiceprint, players_prints
from gamemaster.hearing.voiceprints.thresholds import RECENT_UTTERANCES, SAMPLES_KEPT


class KnownVoices:
    def __init__(self, scale: float = 1.0) -> None:
        self._scale = scale
        self._recent: dict[int, Voiceprint] = {}  # by utterance, oldest first
        self._samples: dict[str, dict[int, Voiceprint]] = {}  # by player, then the same
        self._lineup: tuple[Sequence[str], Lineup] | None = None

    def remember(self, utterance: int, voice: Voiceprint) -> None:
        """Keep a print for a while, in case the game finds out whose it was."""
        self._recent[utterance] = voice
        _keep_latest(self._recent, RECENT_UTTERANCES)

    def learn(self, utterance: int, player: str | None) -> None:
        """Take the utterance as this player's, and nobody else's. With no player, unlearn it."""
        for theirs in self._samples.values():
            if utterance in theirs:
                self.remember(utterance, theirs.pop(utterance))
        if player and utterance in self._recent:
            theirs = self._samples.setdefault(player, {})
            theirs[utterance] = self._recent[utterance]
            _keep_latest(theirs, SAMPLES_KEPT)
        self._lineup = None

    def lineup(self, players: Iterable[str]) -> Lineup:
        seated = tuple(players)
        if not self._lineup or self._lineup[0] != seated:
            samples = {player: list(self._samples.get(player, {}).values()) for player in seated}
            self._lineup = (seated, Lineup(players_prints(samples), self._scale))
        return self._lineup[1]


def _keep_latest(prints: dict[int, Voiceprint], most: int) -> None:
    if len(prints) > most:
        del prints[next(iter(prints))]
