import gc

import pytest


@pytest.fixture(autouse=True, scope="module")
def collect_garbage():
    """A closed window's pictures are large, but too few objects to set off a collection."""
    yield
    gc.collect()


@pytest.fixture(autouse=True)
def odds_at_once(monkeypatch):
    """Which frame first shows the odds must not depend on how fast the machine is."""
    monkeypatch.setattr("game.ui.battle.panels.odds._SECONDS_A_FRAME", 60)
