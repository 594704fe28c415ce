"""The d20 ruleset: the hooks that the board's rules call."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from operator import attrgetter

from game.board.diagonals import Diagonals
from game.board.squares import Square
from game.rules.actions.action import Action
from game.rules.actions.gear import replace_item
from game.rules.aimed import Aimed
from game.rules.battle import Battle, Trap
from game.rules.checks import Check, Modifier, Modifiers, nonzero
from game.rules.context import Context
from game.rules.creature import DEAD, STANDING, UNCONSCIOUS, Creature, Item, Status
from game.rules.dice import die
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.effects.damage import Damage
from game.rules.effects.types import Condition, DamageGearEffect, SaveResult, SavingThrow
from game.rules.events import CounterChanged
from game.rules.notation.stat_blocks import PastedKind, WordMatcher
from game.rules.ruleset import CardStat, Provocation, Ruleset, TokenLink
from game.rules.rulesets.d20 import card, conditions, stealth, tags
from game.rules.rulesets.d20.action_builder import ActionBuilder
from game.rules.rulesets.d20.checked_sheet import DerivedSheet
from game.rules.rulesets.d20.combat import (
    flanking,
    grappling,
    opportunity,
    saving_throws,
)
from game.rules.rulesets.d20.combat.cover import cover_from
from game.rules.rulesets.d20.combat.defences import DODGING, evades
from game.rules.rulesets.d20.combat.first_aid import stabilise, update_dying
from game.rules.rulesets.d20.compulsions import obey_compulsions
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.downtime.downtime_rules import D20Downtime
from game.rules.rulesets.d20.downtime.repairs import damage_armour, damage_weapon
from game.rules.rulesets.d20.downtime.skill_checks import SKILLS
from game.rules.rulesets.d20.drains import points_left, update_drains
from game.rules.rulesets.d20.sheet_entries import AimedEntry
from game.rules.rulesets.d20.skills import ability_changes
from game.rules.rulesets.d20.starting_gear import starting_gear
from game.rules.rulesets.d20.tables import D20Options, D20Tables, D20Trap
from game.text import say

_INITIATIVE, _BONUS, _D20 = say("roll.initiative"), say("value.bonus"), die(20)
_BURDEN = Modifier(say("budget.equipment"), -1)

_own_state = attrgetter("status", "hp", "conditions", "gear", "sheet")


class D20(Ruleset):
    name = "d20"
    sheet_form = DerivedSheet
    options_form = D20Options
    tables_form = D20Tables
    trap_form = D20Trap
    reads_stat_blocks = True
    downtime = D20Downtime()
    calculators = (SKILLS,)
    alternating_diagonals = Diagonals.ALTERNATING_POINTS
    options: D20Options
    tables: D20Tables

    def __init__(self, options: D20Options, tables: D20Tables) -> None:
        super().__init__(options, tables)
        self._action_builder = ActionBuilder(self, tables)
        coded = conditions.PRONE, conditions.FLAT_FOOTED, conditions.stunned(tables.stunned)
        listed = (tables.listed(key) for key in tables.conditions if all(key != own.key for own in coded))
        self._conditions = *coded, conditions.bleeding(die(2)), *listed

    def starting_gear(self, sheet: DerivedSheet) -> tuple[Item, ...]:
        return starting_gear(sheet)

    def build_actions(self, sheet: DerivedSheet, gear: tuple[Item, ...]) -> Sequence[Action]:
        return self._action_builder.build(sheet, gear)

    def initiative(self, ctx: Context, creature: Creature) -> tuple[int, ...]:
        bonus = stats_of(creature).initiative
        changes = ability_changes(creature, "dex") + creature.modifiers("initiative")
        rolled = ctx.roll(creature.id, _INITIATIVE, _D20, nonzero(Modifier(_BONUS, bonus)) + changes)
        if self.options.flat_footed:
            add_condition(ctx, creature, conditions.FLAT_FOOTED, quiet=True)
        by_sides = self.options.initiative == "sides" and not creature.is_hero
        return 1 + ctx.battle.sides().index(creature.side) if by_sides else 0, -rolled, -bonus

    def stealth_check(self, battle: Battle, hider: Creature, watcher: Creature, pips: Modifiers) -> Check:
        return stealth.stealth_check(hider, watcher, pips)

    def surprise(self, ctx: Context, victim: Creature) -> None:
        stealth.surprise(ctx, victim)

    def status_for(self, creature: Creature) -> Status:
        if creature.hp > 0:
            return STANDING
        return UNCONSCIOUS if creature.is_hero and creature.hp > self.tables.death else DEAD

    def spring_trap(self, ctx: Context, trap: Trap, victim: Creature) -> None:
        saving_throws.spring_trap(ctx, trap, self.read(trap.sheet_json, D20Trap), victim)

    def saving_throw(
        self, ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
    ) -> SaveResult:
        return saving_throws.saving_throw(ctx, victim, save, area)

    def halves_without_saving(self, victim: Creature, save: SavingThrow) -> bool:
        return save.type == "ref" and evades(victim, "improved_evasion")

    def usual_push(self, pusher: Creature | None) -> int:
        return max(1, stats_of(pusher).modifier["str"]) if pusher else 1

    def read_stat_blocks(self, text: str, match_word: WordMatcher) -> Sequence[PastedKind]:
        # Imported here so that no other command pays for its patterns.
        from game.rules.rulesets.d20.stat_block.reader import read_stat_blocks

        return read_stat_blocks(text, self.tables, match_word)

    def challenge_rating(self, sheet: DerivedSheet) -> Fraction | None:
        return Fraction(sheet.cr) if sheet.cr else None

    def card_stats(self, battle: Battle, creature: Creature) -> Sequence[CardStat]:
        return card.card_stats(battle, creature)

    def conditions(self) -> Sequence[Condition]:
        return self._conditions

    def movement_modifiers(self, sheet: DerivedSheet) -> Modifiers:
        """Medium and heavy armour is equipment that lowers HAB."""
        parts = super().movement_modifiers(sheet)
        return (*parts, _BURDEN) if sheet.stats.armour.hab and _BURDEN not in parts else parts

    def gear_movement(self, creature: Creature) -> Modifiers:
        """A tower shield slows whoever carries it, unless their armour already does."""
        for item in creature.gear:
            if item.kind == "shield" and stats_of(creature).shield_row(item).hab:
                counted = creature.sheet.move is not None or _BURDEN in self.base_movement_of(creature.sheet)
                return () if counted else (_BURDEN,)
        return ()

    def reach_of(self, aimed: Aimed) -> int:
        return (isinstance(aimed, AimedEntry) and aimed.reach) or super().reach_of(aimed)

    def flanks(self, battle: Battle, attacker: Creature, target: Creature) -> bool:
        return self.options.flanking and flanking.flanks(battle, attacker, target)

    def has_cover(self, battle: Battle, attacker: Creature, target: Creature) -> bool:
        return bool(cover_from(battle, attacker, target))

    def links(self, battle: Battle) -> Sequence[TokenLink]:
        return [
            TokenLink(holder.id, hold.source, hold.icon, hold.name)
            for holder in battle.creatures.values()
            for hold in holder.tagged(tags.HOLDING)
            if hold.source is not None and hold.source in battle.creatures
        ]

    def damage_gear(
        self, ctx: Context, owner: Creature, effect: DamageGearEffect, weapon: Item | None
    ) -> None:
        if effect.piece == "armour":
            damage_armour(ctx, owner, effect.amount, effect.repair_dc)
        else:
            damage_weapon(ctx, owner, effect.amount, weapon)

    def provocations(self, battle: Battle, mover: Creature, path: Sequence[Square]) -> Sequence[Provocation]:
        return opportunity.provocations_along(battle, mover, path)

    def on_provoked(self, ctx: Context, mover: Creature, enemies: Sequence[Creature]) -> None:
        opportunity.make_opportunity_attacks(ctx, mover, enemies, moving=True)

    def actions_this_turn(self, battle: Battle, creature: Creature) -> int:
        return 0 if creature.tagged(tags.NO_ACTION) else 1

    def on_turn_start(self, ctx: Context, creature: Creature) -> None:
        if creature.conditions:
            update_drains(ctx, creature)
            obey_compulsions(ctx, creature)

    def on_arrival(self, ctx: Context, creature: Creature) -> None:
        update_dying(ctx, creature)

    def after_command(self, ctx: Context) -> None:
        """The GM may have felled or revived anyone, and gear may have changed hands."""
        for creature in ctx.battle.creatures.values():
            if creature.conditions:
                grappling.update_grapples(ctx, creature)
            if self._up_to_date.get(creature.id) != _own_state(creature):
                update_drains(ctx, creature)
                update_dying(ctx, creature)
                conditions.update_gear_icons(ctx, creature)
                self._up_to_date[creature.id] = _own_state(creature)

    @cached_property
    def _up_to_date(self) -> dict[int, object]:
        """For each creature, the last state that `after_command` found nothing more to do to."""
        return {}

    def on_wound(self, ctx: Context, victim: Creature, damage: Damage) -> None:
        if victim.hp <= 0:
            remove_condition(ctx, victim, conditions.STABLE.key, quiet=True)
            update_dying(ctx, victim)

    def on_drain(self, ctx: Context, victim: Creature) -> None:
        update_drains(ctx, victim)

    def fatal_drain(self, creature: Creature, stat: str) -> int | None:
        return points_left(creature, stat) if stat == "con" else None

    def on_healing(self, ctx: Context, patient: Creature) -> None:
        stabilise(ctx, patient)
        update_dying(ctx, patient)

    def on_fight_end(self, ctx: Context) -> None:
        for creature in ctx.battle.present():
            remove_condition(ctx, creature, conditions.OFF_BALANCE, quiet=True)
            grappling.update_grapples(ctx, creature)
            if creature.counters.get(DODGING):
                ctx.emit(CounterChanged(creature.id, DODGING, 0))
            for item in creature.gear:
                if item.unloaded:
                    replace_item(ctx, creature, item, replace(item, unloaded=False))
            conditions.update_gear_icons(ctx, creature)
