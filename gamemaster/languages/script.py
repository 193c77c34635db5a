"""From the dialogue's lines to words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import ceil
from string import Formatter

from gamemaster.dialogue.cues import Blank, Count, Duration, Either, Line, Meaning, Part
from gamemaster.game.pieces import Named
from gamemaster.languages import Language
from gamemaster.languages.spelling import spoken

_RARE = ("rule_", "idea")  # long, and seldom wanted: not worth rendering ahead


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
        """In full the first time, and then briefly, which may be not at all.

        Variants are taken in turn: chance here would have to be kept apart from the deal.
        """
        uses = self._uses[line.key]
        self._uses[line.key] += 1
        brief = uses and not line.in_full and line.key in self._said["brief"]
        variants = self._variants("brief" if brief else "lines", line.key)
        template = variants[(uses if line.variant is None else line.variant) % len(variants)]
        return Words(self._fill(template, line.blanks), self._fill(template, line.blanks, aloud=True))

    def label(self, meaning: Meaning) -> str:
        return self._word(meaning, aloud=False)

    def title_and_hint(self, topic: str, blanks: Mapping[str, Blank]) -> tuple[str, str]:
        title, hint = self._said["screen"][topic]
        return self._fill(title, blanks), self._fill(hint, blanks)

    def foreseeable(self, players: Sequence[Named]) -> Iterator[str]:
        """The speech of each line that names only players, those that name fewest first."""
        keys = [
            (table, key)
            for table in ("lines", "brief")
            for key in self._said[table]
            if not key.startswith(_RARE)
        ]
        templates = dict.fromkeys(template for key in keys for template in self._variants(*key) if template)
        for template in sorted(templates, key=lambda template: len(blanks_in(template))):
            names = sorted(blanks_in(template))
            if set(names) <= {"player", "suspect"}:
                for chosen in permutations(players, len(names)):
                    yield self._fill(template, dict(zip(names, chosen, strict=True)), aloud=True)

    def _variants(self, table: str, key: str) -> list[str]:
        entry: str | list[str] = self._said[table][key]
        return [entry] if isinstance(entry, str) else entry

    def _fill(self, template: str, blanks: Mapping[str, Blank], aloud: bool = False) -> str:
        filled = template.format_map({name: self._word(blank, aloud) for name, blank in blanks.items()})
        return spoken(filled, self._language) if aloud else filled

    def _word(self, blank: Blank | Part, aloud: bool) -> str:
        match blank:
            case Named():
                return blank.spoken if aloud else blank.name
            case tuple():
                return self._listed([self._word(each, aloud) for each in blank])
            case Either(options):
                return self._listed([self._word(each, aloud) for each in options], "list_or")
            case Part(player, role):
                return self._fill(
                    self._said["grammar"]["part"], {"player": player, "role": Named(role)}, aloud
                )
            case Meaning(intent, value):
                without, *with_value = self._variants("meanings", intent)
                return self._fill(with_value[0], {"value": value}, aloud) if value and with_value else without
            case Count(amount, unit):
                forms: dict[str, str] = self._said["units"][unit]
                return forms.get(str(amount), forms["other"]).format(amount=amount)
            case Duration(seconds):
                return self._duration(seconds)
            case int():
                return str(blank)

    def _listed(self, items: list[str], conjunction: str = "list_last") -> str:
        separator, last = (self._said["grammar"][key] for key in ("list_separator", conjunction))
        return str(last.join(filter(None, (separator.join(items[:-1]), *items[-1:]))))

    def _duration(self, total: float) -> str:
        amounts = dict(zip(("minute", "second"), divmod(ceil(total), 60), strict=True))
        parts = {f"{unit}s": self._word(Count(n, unit), False) if n else "" for unit, n in amounts.items()}
        return str(self._said["grammar"]["duration"].format_map(parts).strip())


def blanks_in(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}
