"""Every creature of the SRD's monster tables, pasted in several forms, plays with its printed figures."""

import textwrap
from dataclasses import replace

import pytest

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.creature_files import battle_without_map
from game.content.creatures.pasting import import_stat_blocks
from game.content.creatures.sheet_values import SheetConverter
from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.rules.rulesets.d20.combat.defences import armour_class, save_score
from game.rules.rulesets.d20.routines import routine_alone, routines_of
from game.rules.rulesets.d20.weapon_stats import weapon_stats
from tests.rules.rulesets.d20 import srd_tables
from tests.scenes import ENGLISH

FORMS = {
    "tabs": lambda table: table.text(),
    "spaces": lambda table: table.text(" "),
    "wrapped, with prose": lambda table: "\n".join(
        textwrap.fill(line, 50) for line in table.text(" ", prose=True).splitlines()
    ),
}
MISPRINTED = {"Earth Elemental, Elder"}
"""Its table has the 2 of its `2 slams` in the cell before. We read two slams, and the oracle one."""


def played(kind, converter):
    """A kind's figures, as the rules use them."""
    battle = battle_without_map(converter.rules, [converter.check(kind.written).recruit])
    creature = battle.present()[0]
    stats, surprised = (
        creature.sheet.stats,
        replace(creature, conditions=(battle.rules.condition("flat_footed"),)),
    )
    weapons = {f"attack:{n}": weapon_stats(stats, entry) for n, entry in enumerate(creature.sheet.attacks)}
    routines = [*routines_of(stats), *(routine_alone(*pair) for pair in weapons.items())]
    return {
        "hp": creature.hp,
        "ac": armour_class(battle, creature).sum,
        "touch": armour_class(battle, creature, touch=True).sum,
        # Uncanny dodge keeps DEX in play, whatever is printed.
        "flat_footed": creature.sheet.flat_footed
        if "uncanny_dodge" in stats.feats
        else armour_class(battle, surprised).sum,
        **{save: save_score(battle, creature, save).sum for save in ("fort", "ref", "will")},
        "initiative": stats.initiative,
        "stature": stats.stature,
        "squares": creature.sheet.size,
        "attacks": [
            ([each.bonus.sum for each in strikes], not weapons[key].entry.in_melee, str(strikes[0].damage))
            for routine in routines
            for key, strikes in routine.by_attack.items()
        ],
    }


def differences(printed, kind, converter):
    ours = played(kind, converter)
    # A touch that drains an ability has its dice among its effects.
    drains = [
        e.get("amount") for attack in kind.written.get("attacks", ()) for e in attack.get("effects", ())
    ]
    missing = [
        a
        for a in printed.pop("attacks")
        if a not in ours["attacks"] and not ((*a[:2], "0") in ours["attacks"] and a[2] in drains)
    ]
    return missing + [
        (name, value, ours[name]) for name, value in printed.items() if value not in (None, ours[name])
    ]


@pytest.mark.skipif(not srd_tables.SRD.is_dir(), reason="set SRD to a checkout of olimot/srd-v3.5")
@pytest.mark.parametrize("form", FORMS)
def test_every_creature_has_its_printed_figures(form):
    converter = SheetConverter(Bestiary(read_ruleset(Reader(), "d20")))
    count, wrong = 0, {}
    for table in srd_tables.tables():
        kinds = import_stat_blocks(FORMS[form](table), converter.bestiary, ENGLISH, "Nameless")
        for cells, kind in zip(table.creatures(), kinds, strict=True):
            count += 1
            if found := differences(srd_tables.printed(cells), kind, converter):
                wrong[kind.name] = found
    assert count >= 445
    assert {name: found for name, found in wrong.items() if name not in MISPRINTED} == {}
