"""Things that show a frame: a terminal, a window, a small panel, a folder of pictures."""

from typing import Protocol, TypeVar

Frame_contra = TypeVar("Frame_contra", contravariant=True)


class Display(Protocol[Frame_contra]):
    """A device that shows frames. One thread opens, uses and closes it, and any call may raise or hang."""

    @property
    def size(self) -> tuple[int, int]: ...

    def send(self, frame: Frame_contra) -> None: ...

    def handle_events(self) -> None:
        """Called many times a second, for a display that has events of its own."""

    def close(self) -> None:
        """Blank the display and release it."""
