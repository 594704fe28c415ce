"""Real dice take one prompt a roll and one a group; a repeating question can be answered for good."""

import pygame
import pytest

from game.play.context import Seating
from game.play.requests import DieRequest, GroupRequest, RowAnswer
from game.rules.actions.action import Order
from game.rules.commands import Act
from game.rules.context import Question
from game.rules.events import Rolled
from game.rules.gm import GrantAction, Hide
from game.rules.odds.forecast import odds_of
from game.rules.rulesets import ruleset_names
from game.saves.save_file import SaveFile
from tests.scenes import ENGLISH, encounter_of
from tests.ui.driver import Driver

BOTH = ("heroes", "foes")
QUICK = {"stats": {"hab": 999, "for": 95}}


@pytest.fixture
def window():
    with Driver() as driver:
        yield driver


def mage_and_orcs(window, rules, real_dice=BOTH):
    orc = {"kind": "orc", "hp": 90}
    drawing = "......... ....b.... A...cd... ........."
    window.fight(encounter_of(drawing, rules, A={"kind": "mage"}, b=orc, c=orc, d=orc))
    session = window.battle_screen.session
    while window.match.battle.active.name != "A":
        window.press("space")
    session.seat(Seating(real_dice=real_dice))
    window.settle()
    return session


def cast_fireball(window):
    window.click(next(name for name in window.buttons if name.lower() == "fireball"), (4, 2))


def type_in(window, text):
    window.press(*("space" if each == " " else each for each in text), "return")


def group_dice(window):
    """A face for each row of a group. A soak succeeds, and has a second die."""
    tool = window.battle_screen.tools.current
    for row, answer in zip(tool.rows, tool.answers, strict=True):
        if wanted := row.dice.get(answer.choice):
            yield from ("20", "3") if wanted.then else ("20" if wanted.sides == 20 else "90",)


def asked(window):
    return window.match.pending and window.match.pending.asked


def rolls(window):
    return [event for event in window.match.steps[window.match.done - 1].events if type(event) is Rolled]


@pytest.mark.parametrize("real_dice", [BOTH, ("heroes",)])
@pytest.mark.parametrize("rules", ruleset_names())
def test_a_fireball_takes_five_inputs_at_most(window, rules, real_dice):
    mage_and_orcs(window, rules, real_dice)
    cast_fireball(window)
    inputs = 2
    while wanted := asked(window):
        if isinstance(wanted, GroupRequest):
            type_in(window, " ".join(group_dice(window)))
        else:
            type_in(window, str(min(21, wanted.totals[-1])))
        inputs += 1
    assert 2 < inputs <= 5


def test_a_roll_takes_its_faces_or_their_total_and_the_log_invents_no_face(window):
    mage_and_orcs(window, "d20")
    cast_fireball(window)
    type_in(window, "1 2 3")
    count = len(asked(window).dice.sides)
    type_in(window, "99")
    assert f"from {count} to {6 * count}" in window.notice
    type_in(window, "7" + " 1" * (count - 1))
    assert window.notice == "A d6 has no face 7."
    type_in(window, "2 3")
    assert f"needs {count} numbers" in window.notice
    type_in(window, " 4" * (count - 2))
    assert [roll.faces for roll in rolls(window)] == [(1,), (2,), (3,), (2, 3, *[4] * (count - 2))]
    window.undo()
    window.click("17")
    assert (rolls(window)[-1].faces, rolls(window)[-1].total) == ((17,), 17)
    window.undo()
    window.undo()
    assert len(asked(window).rows) == 3


@pytest.mark.parametrize("text_size", [100, 200])
def test_no_key_of_the_pad_lies_on_the_board(window, text_size):
    mage_and_orcs(window, "d20")
    cast_fireball(window)
    gui, window.app.settings.text_size = window.app.gui, text_size
    for dice in ("1 2 3", "17"):
        window.press("x")
        pad = [gui.pixels(each.rect) for each in gui.controls if each.name.isdigit()]
        assert len(pad) >= 10 and window.battle_screen.view.camera.viewport.collidelist(pad) == -1
        type_in(window, dice)


