"""What the battle screen tells without being asked: the turn, the rolls, the odds and a foe's reach."""

import pygame
import pytest

from game.catalogue import LANGUAGES, Catalogue
from game.content.loading import load_encounter
from game.folders import MAPS
from game.play.context import Seating
from game.rules.commands import EndTurn
from game.rules.gm import Place
from game.ui.battle.menus.condition_menu import ConditionMenu
from game.ui.toolkit.fonts import Fonts
from tests.scenes import encounter_of
from tests.ui.driver import Driver

HERO = {"name": "Ada", "stats": {"hab": 999, "for": 95}, "attacks": [{"name": "sword", "damage": "1d6"}]}
BRUTE = {"name": "Brute", "hp": 90, "move": 2, "attacks": [{"name": "club", "damage": "1d8"}]}
FIELD = " ".join(["." * 40] * 12 + ["." * 18 + "Ab" + "." * 20] + ["." * 40] * 12)
CLEAR = {"fog": False}


@pytest.fixture
def window():
    with Driver(MAPS / "drills/trapping.yaml", camera="frames") as window:
        yield window


@pytest.fixture
def written(window, monkeypatch):
    """Draws a frame, and gives each run of words in it with its place."""
    runs, write = [], Fonts.write

    def record(fonts, surface, words, at, *style):
        runs.append((words.strip(), at))
        write(fonts, surface, words, at, *style)

    def draw():
        runs.clear()
        window.app.refresh()
        window.tick()
        return dict(runs)

    monkeypatch.setattr(Fonts, "write", record)
    return draw


@pytest.mark.parametrize(("colas_at", "headline"), [((8, 6), "26%"), ((12, 7), "51%")])
def test_the_fifth_drill_shows_what_trapping_the_goblin_is_worth(window, written, colas_at, headline):
    window.fight(load_encounter(MAPS / "drills/trapping.yaml"))
    session, aldric = window.screen.session, window.creature("Aldric")
    while window.match.battle.active.id != aldric.id:
        session.play(EndTurn())
    session.play(Place(window.creature("Colas").id, colas_at))
    session.play(Place(aldric.id, (13, 6)))
    window.settle()
    window.point(window.creature("Goblin").at)
    assert written().keys() & {"26%", "51%", "85%"} == {headline}


def test_the_camera_frames_a_turn_unless_it_is_locked(window):
    window.fight(encounter_of(FIELD, A=HERO, b=BRUTE, options=CLEAR))
    camera = window.screen.view.camera
    assert camera.square >= 64
    assert camera.viewport.contains(camera.rect((18, 12), 2))
    window.press("home", "l")
    whole_board = camera.bookmark()
    window.press("space")
    assert camera.bookmark() == whole_board
    window.press("l", "space")
    assert camera.square >= 64


def test_the_camera_finds_the_turn_even_if_its_animation_was_skipped(window):
    window.fight(encounter_of("A" + "." * 60 + "B.b", A=HERO, B=HERO, b=BRUTE, options=CLEAR))
    screen = window.screen
    for _ in range(3):
        screen.session.play(EndTurn())
        screen.playback.skip()
        window.settle()
        assert screen.view.camera.visible_squares().collidepoint(window.match.battle.active.at)


@pytest.mark.parametrize("weapon", ["melee", "ranged"])
def test_the_tokens_shrink_only_to_show_a_foe_that_can_be_struck(window, weapon):
    hero = HERO | {"attacks": [{"name": "arm", "damage": "1d6", "range": weapon}]}
    window.fight(encounter_of(FIELD.replace("." * 18 + "A", "A" + "." * 18), A=hero, b=BRUTE, options=CLEAR))
    camera = window.screen.view.camera
    assert camera.shows([(19, 12)]) == (weapon == "ranged") != (camera.square >= 64)


def test_picking_an_action_brings_its_targets_into_the_picture(window):
    archer = HERO | {"attacks": [{"name": "bow", "damage": "1d6", "range": "ranged"}]}
    field = FIELD.replace("." * 18 + "Ab.", "c" + "." * 17 + "A.b")
    window.fight(encounter_of(field, A=archer, b=BRUTE, c=BRUTE | {"name": "Far"}, options=CLEAR))
    assert not window.screen.view.camera.shows([(0, 12)])
    window.click("bow")
    assert window.screen.view.camera.shows([(0, 12), (20, 12)])


def test_the_banner_names_whose_turn_it_is_and_a_still_screen_sleeps(window, written):
    window.fight(encounter_of(FIELD, A=HERO, b=BRUTE, options=CLEAR))
    assert "Ada’s turn" in written()
    assert window.tick() is None
    window.app.settings.turn_banner = False
    assert "Ada’s turn" not in written()


