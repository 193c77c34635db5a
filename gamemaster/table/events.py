"""The event stream: one JSON object a line. docs/commands.md is its contract."""

import json
from typing import Any, TextIO

from gamemaster.dialogue import cues
from gamemaster.dialogue.listening import NUMBERED
from gamemaster.languages.script import Words


def write_event(stream: TextIO, event: cues.Event | Words) -> None:
    stream.write(json.dumps(_fields(event)) + "\n")
    stream.flush()


def _fields(event: cues.Event | Words) -> dict[str, Any]:
    match event:
        case Words(text):
            return {"event": "say", "text": text}
        case cues.Understood(intent, value, by):
            return {
                "event": "heard",
                "intent": intent,
                "value": int(value) if value and intent in NUMBERED else value,
                "by": by,
            }
        case cues.PromptOpened(ask, player):
            return {"event": "prompt", "for": ask, "player": player}
        case cues.CardShown(card):
            secret = {"spy": card.spy, "location": card.location, "role": card.role}
            return {"event": "card", "player": card.player, **secret}
        case cues.ClockChanged(running, remaining):
            return {"event": "clock", "running": running, "remaining": round(remaining, 3)}
        case cues.TimeLeft(mark):
            return {"event": "time_left", "remaining": int(mark) if mark == int(mark) else mark}
        case cues.TurnPassed(player, barred):
            return {"event": "turn", "player": player, "not": barred}
        case cues.RoundEnded(ruling):
            outcome = {"spies": ruling.spies, "location": ruling.location, "points": ruling.points}
            return {
                "event": "round_end",
                "ending": ruling.ending,
                **outcome,
                **({"practice": True} if ruling.practice else {}),
            }
        case cues.GameEnded(winners, scores):
            return {"event": "game_end", "winners": winners, "scores": scores}
