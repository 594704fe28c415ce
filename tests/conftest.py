import compileall
import gc
import os
from pathlib import Path

import pytest

import game
from game.ui.title import posters

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_sessionstart():
    """Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile the whole app again."""
    compileall.compile_dir(Path(game.__file__).parent, quiet=2)


def pytest_collection_finish():
    """Full collections took a seventh of the suite's time, mostly going through modules and tests."""
    gc.freeze()
    gc.set_threshold(5000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own saves or settings, or depends on their language."""
    monkeypatch.setenv("ESCARMOUCHE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def paint_posters(monkeypatch):
    """The title screen's pictures take seconds, so only a test that asks for this paints any."""
    paint = posters._paint
    monkeypatch.setattr(posters, "_paint", lambda *_: None)
    return lambda: monkeypatch.setattr(posters, "_paint", paint)
