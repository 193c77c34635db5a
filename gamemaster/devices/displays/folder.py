"""A folder as a display: each picture becomes the next numbered PNG file."""

import tempfile
from pathlib import Path

from PIL import Image

from gamemaster.errors import UserError


class Folder:
    def __init__(self, path: Path, size: tuple[int, int], *, ends_blank: bool) -> None:
        self.size = size
        self._path = path
        self._ends_blank = ends_blank
        try:
            path.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()
        except OSError as error:
            raise UserError(f"cannot write pictures to {path}: {error.strerror}") from None
        numbers = [int(file.stem) for file in path.glob("*.png") if file.stem.isdecimal()]
        self._number = max(numbers, default=0)

    def send(self, frame: Image.Image) -> None:
        unfinished = self._path / ".unfinished"  # whoever watches the folder never sees half a picture
        frame.save(unfinished, "PNG", compress_level=1)
        unfinished.replace(self._path / f"{self._number + 1:05}.png")
        self._number += 1

    def handle_events(self) -> None:
        pass

    def close(self) -> None:
        if self._ends_blank:
            self.send(Image.new("RGB", self.size))
