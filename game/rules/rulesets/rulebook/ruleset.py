"""The rulebook's ruleset: each creature's actions, and the hooks that the board's rules call."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.board.squares import Square
from game.rules.actions.action import Action
from game.rules.actions.effect_actions import EffectAttack
from game.rules.actions.manoeuvres import StandUp, dash_actions, heal_actions
from game.rules.battle import Battle, Trap
from game.rules.checks import CRITICAL_FAILURE, CRITICAL_SUCCESS, Check, Modifier, Modifiers, total
from game.rules.context import Context
from game.rules.creature import DEAD, STANDING, UNCONSCIOUS, Creature, Item, Status
from game.rules.effects.conditions import add_condition
from game.rules.effects.damage import Damage, deal_damage
from game.rules.effects.triggers import after_trap
from game.rules.effects.types import SaveResult, SavingThrow
from game.rules.ruleset import CardStat, Ruleset
from game.rules.rulesets.rulebook import stealth
from game.rules.rulesets.rulebook.card import card_stats
from game.rules.rulesets.rulebook.combat.attack import WeaponAttack, armour_of
from game.rules.rulesets.rulebook.conditions import OPENING, SURPRISED
from game.rules.rulesets.rulebook.downtime.downtime_rules import RulebookDowntime
from game.rules.rulesets.rulebook.rolls import saving_throw, stat_check
from game.rules.rulesets.rulebook.sheet import RulebookSheet, WeaponEntry
from game.rules.rulesets.rulebook.tables import RulebookTables
from game.text import say

_ARMOUR = say("field.armour")


class Rulebook(Ruleset):
    name = "rulebook"
    sheet_form = RulebookSheet
    tables_form = RulebookTables
    downtime = RulebookDowntime()

    def build_actions(self, sheet: RulebookSheet, gear: tuple[Item, ...]) -> Sequence[Action]:
        found = (self.read(item.sheet_json, WeaponEntry) for item in gear if item.kind == "weapon")
        weapons = [*sheet.still_carried(sheet.attacks), *found]
        strikes = [
            EffectAttack(f"attack:{index}", weapon, weapon.damage)
            if weapon.save_replaces_roll
            else WeaponAttack(f"attack:{index}", weapon)
            for index, weapon in enumerate(weapons)
        ]
        return [*strikes, *heal_actions(sheet), *dash_actions(sheet), StandUp()]

    def initiative(self, ctx: Context, creature: Creature) -> tuple[int, ...]:
        check = stat_check(ctx.battle, creature, say("roll.initiative"), "hab")
        by_face = replace(check, read=lambda face: check.read(face)._replace(detail=face), breaks=())
        verdict = ctx.check(by_face)
        if verdict.key == CRITICAL_SUCCESS.key:
            add_condition(ctx, creature, OPENING)
        elif verdict.key == CRITICAL_FAILURE.key and creature.side != ctx.battle.ambushers:
            add_condition(ctx, creature, SURPRISED)
        hab = total(check.against)
        return verdict.detail - hab, -hab

    def actions_this_turn(self, battle: Battle, creature: Creature) -> int:
        return 2 if creature.condition(OPENING.key) else 1

    def stealth_check(self, battle: Battle, hider: Creature, watcher: Creature, pips: Modifiers) -> Check:
        return stealth.stealth_check(battle, hider, watcher, pips)

    def status_for(self, creature: Creature) -> Status:
        if creature.hp > 0:
            return STANDING
        return DEAD if creature.hp < -creature.sheet.hp else UNCONSCIOUS

    def spring_trap(self, ctx: Context, trap: Trap, victim: Creature) -> None:
        dodge = stat_check(ctx.battle, victim, trap.name, "hab", victim.modifiers("defence"))
        if not (victim.standing and ctx.check(dodge).passed):
            sheet = self.read(trap.sheet_json, self.trap_form)
            rolled = ctx.roll(None, say("roll.damage"), sheet.damage)
            deal_damage(ctx, victim, Damage(rolled, type=sheet.type or "physical"))
            after_trap(ctx, trap, sheet, victim)

    def saving_throw(
        self, ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
    ) -> SaveResult:
        return saving_throw(ctx, victim, save, area)

    def absorb(self, ctx: Context, victim: Creature, damage: Damage) -> Modifiers:
        return () if damage.ignores_armour else (Modifier(_ARMOUR, armour_of(victim)),)

    def card_stats(self, battle: Battle, creature: Creature) -> Sequence[CardStat]:
        return card_stats(creature)
