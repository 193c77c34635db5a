"""Sentences, waits, presses and faults to draw from."""

from gamemaster.dialogue.listening import Expect
from gamemaster.dialogue.stimuli import Button, Device, Found, Lost
from gamemaster.languages import load_language
from gamemaster.understanding.templates import sentences, tables

ENGLISH = load_language("en")


def one_phrase_for_each(*kinds):
    phrases = (sentences(ENGLISH, kind, key)[-1] for kind in kinds for key in tables(ENGLISH)[kind])
    return [phrase.format(player="Anne", number=2, choice="legends") for phrase in phrases]


NOISE = [
    *(f"game master, {request}" for request in one_phrase_for_each("requests", "between_rounds", "rules")),
    *one_phrase_for_each("answers"),
    *["game master, undo"] * 3,
    *["game master", "game master, bananas", "game master, add Grandma", "Bob", "I accuse", "Anne's the spy"],
    *["+0.1", "+7", "+16", "+21", "+200"],
    *[*Button, Lost(Device.MICROPHONE), Lost(Device.SIGNAL), Found(Device.MICROPHONE)],
]


def take(table, step):
    if not isinstance(step, str):
        table.table.notice(step)
    table.say(step if isinstance(step, str) else "")


def in_any_voice(step, table, chance):
    is_speech = isinstance(step, str) and step.strip() and not step.startswith("+")
    return (
        f"@{chance.choice(table.seats)} {step}"
        if is_speech and table.seats and chance.random() < 0.3
        else step
    )


def fitting_answer(table, chance):
    listening = table.table.listening
    name = chance.choice(table.state.game.playing or ["Anne"])
    answers = {
        Expect.TALK: [f"I accuse {name}", "I'm the spy", f"{name}, a question", "+100"],
        Expect.VOTE: ["yes"] * 6 + ["no"],
        Expect.PLAYER: [name],
        Expect.NAME: ["that's everyone"],
        Expect.SHOW: ["show me"],
        Expect.DONE: ["done"],
        Expect.PAUSED: ["game master, resume"],
        Expect.WISH: ["cancel"],
        Expect.AGAIN: ["play again"],
    }.get(listening.expect, ["ready"])
    if listening.expect in (Expect.LOCATION, Expect.NAME):
        answers = [chance.choice(listening.choices).name, *answers[: listening.expect is Expect.NAME]]
    if listening.expect is Expect.LOCATION:
        answers.append(table.state.deal.location)
    return chance.choice(answers)
