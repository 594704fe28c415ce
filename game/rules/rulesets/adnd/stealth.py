"""Hiding in shadows, and surprise. The house rules give neither, so these follow the base game."""

from dataclasses import replace

from game.rules.checks import (
    FAILURE,
    SUCCESS,
    Check,
    Modifier,
    Modifiers,
    Verdict,
    at_least,
    in_percent,
    nonzero,
    total,
)
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import Clock, StatModifier
from game.rules.rulesets.adnd.combat.weapon_stats import DEX, dexterity
from game.rules.rulesets.adnd.sheet import sheet_of
from game.rules.rulesets.adnd.tables import AdndTables, look_up, tables_of
from game.rules.turns.surprise import SURPRISED
from game.text import say

_NAME = say("field.hide_in_shadows")
_PER_POINT_OF_DEX, _PER_ROGUE_LEVEL = 2, 5
_SURPRISED_UP_TO = 3
_RECOVERS, _REELS = Verdict("recovers_from_surprise", True), Verdict("still_surprised", False)


def stealth_check(tables: AdndTables, hider: Creature, pips: Modifiers) -> Check:
    """d100 at or under the sheet's score or, with none written, one made of DEX and a rogue's level."""
    sheet = sheet_of(hider)
    if sheet.hide_in_shadows is None:
        trained = _PER_ROGUE_LEVEL * sheet.level if sheet.class_name == "rogue" else 0
        nimble = Modifier(DEX, _PER_POINT_OF_DEX * dexterity(sheet, tables, sheet.abilities.balance))
        score = nonzero(nimble, Modifier(say("field.level"), trained))
    else:
        score = (Modifier(_NAME, sheet.hide_in_shadows),)
    goal = total(against := score + in_percent(pips))
    return Check(hider.id, _NAME, 100, lambda face: SUCCESS if face <= min(goal, 95) else FAILURE, against)


def surprise(ctx: Context, victim: Creature) -> None:
    """An ambush takes one round from its victims, and a failed surprise roll a second."""
    sheet, tables = sheet_of(victim), tables_of(ctx.battle)
    reaction = look_up(tables.dex_missiles, dexterity(sheet, tables, sheet.abilities.agility))
    bonuses, against = (
        nonzero(Modifier(DEX, reaction)),
        (Modifier(say("stealth.to_recover"), _SURPRISED_UP_TO + 1),),
    )
    recovers = ctx.check(
        at_least(victim.id, say("roll.surprise"), 10, bonuses, against, (_RECOVERS, _REELS))
    ).passed
    clock, exposed = Clock(1 if recovers else 2, "round_end"), StatModifier("defence", -tables.point)
    add_condition(ctx, victim, replace(SURPRISED, clock=clock, modifiers=(exposed,)))
