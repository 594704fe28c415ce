from dataclasses import replace
from random import Random

import pygame
import pytest

from game.folders import MAPS
from game.play.table import Seating
from game.rules.battle import Trap
from game.rules.sheet import TrapSheet
from game.ui.battle.television import pixels_an_inch
from tests.drawings import signs
from tests.scenes import encounter_of
from tests.ui.driver import Driver

HERO = {
    "stats": {"hab": 999},
    "attacks": [{"name": "bomb", "damage": "2d6", "range": "ranged", "area": "burst"}],
}
GOBLIN = {"kind": "goblin"}


@pytest.fixture
def window():
    with Driver(MAPS / "tavern.yaml") as driver:
        yield driver


def everything_shown(window, encounter, squares):
    """The players' screen as the mouse wanders, walking and then aiming, and the second window."""
    window.fight(encounter)
    screen = window.battle_screen
    screen.gm_view = False
    screen.toggle_television()
    window.app.notice = None
    pictures = []
    for keys in ((), ("1",)):
        window.press(*keys)
        for square in squares:
            window.point(square)
            window.settle()
            pictures.append(window.pixels())
    return [*pictures, window.pixels(screen.television.window), window.log]


@pytest.mark.parametrize("seed", range(6))
def test_the_players_screen_is_the_same_with_and_without_secrets(window, seed):
    luck = Random(seed)
    squares = luck.choices("....~T#", k=9 * 7)
    hero, foe, lurker, trap, door = luck.sample(range(len(squares)), 5)
    squares[hero], squares[foe], squares[trap] = "A", "b", "."

    def encounter(secrets):
        squares[lurker], squares[door] = ("g", "?") if secrets else (".", "#")
        drawing = " ".join("".join(squares[row : row + 9]) for row in range(0, len(squares), 9))
        hidden = {"g": GOBLIN | {"hidden": True, "name": "Goblin"}} if secrets else {}
        traps = (Trap("darts", ((trap % 9, trap // 9),), TrapSheet().card()),) if secrets else ()
        made = encounter_of(drawing, traps=traps, **hidden, A=HERO, b=GOBLIN | {"name": "Goblin"})
        # As the map reader does, put wall under a secret door.
        ground = bytes(
            1 if sign == "?" else old
            for sign, old in zip(signs(drawing).values(), made.map.board.ground, strict=True)
        )
        return replace(made, map=replace(made.map, board=replace(made.map.board, ground=ground)))

    visits = [(place % 9, place // 9) for place in (lurker, trap, door, foe)]
    assert everything_shown(window, encounter(True), visits) == everything_shown(
        window, encounter(False), visits
    )


def test_a_foe_behind_a_door_shows_nowhere_until_the_gm_peeks(window):
    window.fight(encounter_of("A.+.b. ..#...", A=HERO, b=GOBLIN))
    screen = window.battle_screen
    assert screen.for_players
    assert [creature.name for creature in screen.shown.present()] == ["A"]
    window.press("p", hold=True)
    assert len(screen.shown.present()) == 2


def test_paths_use_explored_squares_only(window):
    window.fight(encounter_of("A#.. .#.. ...# ###b", A=HERO, b=GOBLIN))
    window.click((3, 0))
    assert window.notice == "Nobody has seen that square yet."
    planner = window.battle_screen.tool.planner
    explored = window.match.battle.explored
    assert all(explored[y * 4 + x] for x, y in planner.costs)


def test_withheld_numbers_stay_out_of_the_log(window):
    seating = Seating({"foes": "novice"}, withhold=True)
    window.fight(
        encounter_of(
            "A..b", A=HERO | {"stats": {"hab": 999, "per": 95}}, b={"hp": 77, "stats": {"hab": 7, "con": 7}}
        ),
        seating,
    )
    window.click("bomb", (3, 0))
    assert any(line.startswith("b takes") for line in window.log)
    assert not any("HP" in line or "against" in line for line in window.log)


def test_closing_the_players_window_does_not_end_the_game(window):
    window.fight(encounter_of("A.b", A=HERO, b=GOBLIN))
    window.press("f2")
    window.post(pygame.WINDOWCLOSE, window=window.battle_screen.television.window)
    window.settle()
    assert window.battle_screen.television is None
    assert "End turn" in window.buttons


def test_true_scale_is_51_pixels_on_a_43_inch_1080p_screen_and_locks_the_zoom(window, monkeypatch):
    assert pixels_an_inch((1920, 1080), 43) == 51
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    window.fight(encounter_of("A.b", A=HERO, b=GOBLIN))
    window.press("f2", "escape")
    window.click("True scale: one inch a square")
    television = window.battle_screen.television
    window.post(pygame.MOUSEWHEEL, window=television.window, x=0, y=3)
    for _ in range(20):
        window.tick()
    assert television.view.camera.square == 51


def test_what_the_gm_hides_is_not_given_away_by_the_computer_that_plays_it(window):
    window.fight(encounter_of("A.....g", A=HERO, g=GOBLIN | {"hidden": True}), Seating({"foes": "veteran"}))
    window.click((3, 0))
    assert window.creature("g").hidden
    window.click((5, 0))
    assert not window.creature("g").hidden


def test_the_second_window_on_the_same_display_leaves_secrets_hidden_until_the_gm_asks(window):
    window.fight(encounter_of("A.....g", A=HERO, g=GOBLIN | {"hidden": True}))
    window.press("f2")
    assert window.battle_screen.for_players
    window.click("GM’s view: show secrets")
    assert not window.battle_screen.for_players


def test_a_side_that_is_all_hidden_is_not_named_and_keeps_its_seat(window):
    cult = GOBLIN | {"hidden": True, "side": "Demon cult"}
    window.fight(encounter_of("A.b...g", A=HERO, b=GOBLIN, g=cult), Seating({"Demon cult": "novice"}))
    window.press("escape")
    window.click("Players and dice")
    assert not any("Demon" in button for button in window.buttons)
    window.click("OK")
    assert window.match.seating.computer == {"Demon cult": "novice"}


def test_an_unseen_foes_real_die_is_typed_without_showing_it(window):
    encounter = encounter_of("A.b#c.g", A=HERO, b=GOBLIN, c=GOBLIN, g=GOBLIN | {"hidden": True})
    window.fight(encounter, Seating(real_dice=("foes",)))
    window.press("5", "return", "7", "return")
    assert window.match.battle.round == 1
    assert not any("[7]" in line for line in window.log)
