import pygame
import pytest

from game.rules.adventure import Handout
from game.rules.gm import ShowHandout
from game.settings import Settings
from game.ui.toolkit import theme
from tests.scenes import encounter_of
from tests.ui.driver import Driver
from tests.ui.open_field import fight, on_show, play

HERO = {
    "stats": {"hab": 999},
    "attacks": [{"name": "bomb", "damage": "2d6", "range": "ranged", "area": "burst"}],
}
HALL = " ".join(["." * 40] * 14 + ["." * 18 + "A...b" + "." * 17] + ["." * 40] * 15)
TRUE_SCALE = "True scale: one inch a square"


@pytest.fixture
def window(monkeypatch):
    """A fight in a wide hall, with the players' window and its panel open."""
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    with Driver() as driver:
        driver.fight(encounter_of(HALL, A=HERO, b={"kind": "goblin"})).press("f2", "v")
        driver.tv = driver.battle_screen.player_window
        yield driver


def colour_on_tv(window, square):
    return window.tv.window.get_surface().get_at(window.tv.view.camera.middle(square))


def test_at_true_scale_the_frame_moves_by_whole_squares_however_it_is_steered(window):
    window.click(TRUE_SCALE)
    start = window.tv.frame
    window.click("One square right")
    window.press("down", "down")
    assert window.tv.frame == start.move(1, 2)
    window.drag((18, 14), (15, 15))
    assert window.tv.frame == start.move(-2, 3)
    for kind, pos in ((pygame.MOUSEBUTTONDOWN, (300, 300)), (pygame.MOUSEMOTION, (363, 311))):
        window.post(kind, window=window.tv.window, pos=pos, button=pygame.BUTTON_LEFT)
    window.settle()
    assert window.tv.frame != start.move(-2, 3)
    assert window.tv.frame.x % 1 == window.tv.frame.y % 1 == 0


def test_neither_a_turn_nor_a_ping_slides_the_map_from_under_the_miniatures(window):
    window.click(TRUE_SCALE)
    window.press(*["left"] * 14, "escape", "home")
    frame = window.tv.frame
    window.point((38, 28))
    window.press("x", "space")
    assert window.tv.frame == frame


def test_a_steered_window_stays_put_until_it_is_told_to_follow_again(window):
    window.press(*["left"] * 16, "escape")
    frame = window.tv.frame
    window.press("space")
    assert window.tv.frame == frame
    window.press("v")
    window.click("Follow the action")
    window.press("escape", "space")
    window.tv.view.camera.snap()
    assert window.tv.frame.collidepoint(18, 14)


def test_the_frame_is_on_the_gms_board_and_not_in_the_players_window(window):
    window.press("home", "t")
    frame = window.tv.frame
    edge = window.battle_screen.view.camera.point(frame.left, frame.centery)
    assert window.app.window.get_surface().get_at(edge)[:3] == theme.GM
    assert bytes(theme.GM) not in window.pixels(window.tv.window)


def test_the_picture_turns_by_quarters_and_the_mouse_turns_with_it(window):
    window.press("t")
    upright = window.tv.window.get_surface().copy()
    window.press("r")
    assert window.tv.frame.h > window.tv.frame.w
    window.post(pygame.MOUSEMOTION, window=window.tv.window, pos=(960, 0))
    window.tick()
    assert window.tv.gui.mouse == pytest.approx((0, 0), abs=0.01)
    window.press("r")
    upside_down = pygame.transform.flip(upright, True, True)
    assert window.pixels(window.tv.window) == pygame.image.tobytes(upside_down, "RGB")


def test_tokens_give_way_to_miniatures_and_the_range_stays(window):
    window.press("t")
    hero, foe, in_range = (colour_on_tv(window, (x, 14)) for x in (18, 22, 20))
    window.click("All but the party")
    assert colour_on_tv(window, (18, 14)) != hero and colour_on_tv(window, (22, 14)) == foe
    window.click("None")
    assert colour_on_tv(window, (22, 14)) != foe
    assert colour_on_tv(window, (20, 14)) == in_range != colour_on_tv(window, (10, 14))


def test_the_area_that_a_hero_aims_shows_in_the_players_window(window):
    window.press("t", "escape", "1")
    bare = colour_on_tv(window, (21, 13))
    window.point((21, 13))
    assert colour_on_tv(window, (21, 13)) != bare


def test_the_settings_are_remembered_and_the_panel_goes_with_its_window(window):
    window.press("t", "r")
    window.click("None", "More: Diagonal, in inches", "Close the players’ window")
    assert window.screen is window.battle_screen
    kept = Settings.load()
    assert (kept.true_scale, kept.tv_quarter_turns, kept.tv_tokens) == (True, 1, "none")
    window.press("f2")
    assert window.battle_screen.player_window.view.camera.square == 50


def test_the_frame_can_be_dragged_over_the_edge_of_the_map(window):
    window.press("home", "t")
    start = window.tv.frame
    window.drag((18, 14), (18, -1))
    assert window.tv.frame == start.move(0, -15) and not window.tv.follows


@pytest.mark.parametrize(("attacker", "is_shown"), [("b", True), ("A", False)])
def test_a_heros_question_shows_on_the_players_window_and_a_foes_does_not(monkeypatch, attacker, is_shown):
    sword = {"hp": 90, "stats": {"for": 95}, "attacks": [{"name": "sword", "damage": "1d4"}]}
    with Driver() as window:
        fight(window, "Ab", A=sword, b=sword)
        window.press("f2", *["space"] * (attacker == "b"))
        window.click((0, 0) if attacker == "b" else (1, 0))
        assert on_show(window, monkeypatch).count("Dodge or soak?") == 1 + is_shown


def test_the_players_window_does_not_repeat_a_handout_in_its_caption(monkeypatch):
    with Driver() as window:
        fight(window)
        play(window, ShowHandout(Handout(text="Beware.")))
        alone = on_show(window, monkeypatch).count("Beware.")
        window.press("f2")
        assert on_show(window, monkeypatch).count("Beware.") == alone + 1
