from concurrent.futures import Future
from dataclasses import replace

import pygame
import pytest

from game.board.squares import Edge
from game.board.terrain import Door, Terrain
from game.cli.main import main
from game.folders import MAPS
from game.play.context import Seating
from game.rules.commands import EndTurn, Move
from game.saves.game import Game
from game.saves.save_file import read_game
from game.ui.battle.player_window import pixels_an_inch
from game.ui.battle.screen import start_battle
from game.ui.battle.tools.gm_tools import SquarePicker
from game.ui.board.picture import board_picture
from game.ui.board.view import Art
from game.ui.saves.replay import open_replay
from game.ui.toolkit import theme
from tests.scenes import encounter_of
from tests.ui.driver import Driver, at_once

HERO = {
    "stats": {"hab": 999},
    "attacks": [{"name": "bomb", "damage": "2d6", "range": "ranged", "area": "burst"}],
}
GOBLIN = {"kind": "goblin"}


@pytest.fixture
def window():
    with Driver(MAPS / "tavern.yaml") as driver:
        yield driver


LURKER = {"stats": {"hab": 300}, "awareness": "alert"}


def test_a_foe_behind_a_door_shows_nowhere_until_the_gm_peeks(window):
    window.fight(encounter_of("A.+.b. ..#...", A=HERO, b=GOBLIN))
    screen = window.battle_screen
    assert screen.display.for_players
    assert [creature.name for creature in screen.display.battle.present()] == ["A"]
    window.press("p", hold=True)
    assert len(screen.display.battle.present()) == 2


def test_paths_use_explored_squares_only(window):
    window.fight(encounter_of("A#.. .#.. ...# ###b", A=HERO, b=GOBLIN))
    window.click((3, 0))
    assert window.notice == "Nobody has seen that square yet."
    planner = window.battle_screen.tools.current.planner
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
    window.post(pygame.WINDOWCLOSE, window=window.battle_screen.player_window.window)
    window.settle()
    assert window.battle_screen.player_window is None
    assert "End turn" in window.buttons


def test_true_scale_is_51_pixels_on_a_43_inch_1080p_screen_and_locks_the_zoom(window, monkeypatch):
    assert pixels_an_inch((1920, 1080), 43) == 51
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    window.fight(encounter_of("A.b", A=HERO, b=GOBLIN))
    window.press("f2", "v")
    window.click("True scale: one inch a square")
    player_window = window.battle_screen.player_window
    window.post(pygame.MOUSEWHEEL, window=player_window.window, x=0, y=3)
    for _ in range(20):
        window.tick()
    assert player_window.view.camera.square == 51


def test_what_the_gm_hides_is_not_given_away_by_the_computer_that_plays_it(window):
    window.fight(encounter_of("A.....g", A=HERO, g=GOBLIN | {"hidden": True}), Seating({"foes": "veteran"}))
    window.click((3, 0))
    assert window.creature("g").hidden
    window.click((5, 0))
    assert not window.creature("g").hidden


def test_the_second_window_on_the_same_display_leaves_secrets_hidden_until_the_gm_asks(window):
    window.fight(encounter_of("A.....g", A=HERO, g=GOBLIN | {"hidden": True}))
    window.press("f2")
    assert window.battle_screen.display.for_players
    window.click("GM’s view: show secrets")
    assert not window.battle_screen.display.for_players


def test_a_side_that_is_all_hidden_is_not_named_and_keeps_its_seat(window):
    cult = GOBLIN | {"hidden": True, "side": "Demon cult"}
    window.fight(encounter_of("A.b...g", A=HERO, b=GOBLIN, g=cult), Seating({"Demon cult": "novice"}))
    window.press("escape")
    window.click("Players and dice")
    assert not any("Demon" in button for button in window.buttons)
    window.click("OK")
    assert window.match.seating.computer == {"Demon cult": "novice"}


def test_nobody_is_asked_for_an_unseen_foes_real_die(window):
    encounter = encounter_of("A.b#c.g", A=HERO, b=GOBLIN, c=GOBLIN, g=GOBLIN | {"hidden": True})
    window.fight(encounter, Seating(real_dice=("foes",)))
    window.press("5", "return")
    assert window.match.battle.round == 1


