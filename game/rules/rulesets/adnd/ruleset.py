"""The AD&D ruleset: each creature's actions, and the hooks that the board's rules call."""

from collections.abc import Collection, Sequence

from game.board.squares import Square
from game.rules.actions.action import Action
from game.rules.actions.free_attacks import free_attack, provoked_by_path
from game.rules.actions.gear import PickUp
from game.rules.actions.manoeuvres import Face, StandUp, dash_actions, heal_actions
from game.rules.battle import Battle, Trap
from game.rules.checks import Check, Modifier, Modifiers, nonzero
from game.rules.context import Context
from game.rules.creature import Creature, Item, Status
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.conditions import remove_condition
from game.rules.effects.damage import Damage
from game.rules.effects.triggers import after_trap
from game.rules.effects.types import Condition, DamageEffect, SaveResult, SavingThrow
from game.rules.ruleset import CardStat, Provocation, Ruleset, TokenLink
from game.rules.rulesets.adnd import card, stealth
from game.rules.rulesets.adnd.character_points import DerivedSheet
from game.rules.rulesets.adnd.combat import weapon_actions
from game.rules.rulesets.adnd.combat.archery import aim_links, release_aimed_shots
from game.rules.rulesets.adnd.combat.defences import absorb, roll_save, saving_throw
from game.rules.rulesets.adnd.combat.retreat import Run
from game.rules.rulesets.adnd.combat.weapon_stats import DEX, dexterity
from game.rules.rulesets.adnd.combat.wielding import ChangeWeapon, roll_weapon_initiative
from game.rules.rulesets.adnd.conditions import AIMING, HELD, RUNNING, SHIELD_SLUNG, SPELL_SPOILED
from game.rules.rulesets.adnd.downtime.downtime_rules import AdndDowntime
from game.rules.rulesets.adnd.downtime.experience import EXPERIENCE
from game.rules.rulesets.adnd.downtime.healing import HEALING
from game.rules.rulesets.adnd.downtime.repairs import REPAIRS, Repair
from game.rules.rulesets.adnd.downtime.skill_checks import PickPockets, ProficiencyCheck
from game.rules.rulesets.adnd.sheet import AdndSheet
from game.rules.rulesets.adnd.spells import spoil_spell
from game.rules.rulesets.adnd.tables import AdndOptions, AdndTables, look_up


class Adnd(Ruleset):
    name = "adnd"
    sheet_form = DerivedSheet
    options_form = AdndOptions
    tables_form = AdndTables
    calculators = (EXPERIENCE, HEALING, REPAIRS)
    downtime = AdndDowntime()
    shows_facing = True
    initiative_each_round = True

    options: AdndOptions
    tables: AdndTables

    def build_actions(self, sheet: AdndSheet, gear: tuple[Item, ...]) -> Sequence[Action]:
        actions = [*weapon_actions.actions_of(sheet, self.tables, gear, self.is_boon), *heal_actions(sheet)]
        actions += [*dash_actions(sheet, Run), StandUp(), PickUp(), ChangeWeapon(), Face()]
        actions += [ProficiencyCheck(), Repair()]
        return actions if sheet.pick_pockets is None else [*actions, PickPockets()]

    def starting_gear(self, sheet: AdndSheet) -> tuple[Item, ...]:
        return weapon_actions.throwing_weapons(sheet, self.tables)

    def initiative(self, ctx: Context, creature: Creature) -> tuple[int, ...]:
        return roll_weapon_initiative(ctx, creature)

    def movement_modifiers(self, sheet: AdndSheet) -> Modifiers:
        balance = dexterity(sheet, self.tables, sheet.abilities.balance)
        return nonzero(Modifier(DEX, look_up(self.tables.dex_movement, balance)))

    def stealth_check(self, battle: Battle, hider: Creature, watcher: Creature, pips: Modifiers) -> Check:
        return stealth.stealth_check(self.tables, hider, pips)

    def surprise(self, ctx: Context, victim: Creature) -> None:
        stealth.surprise(ctx, victim)

    def status_for(self, creature: Creature) -> Status:
        if creature.hp > 0:
            return Status.STANDING
        return Status.UNCONSCIOUS if creature.is_hero and creature.hp > self.tables.dead_at else Status.DEAD

    def spring_trap(self, ctx: Context, trap: Trap, victim: Creature) -> None:
        sheet = self.read(trap.sheet_json, self.trap_form)
        difficulty = nonzero(Modifier(trap.name, self.tables.usual_trap_dc - sheet.dc))
        if victim.standing and roll_save(ctx, victim, difficulty):
            return
        apply_effects(ctx, [DamageEffect(sheet.damage, sheet.type)], [victim], Cause())
        after_trap(ctx, trap, sheet, victim)

    def saving_throw(
        self, ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
    ) -> SaveResult:
        return saving_throw(ctx, victim, save, area)

    def absorb(self, ctx: Context, victim: Creature, damage: Damage) -> Modifiers:
        return absorb(ctx, victim, damage)

    def card_stats(self, battle: Battle, creature: Creature) -> Sequence[CardStat]:
        return list(card.card_stats(battle, creature))

    def conditions(self) -> Sequence[Condition]:
        return RUNNING, HELD, SPELL_SPOILED, SHIELD_SLUNG

    def links(self, battle: Battle) -> Sequence[TokenLink]:
        return list(aim_links(battle))

    def provocations(self, battle: Battle, mover: Creature, path: Sequence[Square]) -> Sequence[Provocation]:
        return provoked_by_path(battle, mover, path) if self.options.free_attacks else ()

    def on_provoked(self, ctx: Context, mover: Creature, enemies: Sequence[Creature]) -> None:
        for enemy in enemies:
            free_attack(ctx, enemy, mover)

    def on_wound(self, ctx: Context, victim: Creature, damage: Damage) -> None:
        if self.options.wounds_spoil_spells and ctx.battle.round and victim.id not in ctx.battle.acted:
            spoil_spell(ctx, victim)

    def on_round_end(self, ctx: Context) -> None:
        release_aimed_shots(ctx)

    def on_fight_end(self, ctx: Context) -> None:
        for creature in ctx.battle.present():
            for condition in (AIMING, SHIELD_SLUNG):
                remove_condition(ctx, creature, condition.key, quiet=True)
        weapon_actions.gather_thrown_weapons(ctx)
