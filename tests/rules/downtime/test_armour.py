"""Found armour is put on, and the old one keeps its state in the pack."""

import pytest

from game.rules.downtime.armour import WearArmour
from game.rules.events import CounterChanged
from game.rules.items.belongings import belongings
from game.rules.rulesets.adnd.combat.armour import pieces_of
from game.rules.rulesets.d20.derived_stats import stats_of
from tests.rules.downtime.test_loot import camp, carried
from tests.scenes import refusal


def wear(scene, name):
    item = next(item for item in belongings(scene.battle, scene["A"]) if item.name == name)
    scene.play(WearArmour(scene["A"].id, item))


@pytest.mark.parametrize(
    ("rules", "found"), [("rulebook", "rusty mail (3)"), ("brigandyne", "cotte de mailles")]
)
def test_a_rating_replaces_the_old_one(rules, found):
    scene = camp("A.", rules, A={"armour": 1, "equipment": [found, "arrows (20)"]})
    wear(scene, found)
    assert (scene["A"].sheet.armour, carried(scene, "A")) == (3, ["arrows (20)", "protection (1)"])
    assert refusal(wear, scene, "arrows (20)")
    wear(scene, "protection (1)")
    assert scene["A"].sheet.armour == 1


@pytest.mark.parametrize(
    ("sheet", "old", "before", "after"),
    [
        ({"armour": "leather"}, "leather", 12, 16),
        ({"armour": "leather", "ac": 13}, "leather", 13, 17),
        ({"ac": 14}, "protection (4)", 14, 16),
    ],
)
def test_armour_class_follows_even_when_the_sheet_states_it(sheet, old, before, after):
    scene = camp("A.", "d20", A={"hp": 9, "equipment": ["chainmail +1"]} | sheet)
    wear(scene, "chainmail +1")
    assert stats_of(scene["A"]).ac.sum == after
    wear(scene, old)
    assert stats_of(scene["A"]).ac.sum == before


def test_taking_worn_mail_off_and_on_does_not_mend_it():
    scene = camp("A.", "adnd", A={"hp": 9, "armour": "mail", "equipment": ["mail +1"]})
    scene.ctx().emit(CounterChanged(0, "wear:mail", 7))
    wear(scene, "mail +1")
    assert (scene["A"].sheet.armour.magic, pieces_of(scene["A"], scene.battle.rules.tables)[0].left) == (
        1,
        20,
    )
    wear(scene, "mail (13 PD)")
    assert pieces_of(scene["A"], scene.battle.rules.tables)[0].left == 13
    assert carried(scene, "A") == ["mail +1"]
