"""A stretch of speech, and how it stands to the other talk at the table."""

from dataclasses import dataclass, replace

from gamemaster.hearing.thresholds import SAME_SPEAKER


@dataclass(frozen=True)
class Span:
    start: float  # seconds from the start of listening
    end: float

    def widened(self, seconds: float) -> "Span":
        return Span(self.start - seconds, self.end + seconds)

    def since(self, earliest: float) -> "Span":
        return Span(max(self.start, earliest), self.end)


@dataclass(frozen=True)
class Utterance:
    start: float  # a little before the speech
    under_way: float  # about a syllable into it
    end: float  # of the speech
    level: float  # of its loudest syllable, in decibels
    player: Span | None  # where one voice stands out from the rest
    amid_talk: bool  # it does not stand out from the talk before it, a neighbour's or a player's
    overlapped: bool = False  # a neighbour was talking around it
    busy: bool = False  # a neighbour has been talking for some seconds
    faint: bool = False  # it barely rises above the room's noise
    distinct: bool = False  # it rises far above it

    @property
    def background(self) -> bool:
        """It is most likely the neighbour's."""
        return self.busy and self.amid_talk

    @property
    def stands_out(self) -> bool:
        return self.busy and not self.amid_talk

    def is_about_as_loud_as(self, earlier: "Utterance") -> bool:
        """Or louder."""
        return self.level > earlier.level - SAME_SPEAKER

    def alone(self) -> "Utterance":
        """As one speaker's from end to end."""
        return replace(self, player=Span(self.start, self.end), overlapped=False, busy=False)
