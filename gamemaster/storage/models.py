"""The speech models: where they are, and a download that never leaves half of one."""

import os
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from gamemaster.errors import UserError
from gamemaster.languages import load_language
from gamemaster.storage.paths import models_folder

PURPOSES = {
    "vosk": "hearing in a noisy room",
    "piper": "a natural voice",
    "meaning": "understanding your own words",
    "voiceprint": "knowing who is speaking",
}


@dataclass(frozen=True)
class Model:
    """A model as a language's models.toml describes it."""

    name: str
    megabytes: int
    sources: tuple[str, ...]  # folders on the web, tried in order
    files: dict[str, str]  # the SHA-256 of each

    def installed(self) -> Path | None:
        folder = models_folder() / self.name
        return folder if folder.is_dir() else None

    def install(self, models: Path | None = None) -> Path:
        """Build the folder out of sight and rename it, so that it is there whole or not at all."""
        target = (models or models_folder()) / self.name
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as scratch:
                whole = Path(scratch, self.name)
                for name in self.files:
                    file = self._download(name, whole)
                    if file.suffix == ".zip":  # it holds one folder, named as the model is
                        shutil.unpack_archive(file, scratch)
                        file.unlink()
                os.sync()
                whole.rename(target)
        except OSError as error:
            raise UserError(f"cannot write {target}: {error.strerror}") from error
        return target

    def _download(self, name: str, folder: Path) -> Path:
        import pooch  # slow to import, and not needed for a game
        import requests

        pooch.get_logger().setLevel("ERROR")
        download = pooch.HTTPDownloader(progressbar=True, timeout=30)
        failures = []
        for url in (f"{source}/{name}" for source in self.sources):
            try:
                return Path(pooch.retrieve(url, self.files[name], Path(name).name, folder, None, download))
            except requests.RequestException as error:
                failures.append(f"{urlsplit(url).netloc} failed ({type(error).__name__})")
            except ValueError:
                failures.append(f"the copy at {urlsplit(url).netloc} has the wrong checksum")
        raise UserError(f"cannot download {name}: {'; '.join(failures)}")


def catalogue(language_code: str) -> dict[str, Model]:
    """A language's models, by the engine that uses them."""
    return msgspec.convert(load_language(language_code).data("models"), dict[str, Model])


def installed_vosk(language_code: str) -> Path | None:
    return catalogue(language_code)["vosk"].installed()
