"""Redraw the state diagram in docs/architecture.md from the prompts' own moves."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Never, get_args, get_type_hints

import gamemaster.dialogue.host  # noqa: F401  (defines every prompt)
from gamemaster.dialogue import prompts, results
from gamemaster.dialogue.moves import Earlier
from gamemaster.dialogue.prompt import PROMPTS, Move, Timeout, Trigger
from gamemaster.dialogue.stimuli import Button

PAGE = Path(__file__).parents[1] / "docs" / "architecture.md"
DIAGRAM = re.compile(r"stateDiagram-v2\n.*?(?=```)", re.DOTALL)
MOST_LABELS = 4
# What the types of the moves can refer to.
NAMES = vars(prompts) | {"results": results} | {kind.__name__: kind for kind in PROMPTS.values()}


def destinations(move: Move) -> list[str]:
    (opened,) = get_args(get_type_hints(move, localns=NAMES | move.__globals__)["return"])
    if opened is Never:
        return []
    kinds = get_args(opened) or (opened,)
    return [key for key, kind in (PROMPTS | {"earlier": Earlier}).items() if issubclass(kind, kinds)]


def label(trigger: Trigger) -> str:
    if isinstance(trigger, Timeout):
        return f"{trigger.seconds:g} s"
    return "button" if isinstance(trigger, Button) else trigger


def diagram() -> str:
    arrows = defaultdict(set)
    for key, prompt in PROMPTS.items():
        for trigger, move in prompt.moves.items():
            for destination in set(destinations(move)) - {key}:
                arrows[key, destination].add(label(trigger))
    lines = [
        f"  {start} --> {end}: {', '.join(sorted(labels)) if len(labels) <= MOST_LABELS else 'any answer'}\n"
        for (start, end), labels in sorted(arrows.items())
    ]
    return "stateDiagram-v2\n" + "".join(lines)


if __name__ == "__main__":
    PAGE.write_text(DIAGRAM.sub(diagram(), PAGE.read_text()))
