"""Downloads, from a server on loopback."""

import hashlib
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from gamemaster.errors import UserError
from gamemaster.languages import languages
from gamemaster.storage.models import Model, catalogue


class Mirrors(SimpleHTTPRequestHandler):
    """/good has the archive, /cut breaks off half way, /wrong has other bytes, and the rest have nothing."""

    def copyfile(self, source, destination):
        data = source.read()
        destination.write(data[: len(data) // 2] if self.path.startswith("/cut") else data)

    def log_message(self, *_):
        pass


@pytest.fixture
def model_at(tmp_path):
    web = tmp_path / "web"
    (web / "tiny" / "am").mkdir(parents=True)
    (web / "tiny" / "am" / "final.mdl").write_text("weights")
    for mirror in ("good", "cut", "wrong"):
        shutil.make_archive(web / mirror / "tiny", "zip", web, "tiny")
    (web / "wrong" / "tiny.zip").write_text("a captive portal")
    checksum = hashlib.sha256((web / "good" / "tiny.zip").read_bytes()).hexdigest()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Mirrors, directory=web)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        yield lambda *mirrors: Model(
            "tiny", 1, tuple(f"{address}/{mirror}" for mirror in mirrors), {"tiny.zip": checksum}
        )
        server.shutdown()


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setattr("gamemaster.storage.models.models_folder", lambda: tmp_path / "models")
    return tmp_path / "models"


def test_the_first_sound_copy_is_unpacked(model_at, models, gamemaster, monkeypatch):
    model = model_at("missing", "cut", "wrong", "good")
    monkeypatch.setattr("gamemaster.cli.models.catalogue", lambda _: {"vosk": model})
    assert "not here" in gamemaster("models").out
    outcome = gamemaster("models", "get")
    assert (outcome.status, outcome.out) == (0, f"tiny is in {models / 'tiny'}\n")
    assert "100%" in outcome.err
    assert [path.name for path in sorted(models.rglob("*"))] == ["tiny", "am", "final.mdl"]


@pytest.mark.parametrize(
    ("mirror", "cause"), [("missing", "failed"), ("cut", "failed"), ("wrong", "checksum")]
)
def test_a_failed_download_leaves_nothing(model_at, models, mirror, cause):
    with pytest.raises(UserError, match=cause):
        model_at(mirror).install()
    assert not list(models.iterdir())


def test_an_interrupted_download_leaves_nothing(model_at, models, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("os.sync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        model_at("good").install()
    assert not list(models.iterdir())


@pytest.mark.parametrize("code", languages())
def test_every_language_pins_a_vosk_model(code):
    model = catalogue(code)["vosk"]
    assert len(model.files[f"{model.name}.zip"]) == 64