def test_one_foe_in_sight_lifts_no_fog_and_the_gms_choice_of_view_is_saved(window):
    window.fight(encounter_of("A.b#c", A=HERO, b=GOBLIN, c=GOBLIN))
    screen = window.battle_screen
    assert [creature.name for creature in screen.display.battle.present()] == ["A", "b"]
    for item, for_players in (("GM’s view: show secrets", False), ("Players’ view: hide secrets", True)):
        window.press("g")
        window.click(item)
        assert (
            read_game(screen.session.autosave.path).match.for_players
            is screen.display.for_players
            is for_players
        )
    window.press("escape")
    window.click("Players and dice", "OK")
    assert window.match.seating.gm_view is False


def test_a_p_that_was_not_meant_as_a_peek_shows_nothing(window):
    window.fight(encounter_of("A.b#c", A=HERO, b=GOBLIN, c=GOBLIN))
    window.right_click((0, 0))
    window.press("p", hold=True)
    window.press("escape")
    assert window.screen.display.for_players
    window.press("p", mod=pygame.KMOD_LCTRL, hold=True)
    assert window.screen.display.for_players


def test_the_camera_and_the_log_follow_a_foe_only_as_far_as_sight(window):
    runner = GOBLIN | {"move": 40, "stats": {"hab": 999}}
    window.fight(encounter_of("A..b" + "." * 70, options={"sight": 4}, A={}, b=runner))
    screen = window.battle_screen
    window.press("f2")
    cameras = screen.view.camera, screen.player_window.view.camera
    before = [camera.bookmark() for camera in cameras]
    screen.session.try_play(Move(window.creature("b").id, tuple((x, 0) for x in range(4, 40))))
    window.settle()
    assert [camera.bookmark() for camera in cameras] == before
    assert window.log[-2:] == ["b moves out of sight.", "A"]


def test_an_unseen_foe_passes_and_has_its_turn_back_while_the_gm_looks(window):
    window.fight(encounter_of("A.b#c..", A=HERO, b={"stats": {"hab": 1}}, c=LURKER))
    screen = window.battle_screen
    window.press("space")
    assert screen.session.actor(screen.display.battle).name == "b"
    window.press("p", hold=True)
    assert screen.session.actor(screen.display.battle).name == "c"
    window.click((6, 0))
    let_go_of_p(window)
    assert (screen.session.actor(screen.display.battle).name, window.creature("c").at) == ("b", (6, 0))
    window.undo()
    window.undo()
    assert screen.session.actor(screen.display.battle).name == "A"


def test_with_no_party_the_players_see_nothing(window):
    window.fight(encounter_of("a.. ..b", a=GOBLIN, b=GOBLIN))
    screen = window.battle_screen
    assert not screen.display.battle.creatures
    picture = board_picture(
        window.match.battle, screen.display.art, window.app.gui.translate, for_players=True
    )
    assert pygame.transform.average_color(picture)[:3] == theme.NIGHT[:3]


def test_players_see_the_near_face_of_a_thin_wall_and_of_its_door(window):
    wall = {Edge(1, y, True): Terrain.WALL for y in range(2)}
    made = encounter_of("A... ...b", edges=wall, A=HERO, b=GOBLIN)
    board = replace(made.map.board, doors=(Door(edges=(Edge(1, 0, True),)),))
    window.fight(replace(made, map=replace(made.map, board=board)))
    gm, players = (
        board_picture(
            window.match.battle, window.screen.display.art, window.app.gui.translate, for_players=view
        )
        for view in (False, True)
    )
    for near_face in ((124, 20), (126, 96), (116, 96)):
        assert players.get_at(near_face) == gm.get_at(near_face)
    assert players.get_at((150, 32))[:3] == theme.NIGHT[:3]


def test_the_ruler_stays_off_the_players_window_while_it_touches_a_secret(window):
    window.fight(encounter_of("A.b..g", A=HERO, b=GOBLIN, g=GOBLIN | {"hidden": True}), Seating(gm_view=True))
    window.press("f2")
    players = window.battle_screen.player_window.window
    before = window.pixels(players)
    window.point((0, 0))
    window.press("r")
    window.point((5, 0))
    assert window.pixels(players) == before
    window.point((4, 0))
    assert window.pixels(players) != before


