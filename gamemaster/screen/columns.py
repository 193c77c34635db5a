"""Lists in columns and pages, at the largest size that needs the fewest pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gamemaster.screen.box import Box
from gamemaster.screen.labels import printable
from gamemaster.screen.lettering import Lettering, lettering_for, smaller
from gamemaster.screen.typefaces import typeface_for

_MOST_COLUMNS = 5
_MOST_WRAPPED = 0.4
_AIRIEST = 1.5  # rows are spread out to fill the room, by this much at most

Page = dict[int, Box]  # the place of each entry on it, by its number in the list


@dataclass(frozen=True)
class Spacing:
    """Widths, as multiples of the text size."""

    beside: float  # kept free next to each entry
    gutter: float  # between columns


@dataclass(frozen=True)
class Columns:
    size: int
    pages: tuple[Page, ...]
    wrapped: float  # extra lines for each entry

    @property
    def merit(self) -> tuple[int, float]:
        # A wrapped entry can be mistaken for two, so wrapping has to buy much larger text.
        return -len(self.pages), self.size / (1 + 4 * self.wrapped)


@lru_cache(maxsize=32)
def arrange(
    entries: tuple[str, ...], box: Box, sizes: tuple[int, int], spacing: Spacing, smooth: bool
) -> Columns:
    entries = tuple(map(printable, entries))
    smallest = max([sizes[0], *(typeface_for(entry).smallest for entry in entries)])
    options: list[Columns] = []
    for size in _sizes(sizes[1], smallest):
        if any(option.merit >= (-1, size) for option in options):
            break  # nothing smaller can do better
        lettered = [(lettering_for(entry, size, bold=False, smooth=smooth), entry) for entry in entries]
        options += _options(lettered, box, size, spacing, last_resort=size == smallest)
    return max(options, key=lambda option: option.merit)


def _options(
    entries: list[tuple[Lettering, str]], box: Box, size: int, spacing: Spacing, *, last_resort: bool
) -> Iterator[Columns]:
    """One column, then two, and so on for as long as the entries stay tidy."""
    gutter = int(spacing.gutter * size)
    for count in range(1, _MOST_COLUMNS + 1):
        width = _column_width(box, count, gutter) - math.ceil(spacing.beside * size)
        lines = [len(lettering.wrap(entry, width)) for lettering, entry in entries]
        wrapped = (sum(lines) - len(lines)) / max(1, len(lines))
        whole = all(each.width(word) <= width for each, entry in entries for word in entry.split())
        tidy = whole and wrapped <= _MOST_WRAPPED
        if not tidy and not (last_resort and count == 1):
            return
        heights = [number * each.line_height for number, (each, _) in zip(lines, entries, strict=True)]
        yield Columns(size, _pages(heights, box, count, gutter), wrapped)


def _sizes(largest: int, smallest: int) -> Iterator[int]:
    while largest > smallest:
        yield largest
        largest = smaller(largest)
    yield smallest


def _column_width(box: Box, count: int, gutter: int) -> int:
    return (box.width - (count - 1) * gutter) // count


def _pages(heights: Sequence[int], box: Box, count: int, gutter: int) -> tuple[Page, ...]:
    heights = [min(height, box.height) for height in heights]
    page_count = max(1, math.ceil(len(_stacks(heights, box.height)) / count))
    # The lowest columns that take no more pages come out even in length.
    limits = range(max([sum(heights) // (count * page_count), *heights]), box.height + 1)
    limit = next(each for each in limits if len(_stacks(heights, each)) <= count * page_count)
    spread = min(_AIRIEST, box.height / max(1, limit))
    width = _column_width(box, count, gutter)
    pages: list[Page] = [{} for _ in range(page_count)]
    for number, stack in enumerate(_stacks(heights, limit)):
        page, column = divmod(number, count)
        top = box.top
        for entry in stack:
            height = int(heights[entry] * spread)
            pages[page][entry] = Box(box.left + column * (width + gutter), top, width, height)
            top += height
    return tuple(pages)


def _stacks(heights: Sequence[int], limit: int) -> list[list[int]]:
    stacks: list[list[int]] = []
    free = -1
    for entry, height in enumerate(heights):
        if height > free:
            stacks.append([])
            free = limit
        stacks[-1].append(entry)
        free -= height
    return stacks
