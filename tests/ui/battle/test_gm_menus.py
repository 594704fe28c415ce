import pygame
import pytest

from game.board.terrain import Terrain
from game.folders import MAPS
from game.play.context import Seating
from game.rules.creature import Status
from game.rules.effects.types import HealEffect
from game.rules.gm import FreeAction, SetHitPoints
from game.rules.movement.budget import budget
from game.ui.battle.menus.gm_forms import GmForms
from tests.playing import state_of
from tests.scenes import encounter_of
from tests.ui.driver import Driver


@pytest.fixture
def window():
    with Driver(MAPS / "tavern.yaml") as driver:
        yield driver.fight(
            encounter_of("A.b.#.# ..c.### B.*....", A={"stats": {"hab": 999}}, B={}, b={}, c={})
        )


def test_a_token_is_dropped_into_a_sealed_room_and_taken_back(window):
    before = state_of(window.match.battle)
    window.right_click((0, 0))
    window.click("Move anywhere", (5, 0))
    assert (window.creature("A").at, window.match.battle.turn.spent) == ((5, 0), 0)
    assert window.log[-1] == "A is moved to another square."
    window.undo()
    assert state_of(window.match.battle) == before


def test_hit_points_are_typed_and_a_slip_keeps_the_form(window):
    window.right_click((2, 0))
    window.click("Hit points…")
    window.type("lots")
    window.press("return")
    assert window.screen.error
    window.press("a", mod=pygame.KMOD_LCTRL)
    window.type("-5")
    window.press("return")
    assert window.creature("b").hp == 9


def test_a_named_timed_condition_with_an_accent(window):
    window.right_click((0, 0))
    window.click("Add a condition", "One of your own…")
    window.type("Hâte")
    window.click("Movement")
    window.type("+3")
    window.click("OK")
    assert budget(window.match.battle, window.creature("A")) == 10
    assert window.log[-1] == "A benefits from Hâte for 1 round."


def test_a_free_action_rolls_any_dice_over_an_area(window):
    window.click("The GM’s hand (G, or right-click)", "Free action: any dice or spell…", "Damage")
    window.type("1d1+4")
    window.click("Area", "Burst", "Aim", (3, 0))
    assert [window.creature(name).hp for name in "AbcB"] == [14, 9, 9, 14]


def test_walls_are_painted_in_one_stroke(window):
    window.click("The GM’s hand (G, or right-click)", "Paint terrain", "Wall")
    window.drag((1, 0), (1, 2))
    assert [window.match.battle.board.terrain((1, y)) for y in range(3)] == [Terrain.WALL] * 3
    window.undo()
    assert window.match.battle.board.terrain((1, 1)) is Terrain.FLOOR


def test_a_door_is_unlocked(window):
    window.right_click((2, 2))
    window.click("Unlock")
    assert not window.match.battle.board.doors[0].locked


def test_a_creature_is_found_in_the_bestiary_and_added_hidden(window):
    window.click("The GM’s hand (G, or right-click)", "Add a creature…")
    window.type("necro")
    window.click("Hidden", "Necromancer", (1, 1))
    assert window.creature("Necromancer").hidden
    assert window.battle_screen.display.for_players
    assert not any("Necromancer" in line for line in window.log)


def test_a_hero_deleted_by_mistake_is_had_back_after_a_restart(window):
    window.right_click((0, 2))
    window.click("Remove")
    window.press("space", "space", "escape")
    window.click("Title screen", "Continue", "The GM’s hand (G, or right-click)", "Bring back", "B")
    assert window.creature("B").status is Status.STANDING
    assert window.creature("B").id in window.match.battle.turn_order


