import pygame
import pytest

from game.content.loading import load_encounter
from game.folders import MAPS
from game.play.context import Seating
from game.rules.commands import EndTurn
from game.rules.context import Question
from game.ui.battle.menus.end_screen import EndScreen
from game.ui.saves.replay import take_over
from game.ui.title.screen import TitleScreen
from game.ui.toolkit import theme
from tests.playing import state_of
from tests.scenes import encounter_of
from tests.ui.driver import Driver

FIELD = "........ .A.b.... .B..#.c. ........"
QUICK = {"stats": {"hab": 999, "for": 95, "per": 95}}
ARMS = [
    {"name": "sword", "damage": "1d6"},
    {"name": "bomb", "damage": "2d6", "range": "ranged", "area": "burst"},
]


@pytest.fixture
def window():
    with Driver(MAPS / "tavern.yaml") as driver:
        yield driver


@pytest.fixture
def field(window):
    sheets = {"A": QUICK | {"attacks": ARMS}, "B": {}, "b": {"hp": 60}, "c": {}}
    return window.fight(encounter_of(FIELD, options={"fog": False}, **sheets), seed=2)


def test_a_shipped_battle_is_played_from_the_title_to_its_end_with_mouse_and_keys():
    with Driver(MAPS / "bridge.yaml", seed=4) as window:
        window.click("Title screen")
        assert isinstance(window.screen, TitleScreen)
        window.click("Brawl at the Tipsy Boar", "Novice", "Begin")
        for _ in range(300):
            if isinstance(window.screen, EndScreen):
                break
            battle = window.match.battle
            if window.match.pending:
                window.press("1")
                continue
            hero, steps = battle.active, len(window.match.steps)
            window.click(min(battle.enemies_of(hero), key=hero.distance).at)
            if len(window.match.steps) == steps and not window.match.pending:
                enemy = min(battle.enemies_of(hero), key=hero.distance)
                reach = window.battle_screen.tools.current.planner.costs
                window.click(min(reach, key=lambda at: abs(at[0] - enemy.at[0]) + abs(at[1] - enemy.at[1])))
            while window.match.pending:
                window.press("1")
            if window.match.battle.active and window.match.battle.active.id == hero.id:
                window.press("space")
        assert isinstance(window.screen, EndScreen)
        assert window.log[-1] in ("The heroes win", "The foes win")


def test_one_click_on_a_distant_enemy_walks_up_and_attacks(field):
    field.click((3, 1))
    assert field.creature("A").at == (2, 1)
    assert isinstance(field.match.pending.asked, Question)


def test_the_defender_clicks_a_safe_square_or_a_choice_with_its_odds(field):
    field.click((3, 1))
    assert {"Dodge", "Dodge in place", "Soak"} <= set(field.buttons)
    field.click((7, 3))
    assert field.notice == "Pick one of the green squares, or a choice below."
    field.click((4, 0))
    assert any(line.startswith("b · Dodge: d100") for line in field.log)


def test_an_illegal_square_says_why_and_the_gm_may_allow_it(field):
    field.click("sword", (6, 2))
    assert field.notice == "Too far: 5 squares, for a range of 1."
    field.click("Allow anyway")
    assert any(line.startswith("The GM allows it anyway") for line in field.log)


def test_walking_into_a_wall_says_why(field):
    field.click((4, 2))
    assert field.notice == "Wall: nobody can stand there."


@pytest.mark.parametrize(("key", "scancode"), [("é", pygame.KSCAN_2), ("[2]", pygame.KSCAN_KP_2)])
def test_the_unshifted_azerty_row_and_the_keypad_pick_actions(field, key, scancode):
    field.press(key, scancode=scancode)
    assert field.battle_screen.tools.current.action.key == "attack:1"


def test_a_whole_turn_by_keyboard_alone(field):
    field.press("right", "return", "1", "n", "return", "3", "space")
    assert field.creature("A").at == (2, 1)
    assert any(line.startswith("b · Soak") for line in field.log)
    assert field.match.battle.active.name != "A"


def test_undo_goes_back_to_the_prompt_and_the_dice_do_not_change(field):
    field.click((3, 1), "Soak")
    after, log = state_of(field.match.battle), field.log
    field.undo()
    assert "Soak" in field.buttons
    field.undo()
    field.undo()
    assert field.creature("A").at == (1, 1)
    field.click((3, 1), "Soak")
    assert (state_of(field.match.battle), field.log) == (after, log)


def test_undo_passes_over_the_computers_turns_and_redo_brings_them_back(window):
    window.fight(encounter_of("A......b", A=QUICK, b={}), Seating({"foes": "novice"}))
    window.press("space")
    after = state_of(window.match.battle)
    assert window.creature("b").at == (1, 0)
    window.undo()
    assert (window.creature("b").at, window.match.battle.round) == ((7, 0), 1)
    window.redo()
    assert state_of(window.match.battle) == after


def test_space_skips_an_animation_without_also_ending_the_turn(field):
    field.app.settings.speed = "slow"
    pixel = field.point((1, 0))
    field.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
    field.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    field.tick()
    assert field.battle_screen.playback.busy
    field.press("space")
    assert field.match.battle.active.id == field.creature("A").id


def test_an_idle_window_sleeps(field):
    assert field.tick() is None