def test_a_wrong_face_in_a_group_keeps_the_others_and_the_app_rolls_for_a_blank(window):
    mage_and_orcs(window, "d20")
    cast_fireball(window)
    window.press("5", "space", "2", "1", "space")
    assert window.notice == "A d20 has no face 21."
    window.press("backspace", "6", "space", "space", "7", "space", "space", "9")
    assert window.notice.startswith("No die is wanted")
    window.press("return", "space")
    faces = [roll.faces for roll in rolls(window)]
    assert (faces[0], faces[2]) == ((6,), (7,))


def test_a_die_typed_during_an_animation_keeps_its_first_digit(window):
    mage_and_orcs(window, "d20")
    window.app.settings.speed = "normal"
    mage = window.creature("A")
    fireball = next(a for a in window.match.battle.rules.actions(mage) if ENGLISH(a.name) == "fireball")
    window.battle_screen.session.play(Act(mage.id, fireball.key, (4, 2)))
    assert window.battle_screen.playback.busy
    type_in(window, "15 2 3")
    window.press("space")
    assert rolls(window)[0].faces == (15,)


def test_a_group_shows_nobody_hidden_on_either_screen(window):
    session = mage_and_orcs(window, "d20")
    session.play(Hide(hidden := window.creature("d").id, True))
    window.press("f2")
    cast_fireball(window)
    assert hidden not in [row.creature for row in asked(window).rows]
    for_players = window.pixels(window.battle_screen.player_window.window)
    session.set_gm_view(True)
    window.settle()
    assert hidden in [row.creature for row in asked(window).rows]
    assert window.pixels(window.battle_screen.player_window.window) == for_players
    window.press("9")
    assert window.pixels(window.battle_screen.player_window.window) != for_players


def test_dice_typed_ahead_survive_a_save_and_another_prompt(window, tmp_path):
    mage_and_orcs(window, "rulebook")
    cast_fireball(window)
    type_in(window, "20")
    rows = asked(window).rows
    window.battle_screen.session.answer_group([RowAnswer(row.creature, 20, "soak") for row in rows])
    assert isinstance(asked(window), DieRequest)
    SaveFile.create(path := tmp_path / "a.escarmouche", window.battle_screen.session.game).close()
    file, game = SaveFile.open(path)
    file.close()
    while game.match.pending:
        game.match.answer(None)
    events = game.match.steps[-1].events
    assert [event.faces for event in events if type(event) is Rolled and event.dice == "d100"] == [(20,)] * 4


def test_always_is_kept_shown_counted_in_the_odds_and_taken_back(window):
    sword = {"name": "sword", "damage": "1d4"}
    window.fight(encounter_of("Ab", A=QUICK | {"attacks": [sword]}, b={"hp": 90}))
    session = window.battle_screen.session
    session.seat(Seating(real_dice=("heroes",)))

    def strike():
        session.play(GrantAction())
        window.click((1, 0))
        type_in(window, "20")

    strike()
    window.click("Always", "Soak")
    assert "From now on, b always chooses “Soak”." in window.log
    window.press("space")
    battle, attacker = window.match.battle, window.creature("A")
    attack = battle.rules.attacks(attacker)[0]
    odds = odds_of(battle, attacker, attack, Order((1, 0), window.creature("b").id), window.creature("b"))
    assert odds.checks[-1][0].name.key == "choice.soak"
    strike()
    assert not isinstance(asked(window), Question)
    window.press("space")
    window.right_click((1, 0))
    window.click("Ask again: when hit")
    strike()
    window.press("1", mod=pygame.KMOD_LALT)
    assert window.creature("b").standing_answers
    window.undo()
    assert isinstance(asked(window), Question)
    assert not window.creature("b").standing_answers