def test_the_gm_sees_a_table_result_first_and_picks_another(window):
    axe = {"name": "axe", "bonus": 0, "damage": "1"}
    fighters = {"A": {"hp": 9, "ac": 10, "initiative": 30, "attacks": [axe]}, "b": {"hp": 9, "ac": 18}}
    window.fight(encounter_of("Ab..", rules="d20", **fighters))
    window.battle_screen.session.seat(Seating(real_dice=("heroes",), review_tables=True, gm_view=True))
    window.click((1, 0), "20", "2", "20")
    assert {"Accept", "Reroll"} <= set(window.buttons)
    window.click("Driven back (push)")
    assert (window.creature("b").status, window.creature("b").at) == (Status.STANDING, (2, 0))
    window.battle_screen.session.set_gm_view(False)
    assert not any("sets aside" in line for line in window.log)


def test_an_edit_in_the_middle_of_an_attack_keeps_the_attack_and_its_typed_die(window):
    hero = {"stats": {"hab": 999}, "attacks": [{"name": "axe", "damage": "1d8"}]}
    window.fight(encounter_of("Ab. ..c", A=hero, b={}, c={}))
    window.battle_screen.session.seat(Seating(real_dice=("heroes",)))
    window.click((1, 0))
    window.press("4", "2", "return")
    window.right_click((2, 1))
    window.click("Kill")
    assert window.log[-3:] == [
        "c dies.",
        "A uses axe on b.",
        "A · Attack: d100 [42] against FOR 50 → success",
    ]
    assert "Soak" in window.buttons
    window.right_click((1, 0))
    window.click("Remove")
    assert window.notice.startswith("The action under way is no longer possible")


def test_the_reveal_brush_shows_the_players_a_sealed_room(window):
    assert not window.match.battle.explored[5]
    window.click("The GM’s hand (G, or right-click)", "Fog of war", "Reveal brush", (5, 0), "Done")
    assert window.match.battle.explored[5]


def test_a_player_delays_and_the_gm_changes_the_order(window):
    first, second, third, fourth = window.match.battle.turn_order
    window.click("Delay this turn", window.match.battle.creatures[third].name)
    assert window.match.battle.turn_order == (second, third, first, fourth)
    window.right_click(window.match.battle.creatures[fourth].at)
    window.click("Act earlier")
    assert window.match.battle.turn_order == (second, third, fourth, first)


def test_a_ping_and_the_ruler_show_in_the_players_window(window):
    window.press("f2")
    player_window = window.battle_screen.player_window.window
    quiet = window.pixels(player_window)
    window.point((1, 1))
    window.post(pygame.KEYDOWN, key=pygame.K_x, scancode=pygame.KSCAN_X, mod=0, unicode="x")
    window.tick()
    assert window.pixels(player_window) != quiet
    window.press("r")
    window.point((3, 2))
    assert window.pixels(player_window) != quiet


@pytest.mark.parametrize("typed", ["-5", "0", "1d4-4"])
def test_damage_each_turn_that_would_do_nothing_is_refused(window, typed):
    window.fight(encounter_of("Ab", A={}, b={}))
    screen = window.battle_screen
    GmForms(screen.display, screen.session).add_condition(window.creature("A"))
    window.settle()
    before = window.creature("A").conditions
    window.click("Damage each turn")
    window.type(typed)
    window.click("OK")
    assert window.screen is not window.battle_screen
    assert window.creature("A").conditions == before


def test_unnamed_conditions_add_up_show_on_the_card_and_outlast_a_potion(window):
    window.fight(encounter_of("Ab", A={}, b={}))
    screen, hero = window.battle_screen, window.creature("A")
    for damage in "1234567":
        GmForms(screen.display, screen.session).add_condition(hero)
        window.settle()
        window.click("Damage each turn")
        window.type(damage)
        window.click("OK")
    screen.session.play(SetHitPoints(hero.id, 1))
    screen.session.play(FreeAction(None, "potion", (hero.at,), (HealEffect(1),)))
    window.settle()
    assert (window.creature("A").hp, len(window.creature("A").conditions)) == (2, 7)
    window.point(hero.at)
    tips = " ".join(window.app.gui.translate(each.tip) for each in window.app.gui.hotspots if each.tip)
    assert all(f"{damage} damage each turn" in tips for damage in "1234567")
