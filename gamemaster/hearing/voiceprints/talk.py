"""Which speech is worth a print, and what the speech before it says about whose it is."""

from gamemaster.dialogue.listening import OVERHEARD, Heard, Intent
from gamemaster.hearing.listener import Speech
from gamemaster.hearing.voiceprints.lineup import Lineup
from gamemaster.hearing.voiceprints.prints import Voiceprint, merged
from gamemaster.hearing.voiceprints.thresholds import BREATH, TALK_FOLLOWED


class Talk:
    """The listener gives table talk in pieces. Each stretch of it between two pauses is named once."""

    def __init__(self) -> None:
        self._pieces: list[Voiceprint] = []  # of this stretch
        self._named = False  # this stretch
        self._asked: str | None = None  # by name, and has yet to answer
        self._left = 0  # pieces that may still get a print

    def matters(self, speech: Speech) -> bool:
        intent = speech.heard.intent
        if speech.pause >= BREATH:
            self._pieces, self._named = [], False
        if intent is not Intent.CHATTER:
            self._left = TALK_FOLLOWED
            return True
        if self._named or not self._left:
            return False
        self._left -= 1
        return True

    def speaker(self, heard: Heard, voice: Voiceprint, lineup: Lineup) -> str | None:
        asked, self._asked = self._asked, heard.value if heard.intent is Intent.ASK else None
        if heard.intent not in OVERHEARD:  # it may act, so it is named on its own sound alone
            speaker = lineup.whose(voice)
        else:
            self._pieces.append(voice)
            speaker = lineup.guess(merged(self._pieces), expected=asked)
        self._named = bool(speaker)
        return speaker
