"""Armour and weapons that criticals and fumbles damage, and their repair between fights."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.rules.actions.action import Action, Order, Setting
from game.rules.actions.gear import held, held_item, replace_item
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.effects.conditions import add_condition, remove_condition, stacked
from game.rules.rulesets.d20 import conditions
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.skills import skill_check
from game.rules.rulesets.d20.tables import tables_of
from game.text import Phrase, say, term


def damage_armour(ctx: Context, owner: Creature, amount: int, repair_dc: int) -> None:
    """The shield in hand takes the damage, and the armour what the shield cannot."""
    taken = 0
    for shield in held(owner, "shield"):
        if (taken := min(amount, int(shield.sheet_json) - shield.wear)) > 0:
            dented = replace(shield, wear=shield.wear + taken, repair_dc=max(shield.repair_dc, repair_dc))
            replace_item(ctx, owner, shield, dented)
            add_condition(ctx, owner, conditions.DAMAGED_SHIELD)
    whole = sum(part.value for part in stats_of(owner).ac.parts if part.type in ("armour", "worn"))
    left = whole - sum(map(conditions.armour_lost, owner.tagged(conditions.DAMAGED_ARMOUR)))
    if (loss := min(amount - taken, left)) > 0:
        dent = conditions.damaged_armour(repair_dc, loss)
        add_condition(ctx, owner, stacked(owner, dent, "add"))
    elif not taken:
        ctx.note(owner, say("d20.no_armour", who=owner.who))


def damage_weapon(ctx: Context, owner: Creature, amount: int, weapon: Item | None) -> None:
    weapon = weapon or held_item(owner, "weapon")
    if weapon is None or weapon not in owner.gear:
        ctx.note(owner, say("d20.no_weapon", who=owner.who))
        return
    replace_item(ctx, owner, weapon, replace(weapon, wear=weapon.wear + amount))
    add_condition(ctx, owner, conditions.DAMAGED_WEAPON)


class _RepairJob(NamedTuple):
    name: Phrase
    dc: int
    item: Item | None = None
    """None for armour, whose damage is a condition."""


class Repair(Action):
    key, name, icon = "repair", say("d20.repair"), "anvil"
    out_of_fight, in_fight = True, False

    def hint(self) -> Phrase:
        return say("d20.repair.hint")

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return not battle.round and bool(_repair_jobs(battle, actor))

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        choices = tuple((key, job.name) for key, job in _repair_jobs(battle, actor).items())
        return [Setting("piece", self.name, choices[0][0], choices)] if choices else []

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        jobs = _repair_jobs(ctx.battle, actor)
        key = str(order.picks.get("piece") or next(iter(jobs)))
        name, dc, item = jobs[key]
        if not skill_check(ctx, actor, "Craft", dc):
            return
        if item:
            replace_item(ctx, actor, item, replace(item, wear=0, repair_dc=0))
        else:
            remove_condition(ctx, actor, key, quiet=True)
        ctx.note(actor, say("d20.repaired", who=actor.who, piece=name), "good", self.icon)


def _repair_jobs(battle: Battle, owner: Creature) -> dict[str, _RepairJob]:
    """What needs repair: armour under its condition's key, an item under its index in the gear."""
    tables, dents = tables_of(battle), owner.tagged(conditions.DAMAGED_ARMOUR)
    jobs = {dent.key: _RepairJob(dent.name, dent.dc or 0) for dent in dents}
    for index, item in enumerate(owner.gear):
        if item.wear:
            dc = item.repair_dc or tables.weapon_repair_dc
            jobs[str(index)] = _RepairJob(say("d20.repair.weapon", item=term(item.name), dc=dc), dc, item)
    return jobs
