"""Lists in columns and pages, at the largest size that needs the fewest pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gamemaster.screen.box import Box
from gamemaster.screen.labels import printable
from gamemaster.screen.lettering import lettering_for, smaller
from gamemaster.screen.typefaces import typeface_for

_MOST_COLUMNS = 5
_AIRIEST = 1.5  # rows are spread out to fill the room, by this much at most

Page = dict[int, Box]  # the place of each entry on it, by its number in the list


@dataclass(frozen=True)
class Columns:
    size: int
    pages: tuple[Page, ...]


@lru_cache(maxsize=32)
def arrange(
    entries: tuple[str, ...], box: Box, sizes: tuple[int, int], beside: float, smooth: bool
) -> Columns:
    """`beside` is the width to keep free next to each entry, as a multiple of the text size."""
    entries = tuple(map(printable, entries))
    smallest = max([sizes[0], *(typeface_for(entry).smallest for entry in entries)])
    best: tuple[tuple[int, int, int], Columns] | None = None
    for size in _sizes(max(sizes[1], smallest), smallest):
        for count in range(1, _MOST_COLUMNS + 1):
            width = _column_width(box, count, size) - math.ceil(beside * size)
            letterings = [lettering_for(entry, size, bold=False, smooth=smooth) for entry in entries]
            pairs = list(zip(letterings, entries, strict=True))
            last_resort = size == smallest and count == 1
            if not last_resort and not all(each.holds_words(entry, width) for each, entry in pairs):
                break
            lines = [len(each.wrap(entry, width)) for each, entry in pairs]
            heights = [number * each.line_height for number, each in zip(lines, letterings, strict=True)]
            pages = _pages(heights, box, count, size)
            # A wrapped entry can be mistaken for two, so wrapping has to buy much larger text.
            wrapped = (sum(lines) - len(lines)) / max(1, len(lines))
            cost = (len(pages), round(-size * max(0.1, 1 - 2 * wrapped)), count)
            if best is None or cost < best[0]:
                best = cost, Columns(size, pages)
        if best and best[0][0] == 1 and -best[0][1] >= size:
            break
    assert best is not None
    return best[1]


def _sizes(largest: int, smallest: int) -> Iterator[int]:
    while largest > smallest:
        yield largest
        largest = smaller(largest)
    yield smallest


def _column_width(box: Box, count: int, size: int) -> int:
    return (box.width - (count - 1) * _gutter(size)) // count


def _gutter(size: int) -> int:
    return size * 2 // 3


def _pages(heights: Sequence[int], box: Box, count: int, size: int) -> tuple[Page, ...]:
    heights = [min(height, box.height) for height in heights]
    page_count = max(1, math.ceil(len(_stacks(heights, box.height)) / count))
    # The lowest columns that take no more pages come out even in length.
    limits = range(max([sum(heights) // (count * page_count), *heights]), box.height + 1)
    limit = next(each for each in limits if len(_stacks(heights, each)) <= count * page_count)
    spread = min(_AIRIEST, box.height / max(1, limit))
    width = _column_width(box, count, size)
    pages: list[Page] = [{} for _ in range(page_count)]
    for number, stack in enumerate(_stacks(heights, limit)):
        page, column = divmod(number, count)
        top = box.top
        for entry in stack:
            height = int(heights[entry] * spread)
            pages[page][entry] = Box(box.left + column * (width + _gutter(size)), top, width, height)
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
