import pytest

from game.ui.screens import posters


@pytest.fixture(autouse=True)
def no_posters(monkeypatch):
    """Each test has an empty home, where the title screen would paint every shipped map again."""
    monkeypatch.setattr(posters, "_paint", lambda *_: None)