@pytest.mark.parametrize("withhold", [False, True])
def test_a_roll_shows_its_target_unless_figures_are_withheld(window, written, withhold):
    window.fight(encounter_of(FIELD, A=HERO, b=BRUTE), Seating({"foes": "novice"}, withhold=withhold))
    pixel = window.point((19, 12))
    for press in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        window.post(press, pos=pixel, button=pygame.BUTTON_LEFT)
    window.tick()
    words = written()
    assert "Ada · Attack" in words
    assert any(run.endswith("against 95") for run in words) != withhold


@pytest.mark.parametrize("withhold", [False, True])
def test_pointing_at_a_foe_tells_its_attacks_and_whom_it_threatens(window, written, withhold):
    far = HERO | {"name": "Far", "stats": {"hab": 500}}
    scene = encounter_of("A..b......B", A=HERO, B=far, b=BRUTE, options=CLEAR)
    window.fight(scene, Seating({"foes": "novice"}, withhold=withhold))
    window.point((3, 0))
    words = written()
    assert ("Threatens Ada" in words) != withhold
    assert any(run.startswith("Club: 1d8") for run in words) != withhold


def test_threats_have_figures_only_within_reach_and_name_their_attackers(window, written):
    slow = HERO | {"move": 1, "stats": {"hab": 5}}
    window.fight(
        encounter_of(
            "A.b...",
            A=slow,
            b=BRUTE | {"stats": {"hab": 1}, "attacks": [{"name": "club", "damage": "200"}]},
            options=CLEAR,
        )
    )
    camera = window.screen.view.camera
    window.press("t")
    figure = str(round(window.screen.coach.threats()[0, 0]))
    assert (5, 0) in window.screen.coach.threats()
    assert camera.board_point(written()[figure]).x < 2
    assert any(run.startswith("threatens") for run in written())


@pytest.mark.parametrize("row", [0, 4, 8])
def test_a_question_never_covers_those_whom_it_is_about(window, written, row):
    rows = ["." * 14] * 9
    rows[row] = "......Ab......"
    window.fight(encounter_of(" ".join(rows), A=HERO, b=BRUTE, options=CLEAR))
    window.click((7, row))
    ((x, y),) = [at for run, at in written().items() if run.endswith("soak?")]
    camera = window.screen.view.camera
    assert not camera.rect((6, row)).union(camera.rect((7, row))).colliderect((x, y - 20, 200, 40))


def test_each_special_blow_says_what_it_does(window, written):
    master = {"kind": "bandit", "stats": {"com": 140}}
    window.fight(encounter_of("Ab", rules="brigandyne", A=master, b={"kind": "bandit"}), seed=1)
    window.click((1, 0))
    assert {"The foe loses a turn", "The foe drops its weapon", "Ignores armour"} <= written().keys()


def test_the_side_panel_folds_away(window):
    window.fight(encounter_of(FIELD, A=HERO, b=BRUTE, options=CLEAR))
    window.click("Fold the side panel away (F)")
    assert window.screen.view.camera.viewport.w == 1280
    window.press("f")
    assert window.screen.view.camera.viewport.w < 1000


def test_a_notice_with_a_button_is_read_whole_with_text_at_twice_its_size(window, written):
    window.fight(encounter_of(FIELD, A=HERO, b=BRUTE, options=CLEAR))
    window.app.settings.text_size = 200
    window.press("f2")
    assert window.app.notice.offer and window.notice in " ".join(" ".join(written()).split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_label_is_cut_short_with_text_at_twice_its_size(window, written, language):
    window.app.gui.translate, window.app.settings.text_size = Catalogue(language), 200
    messages = window.app.gui.translate.messages

    def cut_short():
        return [run for run in written() if run.endswith("…") and run not in messages.values()]

    assert not cut_short()
    window.press("c")
    assert not cut_short()
    window.fight(load_encounter(MAPS / "crypt.yaml"))
    for key in ("n", "f1", "escape", "g", "escape", "c"):
        window.press(key)
        assert not cut_short()
    window.app.go_home()
    assert not cut_short()
    window.click(messages["practice.title"])
    assert not cut_short()


def test_no_line_starts_with_a_french_sign_or_ends_with_an_opening_quote(window):
    text = "Qui va là ? Voici « le roi » : à genoux !"
    for line in (line for width in range(90, 200, 5) for line in window.app.gui.lines(text, width)):
        words = "".join(run for run, _, _ in line).strip()
        assert words[0] not in "?»:!" and words[-1] != "«"


def test_every_line_of_a_wide_menu_stays_in_the_window_with_text_at_twice_its_size(window):
    window.fight(encounter_of(FIELD, "d20", A={"hp": 9}, b={"hp": 9}, options=CLEAR))
    window.app.gui.translate, window.app.settings.text_size = Catalogue("fr"), 200
    window.app.open(ConditionMenu(window.app, (0, 0), window.match.battle.rules, print, print))
    window.settle()
    lines = [hotspot.rect for hotspot in window.app.gui.controls if hotspot.rect]
    assert len(lines) > 10 and all(0 < line.left < line.right < window.app.gui.area.w for line in lines)
