"""Every shipped spell can be cast, and the bestiaries are as large as the manual says."""

from random import Random

import pytest

from game.content.creatures.bestiary import Bestiary
from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.rules.actions.action import Order
from game.rules.commands import Act, EndTurn, execute
from game.rules.quick_context import QuickContext
from tests.scenes import ENGLISH, Scene, refusal

CASTERS = {"d20": {"class": "wizard", "level": 9}, "adnd": {"class": "wizard", "level": 9}}
BODY = {"hp": 90, "wounds": 20, "hit_dice": 2}


def spells_of(rules):
    rows = read_ruleset(Reader(), rules).tables.spells
    return [getattr(row, "name", key) for key, row in rows.items()]


@pytest.mark.parametrize("rules", CASTERS)
def test_every_listed_spell_has_a_target_and_changes_something(rules):
    names = spells_of(rules)
    assert len(names) >= {"d20": 60, "adnd": 20}[rules]
    for first in range(0, len(names), 50):
        spells = names[first : first + 50]
        caster = CASTERS[rules] | {"hp": 90, "wounds": 20, "spells": spells}
        drawing = "..B.... .Ac.... ..d...."
        scene = Scene(drawing, rules=rules, A=caster, B=BODY, c=BODY, d=BODY | {"type": "undead"})
        for name in spells:
            assert cast_somewhere(scene, scene.action("A", name)) or name in NEED_AN_AILMENT, name


NEED_AN_AILMENT = ("remove fear", "lesser restoration", "remove paralysis")


def cast_somewhere(scene, spell):
    """Whether one of a few castings leaves a mark on the battle."""
    assert "?" not in ENGLISH(spell.hint()) and "." not in ENGLISH(spell.hint())

    def marks(battle):
        creatures = [(c.at, c.hp, [each.key for each in c.conditions]) for c in battle.creatures.values()]
        return creatures, battle.zones

    squares = [at for at in ((2, 1), (2, 2), (2, 0), (1, 1), (0, 1)) for _ in range(5)]
    for seed, at in enumerate(squares):
        battle = scene.battle.copy()
        if not spell.aim_refusal(battle, battle.active, Order(at)):
            ctx = QuickContext(battle, Random(seed).random)
            execute(ctx, Act(0, spell.key, at))
            changed = marks(battle) != marks(scene.battle)
            for _ in range(6 * bool(battle.round)):
                execute(ctx, EndTurn())
            if changed:
                return True
    return False


@pytest.mark.parametrize(("rules", "foes"), [("rulebook", 25), ("adnd", 30), ("brigandyne", 25)])
def test_every_kind_loads(rules, foes):
    reader = Reader()
    bestiary = Bestiary(read_ruleset(reader, rules), reader)
    kinds = set(bestiary.kinds()) - {"knight", "ranger", "mage", "rogue", "priest", "horse", "warhorse"}
    assert all(map(bestiary.recruit_of_kind, kinds)) and not [ENGLISH(each.cause) for each in reader.problems]
    assert len(kinds) >= foes


def test_adnd_spells_of_one_level_share_their_slots():
    mage = CASTERS["adnd"] | {"slots": [2], "spells": ["magic missile", "shield", "fireball"]}
    scene = Scene("A....b", rules="adnd", A=mage, b=BODY)
    scene.act("A", "shield")
    assert scene.action("A", "magic missile").uses_left(scene["A"]) == 1
    assert "no spell slot of level 3" in refusal(scene.act, "A", "fireball", "b")