def test_an_encounters_picture_for_players_leaves_out_an_invisible_foe(tmp_path):
    pictures = []
    for more in ("", ", {kind: wraith, at: [17, 8]}"):
        (file := tmp_path / "market.yaml").write_text(
            f"map: '{MAPS / 'market.tmx'}'\nrules: brigandyne\noptions: {{fog: false}}\n"
            f"creatures: [{{kind: bandit, side: heroes, at: [15, 9]}}{more}]"
        )
        assert main(["render", str(file), "--view", "players", "-o", str(tmp_path / "board.png")]) == 0
        pictures.append((tmp_path / "board.png").read_bytes())
    assert pictures[0] == pictures[1]


def test_the_last_visible_turn_stays_on_screen_while_the_computer_plays_an_unseen_foe(window):
    lurker = {"stats": {"hab": 500}, "side": "Cult", "awareness": "alert"}
    window.fight(
        encounter_of("A..b#u", A=HERO, u=lurker, b={"stats": {"hab": 0}}), Seating({"Cult": "master"})
    )
    screen, jobs = window.battle_screen, []
    screen.session.play(EndTurn())
    window.app.in_background = lambda work: jobs.append((future := Future(), work)) or future
    for _ in range(5):
        window.tick(1000)
        screen.playback.skip()
        assert (window.match.battle.active.name, screen.display.battle.active.name) == ("u", "A")
    window.app.in_background = at_once
    future, work = jobs.pop()
    future.set_result(work())
    window.tick()
    assert screen.display.battle.active.name == "b"


def test_an_opening_in_which_an_unseen_foe_acts_first_is_shown_once(window):
    lurker = {"stats": {"hab": 999}, "side": "Cult", "awareness": "alert"}
    encounter = encounter_of("A..b#u", A={"stats": {"hab": 500}}, u=lurker, b={"stats": {"hab": 0}})
    game = Game.begin(encounter, 1, Seating({"Cult": "novice"}))
    start_battle(window.app, lambda: game, Art(game.scenery, game.portraits, game.first_board))
    window.settle()
    assert (window.log.count("Round 1"), window.battle_screen.display.battle.active.name) == (1, "A")


def let_go_of_p(window):
    window.post(pygame.KEYUP, key=pygame.K_p, scancode=pygame.KSCAN_P, mod=0, unicode="")
    window.settle()


def test_a_peek_leaves_no_tool_message_or_cursor_behind(window):
    window.fight(encounter_of("A.#b.", A=HERO, b=GOBLIN | {"name": "Boss"}))
    screen, before = window.battle_screen, window.pixels()
    window.press("p", hold=True)
    window.right_click((3, 0))
    window.click(window.buttons[0])
    assert isinstance(screen.tools.current, SquarePicker)
    window.press("right", "right", "right")
    screen.session.try_play(Move(window.creature("Boss").id, ((2, 0),)))
    assert window.notice
    let_go_of_p(window)
    assert (window.notice, screen.controls.cursor) == (None, None)
    window.point([0, 0])
    assert window.pixels() == before


@pytest.mark.parametrize("in_replay", [False, True])
def test_the_camera_does_not_stay_where_the_gm_looked(window, in_replay):
    window.fight(encounter_of("A.#" + "." * 80 + "b", A=HERO, b=GOBLIN))
    session = window.battle_screen.session
    if in_replay:
        open_replay(window.app, session.game, window.battle_screen.display.art)
        window.settle()
    camera = window.screen.view.camera
    before = camera.origin
    window.press("p", hold=True) if in_replay else session.set_gm_view(True)
    window.tick()
    camera.look_at(window.creature("b").at)
    camera.snap()
    assert camera.origin != before
    let_go_of_p(window) if in_replay else session.set_gm_view(False)
    window.tick()
    assert camera.origin == before


def test_a_peek_at_a_replay_does_not_leave_it_in_an_unseen_turn(window):
    window.fight(encounter_of("A.b#c..", A=HERO, b={"stats": {"hab": 1}}, c=LURKER))
    window.press("space")
    open_replay(window.app, window.battle_screen.session.game, window.battle_screen.display.art)
    window.press("p", hold=True)
    window.press("right")
    assert window.screen.display.battle.active.name == "c"
    let_go_of_p(window)
    assert window.screen.display.battle.active.name in ("A", "b")
