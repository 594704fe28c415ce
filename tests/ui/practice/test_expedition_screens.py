"""An expedition through the mouse and the keyboard."""

import pytest
from pygame import Surface

from game.practice.expedition import battles, danger, run
from game.practice.progress import best_expeditions
from game.rules import gm
from game.rules.creature import DEAD, FOES
from game.text import say
from game.ui.expedition import page, scouting
from game.ui.expedition.fork_screen import ForkScreen
from game.ui.expedition.story_screen import StoryScreen
from game.ui.practice.screen import open_practice
from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def short_and_quick(monkeypatch):
    """One fork and the boss, with no simulation and no pictures of the roads."""
    deal_route = run.deal_route
    monkeypatch.setattr(run, "deal_route", lambda *seed_and_rules: deal_route(*seed_and_rules)[-2:])
    monkeypatch.setattr(page.secrets, "randbits", lambda bits: 1)
    monkeypatch.setattr(battles, "_TRIAL_BATTLES", 0)
    monkeypatch.setattr(danger, "BATTLES", 0)
    monkeypatch.setattr(scouting, "board_picture", lambda *_, **__: Surface((26, 18)))


def full_disk(*_):
    raise OSError(28, "No space left on device")


def fell_foes(window):
    for foe in [creature for creature in window.match.battle.present() if creature.side == FOES]:
        window.battle_screen.session.play(gm.SetStatus(foe.id, DEAD))
    window.settle()


def test_a_whole_expedition_in_french_is_left_resumed_and_recorded(monkeypatch):
    with Driver(language="fr") as window:
        with monkeypatch.context() as patch:
            patch.setattr(battles.BattleWriter, "write", full_disk)
            window.click("Expédition", "Novice", "Partir")
        assert "No space left" in window.app.gui.translate(window.screen.paragraphs[0])
        window.click("Réessayer", "Bivouaquer")
        assert window.notice.startswith("Le groupe est frais")
        window.click("Prendre cette route")
        window.press("escape")
        window.click("Battre en retraite")
        window.press("return")
        assert window.match.battle.round, "Enter never retreats"
        window.battle_screen.session.play(gm.SetHitPoints(window.creature("Pipo").id, 1))
        assert window.notice == window.app.gui.translate(say("expedition.unrecorded.why"))
        monkeypatch.setattr(run, "gm_has_helped", lambda match: False)
        fell_foes(window)
        window.click("Rester sur le terrain")
        window.press("c")
        assert "Repos" not in window.buttons
        window.press("escape")
        window.click("Reprendre la route", "Reprendre la route")
        before = window.creature("Pipo").hp
        window.click("Pipo", "Potion (Aldric)")
        assert window.creature("Pipo").hp > before
        assert "1d6" in window.notice
        open_practice(window.app, page.ExpeditionPage)
        window.settle()
        window.click("Expédition contre Gorm Cornefer")
        assert isinstance(window.screen, ForkScreen)
        window.click("Bivouaquer", "Entrer dans le repaire")
        fell_foes(window)
        window.click("Terminer l’expédition")
        assert isinstance(window.screen, StoryScreen)
        assert best_expeditions()["rulebook"] == "novice"
        window.press("escape")
        assert "Expédition\xa0: 1 sur 4, Novice" in window.buttons
        assert not window.cut_labels
