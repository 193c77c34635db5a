"""A rectangle of the picture, and ways to divide it."""

from dataclasses import dataclass
from itertools import accumulate, pairwise


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def inset(self, across: int, down: int = 0) -> "Box":
        return Box(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: int, height: int) -> "Box":
        return Box(
            self.left + (self.width - width) // 2, self.top + (self.height - height) // 2, width, height
        )

    def split_down(self, height: int) -> tuple["Box", "Box"]:
        """The upper and the lower part. A negative height is the lower one's."""
        upper = height if height >= 0 else self.height + height
        return (
            Box(self.left, self.top, self.width, upper),
            Box(self.left, self.top + upper, self.width, self.height - upper),
        )

    def split_across(self, width: int) -> tuple["Box", "Box"]:
        """The left and the right part. A negative width is the right one's."""
        first = width if width >= 0 else self.width + width
        return (
            Box(self.left, self.top, first, self.height),
            Box(self.left + first, self.top, self.width - first, self.height),
        )

    def rows(self, *shares: float) -> list["Box"]:
        edges = [round(self.height * edge / sum(shares)) for edge in accumulate(shares, initial=0.0)]
        return [Box(self.left, self.top + top, self.width, bottom - top) for top, bottom in pairwise(edges)]
