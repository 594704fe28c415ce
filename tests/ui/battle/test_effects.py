"""Zones, auras, defences and areas, as the window shows them."""

from typing import get_args

import pygame
import pytest

from game.catalogue import Catalogue
from game.play.context import Seating
from game.rules.aimed import ActionEntry
from game.rules.commands import EndTurn
from game.rules.effects.types import DamageEffect, TeleportEffect
from game.rules.effects.words import ZoneLook
from game.rules.events import Moved
from game.rules.gm.free_action import FreeAction, free_action
from game.ui.board.picture import board_picture
from tests.ui.open_field import fight, on_show, play
from tests.ui.windows import small_window

BURNS = {"name": "damage", "dice": "1d1+2", "type": "fire"}
BREATH = {"name": "breath", "area": "cone 3", "damage": "1d1+9", "type": "fire", "recharge": "1d1+2"}


@pytest.fixture
def window():
    with small_window() as driver:
        yield driver


def lay(window, squares, name="Oil", **zone):
    entry = ActionEntry.model_validate({"name": name, "effects": [{"name": "zone", **zone}]})
    play(window, free_action(window.match.battle, entry, None, squares[0], squares))


def tips(window):
    return " ".join(window.app.gui.translate(each.tip) for each in window.app.gui.hotspots if each.tip)


def picture(window):
    screen = window.battle_screen
    drawn = board_picture(
        window.match.battle, screen.display.art, Catalogue("en"), for_players=True, longest=200
    )
    return pygame.image.tobytes(drawn, "RGB")


def test_each_look_has_a_picture_of_its_own_and_a_still_screen_stays_idle(window):
    fight(window)
    pictures = {picture(window)}
    for look in get_args(ZoneLook):
        lay(window, [(3, 1), (4, 1), (4, 2)], look=look)
        pictures.add(picture(window))
        assert window.battle_screen.update(window.now) is None
        window.undo()
    assert len(pictures) == len(get_args(ZoneLook)) + 1


def test_a_zone_behind_a_wall_leaves_no_trace_on_the_players_picture(window):
    fight(window, "A.#.. b.#..", options={"fog": True})
    before = picture(window)
    lay(window, [(3, 0), (4, 1)], look="fire")
    assert window.match.battle.zones and picture(window) == before
    assert not any("Oil" in line for line in window.log)


def test_a_foe_that_teleports_out_of_sight_is_only_seen_to_vanish(window):
    fight(window, "A.#.. b.#..", options={"fog": True})
    play(window, FreeAction(window.creature("b").id, "blink", ((4, 0),), (TeleportEffect(),), at=(4, 0)))
    seen = [entry.event_for(for_players=True) for entry in window.battle_screen.playback.battle_log.entries]
    assert window.creature("b").at == (4, 0)
    assert [event.path for event in seen if isinstance(event, Moved)] == [((0, 1),)]


def test_pointing_at_a_zone_tells_of_it_and_the_gm_clears_it(window, monkeypatch):
    fight(window)
    lay(window, [(7, 1)], effects=[BURNS], turns=3)
    window.point((7, 1))
    words = on_show(window, monkeypatch)
    assert "3 rounds left" in words and "1d1+2 fire" in words
    window.right_click((7, 1))
    window.click("Clear away “Oil”")
    assert not window.match.battle.zones
    window.undo()
    assert window.match.battle.zones


def test_a_path_goes_round_a_fire_if_it_can_and_else_warns_of_it(window, monkeypatch):
    fight(window)
    lay(window, [(2, 0), (2, 1)], effects=[BURNS], difficult=True)
    window.point((2, 0))
    assert "Enters “Oil”: costs 2 movement, 1d1+2 fire" in on_show(window, monkeypatch)
    window.click((4, 0))
    assert (window.creature("A").at, window.creature("A").hp) == ((4, 0), 30)


@pytest.mark.parametrize("rules", ["rulebook", "d20", "adnd", "brigandyne"])
def test_a_cone_takes_a_direction_shows_what_a_defence_stops_and_recharges(window, monkeypatch, rules):
    fight(window, "A.b......", rules, A={"actions": [BREATH]}, b={"resist": {"fire": 4}})
    window.click("breath")
    window.point((8, 0))
    assert "resistance (fire) −4" in on_show(window, monkeypatch)
    window.click((8, 0))
    assert window.creature("b").hp == 24
    assert "breath needs 3 more rounds to recharge." in tips(window)


def test_a_teleport_and_a_summons_are_aimed_at_a_square(window, monkeypatch):
    blink = {"name": "blink", "range": 4, "effects": ["teleport"]}
    call = {"name": "call", "range": 4, "effects": [{"name": "summon", "kind": "wolf", "turns": 2}]}
    fight(window, A={"actions": [blink, call]})
    window.click("blink")
    assert {(4, 3), (0, 0), (5, 0)} & window.battle_screen.tools.current.targeting.arrivals == {(4, 3)}
    window.click((4, 3))
    assert window.creature("A").at == (4, 3)
    window.undo()
    window.click("call", (2, 2))
    window.point((2, 2))
    assert "Summoned by A (2)" in on_show(window, monkeypatch)


TROLL = {
    "type": "giant",
    "regeneration": 5,
    "damage_reduction": "7/silver",
    "traits": [{"name": "Rend", "text": "Tears its prey apart."}],
}


def test_the_card_lists_defences_and_the_menu_gives_a_traits_text(window, monkeypatch):
    fight(window, b=TROLL)
    window.point((8, 3))
    words = on_show(window, monkeypatch)
    assert all(each in words for each in ("giant", "Regeneration 5", "7/silver", "Rend"))
    window.right_click((8, 3))
    window.click("Traits and conditions…")
    assert "Rend: Tears its prey apart." in on_show(window, monkeypatch)


def test_withheld_figures_stay_off_the_card_and_a_zones_caption(window, monkeypatch):
    fight(window, b=TROLL, seating=Seating(withhold=True))
    lay(window, [(8, 3)], effects=[{"name": "stuck", "repeat": True}], dc=99)
    window.point((8, 3))
    words = on_show(window, monkeypatch) + tips(window)
    assert "Oil" in words and "Stuck" in words
    assert not any(secret in words for secret in ("Regeneration", "silver", "Rend", "DC 99"))


def test_temporary_hit_points_are_beside_the_real_ones(window, monkeypatch):
    fight(
        window,
        A={"actions": [{"name": "ward", "range": "self", "effects": [{"name": "temporary_hp", "dice": 6}]}]},
    )
    window.click("ward")
    assert "30+6 / 30 HP" in on_show(window, monkeypatch)


def test_the_log_tells_who_stays_stuck_and_a_felled_troll_is_not_dying(window):
    fight(window, "A.b.c", "d20", b={"regeneration": 5}, c={})
    lay(window, [(4, 0)], "Web", effects=[{"name": "stuck", "repeat": True}], dc=99)
    play(window, FreeAction(None, "Rock", ((2, 0),), (DamageEffect(36),)))
    for _ in "Ac":
        play(window, EndTurn())
    assert {"c is inside “Web”.", "c fails to shake it off (Stuck).", "b’s wounds close."} <= set(window.log)
    assert window.creature("b").hp == -1
    assert not any("Dying" in line for line in window.log)
