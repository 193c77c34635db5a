"""Saved games of an earlier format, brought up to the next."""

from typing import Any

from gamemaster.game.seating import clockwise

Json = dict[str, Any]


def from_format_1(old: Json) -> Json:
    """Format 1 kept all answers in one `case` beside the prompts, and votes as lists in voting order."""
    prompts = [_prompt(prompt, old["case"], old) for prompt in (*old["held"], old["prompt"])]
    undo = old["undo"] and old["undo"] | {"prompt": _prompt(old["undo"]["prompt"], old["undo"]["case"], old)}
    game = old["game"] | {"rulings": list(filter(None, [old["game"]["last_ruling"]]))}
    current_round = old["current_round"] and old["current_round"] | {"to_look": _to_look(prompts[0], old)}
    return old | {"prompts": prompts, "undo": undo, "game": game, "current_round": current_round}


def _to_look(prompt: Json, old: Json) -> list[str]:
    """The deal always went from the first seat to the last."""
    seats: list[str] = old["current_deal"]["seats"]
    return seats[seats.index(prompt["gathered"]["player"]) :] if prompt["key"] in ("show", "hide") else []


def _prompt(prompt: Json, case: Json, old: Json) -> Json:
    """Each prompt is given everything, and takes what it needs."""
    seats = [player["name"] for player in old["game"]["players"]]
    key, player, guesses, newcomer = prompt["ask"], prompt["player"], dict(case["guesses"]), old["newcomer"]
    gathered = {"player": player, "suspect": case["suspect"], "location": guesses.pop(player, None)}
    gathered |= {"guesses": guesses, "newcomer": newcomer["player"], "misses": newcomer["misses"]}
    if vote := case["vote"]:
        voters = [seat for seat in clockwise(seats, vote["accuser"])[1:] if seat != vote["suspect"]]
        gathered["vote"] = vote | {"cast": dict(zip(voters, vote["cast"], strict=False))}
    elif key in ("ballot", "reveal"):
        dealer = next((seat for seat in seats if seat in old["game"]["last_spies"]), seats[0])
        gathered["ballots"] = dict(zip(clockwise(seats, dealer), case["ballots"], strict=False))
        key = key.replace("reveal", "reveal_ballot")
    return {"key": f"{key}_{prompt['proposal']}" if prompt["proposal"] else key, "gathered": gathered}
