"""From the dialogue's lines to words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import ceil
from string import Formatter

from gamemaster.dialogue.cues import Blank, Count, Duration, Line
from gamemaster.game.pieces import Named
from gamemaster.languages import Language
from gamemaster.languages.spelling import spoken


@dataclass(frozen=True)
class Words:
    text: str
    speech: str  # the same, spelled for the voice


class Script:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._said = language.data("said")
        self._uses: Counter[str] = Counter()

    @property
    def colours(self) -> tuple[Named, ...]:
        return tuple(map(Named, self._said["grammar"]["colours"]))

    def words(self, line: Line) -> Words:
        """Variants are taken in turn: chance here would have to be kept apart from the deal."""
        variants = self._variants(line.key)
        template = variants[self._uses[line.key] % len(variants)]
        self._uses[line.key] += 1
        return Words(self._fill(template, line.blanks), self._fill(template, line.blanks, aloud=True))

    def title_and_hint(self, topic: str, blanks: Mapping[str, Blank]) -> tuple[str, str]:
        title, hint = self._said["screen"][topic]
        return self._fill(title, blanks), self._fill(hint, blanks)

    def foreseeable(self, players: Sequence[Named]) -> Iterator[str]:
        """The speech of each line that names only players, those that name fewest first."""
        templates = [template for key in self._said["lines"] for template in self._variants(key)]
        for template in sorted(templates, key=lambda template: len(blanks_in(template))):
            names = sorted(blanks_in(template))
            if set(names) <= {"player", "suspect"}:
                for chosen in permutations(players, len(names)):
                    yield self._fill(template, dict(zip(names, chosen, strict=True)), aloud=True)

    def _variants(self, key: str) -> list[str]:
        entry: str | list[str] = self._said["lines"][key]
        return [entry] if isinstance(entry, str) else entry

    def _fill(self, template: str, blanks: Mapping[str, Blank], aloud: bool = False) -> str:
        filled = template.format_map({name: self._word(blank, aloud) for name, blank in blanks.items()})
        return spoken(filled, self._language) if aloud else filled

    def _word(self, blank: Blank, aloud: bool) -> str:
        match blank:
            case Named():
                return blank.spoken if aloud else blank.name
            case tuple():
                return self._listed([self._word(each, aloud) for each in blank])
            case Count(amount, unit):
                forms: dict[str, str] = self._said["units"][unit]
                return forms.get(str(amount), forms["other"]).format(amount=amount)
            case Duration(seconds):
                return self._duration(seconds)
            case int():
                return str(blank)

    def _listed(self, items: list[str]) -> str:
        separator, last = (self._said["grammar"][key] for key in ("list_separator", "list_last"))
        return str(last.join(filter(None, (separator.join(items[:-1]), *items[-1:]))))

    def _duration(self, total: float) -> str:
        amounts = dict(zip(("minute", "second"), divmod(ceil(total), 60), strict=True))
        parts = {f"{unit}s": self._word(Count(n, unit), False) if n else "" for unit, n in amounts.items()}
        return str(self._said["grammar"]["duration"].format_map(parts).strip())


def blanks_in(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}