def test_the_party_explores_together_and_halts_when_a_foe_is_seen(window):
    window.fight(load_encounter(MAPS / "crypt.yaml"))
    assert window.match.battle.round == 0
    window.click((4, 9), (6, 9))
    assert window.match.battle.round == 1


def test_continue_reopens_in_the_middle_of_a_dodge_prompt(field):
    field.click((3, 1))
    before = state_of(field.match.battle)
    field.press("escape")
    field.click("Title screen", "Continue")
    assert state_of(field.match.battle) == before
    assert "Soak" in field.buttons


def test_real_dice_are_typed_and_a_bad_one_loses_nothing(window):
    window.fight(encounter_of("Ab", A=QUICK | {"attacks": ARMS}, b={}))
    window.press("escape")
    window.click("Players and dice", "Real dice: Heroes", "OK", (1, 0))
    window.press("1", "0", "1", "return")
    assert window.notice == "A d100 has no face 101."
    window.press("0", "0", "return")
    assert window.log[-1] == "A · Attack: d100 [100] against FOR 95 → critical failure"


def test_typing_14_for_a_d20_with_a_bonus_of_3_gives_17(window):
    axe = {"name": "axe", "bonus": 3, "damage": "1d8"}
    fighters = {"A": {"hp": 9, "ac": 10, "initiative": 30, "attacks": [axe]}, "b": {"hp": 9, "ac": 18}}
    window.fight(encounter_of("Ab", rules="d20", **fighters))
    window.battle_screen.session.seat(Seating(real_dice=("heroes",)))
    window.click((1, 0))
    window.press("2", "1", "return")
    assert window.notice == "A d20 has no face 21."
    window.press("1", "4", "return")
    assert "d20 [14] (axe +3) = 17" in window.log[-1]


def test_a_prompt_that_is_undone_can_be_redone(field):
    field.click((3, 1))
    field.undo()
    assert "Soak" not in field.buttons
    field.redo()
    assert "Soak" in field.buttons


def test_space_pressed_just_as_the_computer_finishes_does_not_throw_a_turn_away(window):
    window.fight(encounter_of("A......b", A=QUICK, b={}), Seating({"foes": "novice"}))
    window.battle_screen.session.play(EndTurn())
    while window.battle_screen.display.battle.round < 2:
        window.tick()
    window.post(pygame.KEYDOWN, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE, mod=0, unicode=" ")
    window.tick(200)
    assert window.match.battle.active.name == "A"
    assert window.match.battle.round == 2


def test_a_click_never_promises_a_charge_that_the_walk_would_spoil(window):
    window.fight(load_encounter(MAPS / "road.yaml"), seed=2)
    for _ in range(6):
        battle, planner = window.match.battle, window.battle_screen.tools.current.planner
        for enemy in battle.enemies_of(battle.active):
            plan = planner.plan_at(pygame.Vector2(enemy.at), lambda _: False)
            if plan.strike and not plan.refusal:
                there, (attack, order) = planner.after_walk(plan.steps), plan.strike
                assert attack.aim_refusal(there, there.active, order) is None
        window.press("space")


def test_initiative_is_folded_in_the_log():
    with Driver(MAPS / "ledge.yaml") as window:
        window.press("return")
        folded = window.pixels()
        window.click("Initiative is rolled.")
        assert window.pixels() != folded
        assert any("Initiative: 1d10" in name for name in window.buttons)


def test_a_click_on_a_foe_still_strikes_after_a_free_attack_on_the_way_is_typed_in(window):
    axe = {"hp": 30, "ac": 15, "attacks": [{"name": "axe", "bonus": 0, "damage": "1"}]}
    window.fight(
        encounter_of("bA...c", "d20", {"flat_footed": False}, A=axe | {"initiative": 30}, b=axe, c=axe)
    )
    window.battle_screen.session.seat(Seating(real_dice=("foes",)))
    window.click((5, 0))
    while isinstance(window.match.pending.asked, Question):
        window.press("1")
    window.click("2")
    assert window.creature("A").at == (4, 0)
    assert window.match.battle.turn.actions == 0


def test_an_undead_caster_aims_inflict_at_itself_as_a_cure(window, monkeypatch):
    lich = {"kind": "zombie", "initiative": 50, "spells": ["inflict light wounds"]}
    window.fight(encounter_of("A...b", rules="d20", A=lich, b={"kind": "orc"}))
    colours, painter = [], window.battle_screen.view.painter
    window.press("2")
    monkeypatch.setattr(painter, "region", lambda squares, colour, *_: colours.append(colour))
    monkeypatch.setattr(painter, "brackets", lambda at, colour, *_: colours.append(colour))
    window.point((0, 0))
    assert set(colours) == {theme.GOOD, theme.WHITE}


def test_taking_over_makes_no_save_until_the_player_agrees_to_leave(window, monkeypatch):
    window.fight(encounter_of("A.b", A={}, b={}))
    screen = window.battle_screen
    folder = screen.session.autosave.path.parent
    saves = set(folder.glob("*.escarmouche"))
    monkeypatch.setattr(screen, "ask_before_leaving", lambda leave: True)
    take_over(window.app, screen.session.game, 1)
    assert set(folder.glob("*.escarmouche")) == saves
