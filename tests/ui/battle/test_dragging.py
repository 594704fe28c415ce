"""Dragging tokens, the right-click of a solo player, and number keys that keep their meaning."""

import pygame
import pytest

from game.play.context import Seating
from game.rules.gm import Place
from game.rules.rulesets import ruleset_names
from tests.ui.driver import Driver
from tests.ui.open_field import fight

SOLO = Seating({"foes": "novice"})
LONG_HALL = "A............... ...............b"


@pytest.fixture
def window():
    with Driver() as driver:
        yield driver


@pytest.mark.parametrize("rules", ruleset_names())
def test_a_player_drags_by_the_rules_and_the_gm_anywhere(window, rules):
    fight(window, LONG_HALL, rules, A={"kind": "mage"}, b={"kind": "orc"})
    window.drag((0, 0), (15, 0))
    assert (window.creature("A").at, bool(window.notice)) == ((0, 0), True)
    window.drag((0, 0), (2, 1))
    assert window.creature("A").at == (2, 1)
    window.drag((15, 1), (9, 0))
    assert window.creature("b").at == (9, 0)
    window.battle_screen.session.set_gm_view(True)
    window.drag((2, 1), (15, 0))
    assert window.creature("A").at == (15, 0)
    window.undo()
    assert window.creature("A").at == (2, 1)


def test_a_token_dropped_off_the_board_or_put_back_with_escape_stays(window):
    fight(window)
    done = window.match.done
    window.drag((8, 3), [1200, 400])
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.point((0, 0)), button=1)
    pixel = window.point((2, 0))
    window.press("escape")
    window.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    window.settle()
    assert (window.match.done, window.screen) == (done, window.battle_screen)


def test_a_solo_player_neither_drags_a_foe_nor_is_offered_its_death(window):
    fight(window, seating=SOLO)
    foe = window.creature("b").at
    window.right_click(foe)
    assert (window.screen.creature.name, window.buttons) == ("b", ["Close"])
    window.press("escape")
    window.drag(foe, (4, 1))
    assert window.creature("b").at == foe


def test_number_keys_keep_their_meaning_when_a_door_comes_in_and_out_of_reach(window):
    fight(window, "A..+. b....", A={"kind": "mage"}, b={"kind": "orc"})

    def bar():
        return [slot.key for slot in window.battle_screen.tools.current.action_bar._arrange()]

    before = bar()
    window.battle_screen.session.play(Place(window.creature("A").id, (2, 0)))
    window.settle()
    by_the_door = bar()
    assert by_the_door == [*before, "door:0"]
    window.battle_screen.session.play(Place(window.creature("A").id, (0, 0)))
    window.settle()
    assert bar() == by_the_door
    window.press(str(len(by_the_door)))
    assert window.notice == "That can no longer be done."
    window.undo()
    window.undo()
    assert bar() == before
