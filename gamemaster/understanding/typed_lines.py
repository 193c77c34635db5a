"""What a typed line means. A keyboard can give names that the recogniser was not listening for."""

from gamemaster.dialogue.listening import QUESTIONS, Expect, Heard, Intent, Listening
from gamemaster.dialogue.stimuli import Roster
from gamemaster.languages import Language
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.names import typed_names
from gamemaster.understanding.phrasebook import phrasebook
from gamemaster.understanding.reading import understand


def read_typed(
    line: str, listening: Listening, language: Language, encoder: Encoder | None
) -> Heard | Roster:
    heard = understand(line, listening, language, encoder)
    if heard is None:  # at a question it was meant as the answer, except at a vote, where the table talks
        missed = listening.expect in QUESTIONS and Intent.ALL_YES not in listening.also
        heard = Heard(Intent.UNCLEAR if missed else Intent.CHATTER)
    may_be_names = heard.intent in (Intent.NAME, Intent.UNCLEAR)
    if listening.expect is not Expect.NAME or not may_be_names or (heard.called and not listening.called):
        return heard
    match typed_names(line, phrasebook(listening, language)):
        case []:
            return heard if heard.intent is Intent.NAME else Heard(Intent.UNCLEAR)
        case [player] if not player.sounds_like:
            return Heard(Intent.NAME, player.name)
        case players:
            return Roster(players)
