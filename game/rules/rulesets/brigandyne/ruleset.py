"""Brigandyne's answers to what the engine asks of a ruleset."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import cast

from game.board.squares import Square
from game.fuzzy_match import fold
from game.rules.actions.action import Action
from game.rules.actions.attacks import Heal
from game.rules.actions.effect_actions import EffectAttack, is_harmful
from game.rules.actions.free_attacks import provoked_by_path
from game.rules.actions.gear import PickUp
from game.rules.actions.manoeuvres import StandUp, dash_actions
from game.rules.battle import Battle, Trap
from game.rules.checks import Check, Modifier, Modifiers, total
from game.rules.context import Context
from game.rules.creature import Creature, Item, Status
from game.rules.dice import Dice
from game.rules.effects.conditions import add_condition, end_unmaintained, remove_tagged
from game.rules.effects.damage import Damage, deal_damage
from game.rules.effects.triggers import after_trap
from game.rules.effects.types import BLEEDING, USUAL_DC, Condition, SaveResult, SavingThrow
from game.rules.ruleset import CardStat, Provocation, Ruleset, TokenLink
from game.rules.rulesets.brigandyne import stealth
from game.rules.rulesets.brigandyne.card import card_stats
from game.rules.rulesets.brigandyne.combat import riding
from game.rules.rulesets.brigandyne.combat.attack import Charge, MeleeAttack
from game.rules.rulesets.brigandyne.combat.damage import victors_choice
from game.rules.rulesets.brigandyne.combat.fleeing import flee
from game.rules.rulesets.brigandyne.combat.potions import Potion
from game.rules.rulesets.brigandyne.combat.reach import reach_links, reset_reach
from game.rules.rulesets.brigandyne.combat.shooting import Shot
from game.rules.rulesets.brigandyne.combat.special_actions import BreakPin, Feint, Guard, Spot
from game.rules.rulesets.brigandyne.combat.special_blows import HIT_AND_RUN, check_pin, pin_links, unpin
from game.rules.rulesets.brigandyne.combat.wielding import melee_weapons, protection, starting_gear, weapon_of
from game.rules.rulesets.brigandyne.conditions import INVISIBLE, SPOTTED, table_condition
from game.rules.rulesets.brigandyne.downtime import skill_checks
from game.rules.rulesets.brigandyne.downtime.downtime_rules import BrigandyneDowntime
from game.rules.rulesets.brigandyne.downtime.experience import EXPERIENCE
from game.rules.rulesets.brigandyne.downtime.healing import Treat, after_healing
from game.rules.rulesets.brigandyne.downtime.travel import TRAVEL
from game.rules.rulesets.brigandyne.magic.duel import MagicDuel
from game.rules.rulesets.brigandyne.magic.relics import UseRelic
from game.rules.rulesets.brigandyne.magic.spells import AttackSpell, Cast, Improvise, Release
from game.rules.rulesets.brigandyne.rolls import RollResult, as_modifier, roll_d100, roll_test, score
from game.rules.rulesets.brigandyne.saving_throws import POINTS_A_DC, saving_throw
from game.rules.rulesets.brigandyne.sheet import BrigandyneSheet, sheet_of
from game.rules.rulesets.brigandyne.sheet_entries import WeaponEntry
from game.rules.rulesets.brigandyne.tables import BrigandyneOptions, BrigandyneTables
from game.text import say


class Brigandyne(Ruleset):
    name = "brigandyne"
    sheet_form = BrigandyneSheet
    options_form = BrigandyneOptions
    invisibility_hides = False
    tables_form = BrigandyneTables
    calculators = (TRAVEL, EXPERIENCE)
    downtime = BrigandyneDowntime()
    shows_facing = True
    lowest_hp = 0
    options: BrigandyneOptions
    tables: BrigandyneTables

    def starting_gear(self, sheet: BrigandyneSheet) -> tuple[Item, ...]:
        return starting_gear(self, sheet)

    def build_actions(self, sheet: BrigandyneSheet, gear: tuple[Item, ...]) -> Sequence[Action]:
        if not sheet.fights:
            return []
        carried, held = [weapon_of(self, item) for item in gear], melee_weapons(self, sheet, gear)[0]
        own = [self.read(w.to_json(), WeaponEntry) for w in sheet.attacks if w.natural_weapon or w in carried]
        kit: list[Action] = []
        same_name: Counter[str] = Counter()
        for weapon in dict.fromkeys([*own, *carried, held]):
            # Keyed by name, so that uses stay counted when another weapon is dropped.
            same_name[name := fold(weapon.name)] += 1
            key = f"attack:{name}:{same_name[name]}"
            if weapon.save_replaces_roll:
                kit.append(EffectAttack(key, weapon, weapon.dice or Dice((), weapon.damage)))
            else:
                kit.append((MeleeAttack if weapon.exchanges else Shot)(key, weapon))
            kit[-1].last_resort = weapon not in own and weapon not in carried
        for index, spell in enumerate(sheet.spells):
            harms = spell.effect == "harm" or is_harmful(spell.own_effects(), self.is_boon)
            kit.append((AttackSpell if harms else Cast)(f"spell:{index}", spell))
        kit.append(Charge(held))
        if sheet.stats.mag:
            distance = self.tables.magic.range
            kit += [Improvise(distance), MagicDuel(distance), Release(), skill_checks.DetectMagic()]
        kit += [StandUp(), BreakPin(), Feint(), Spot(), Guard()]
        kit += [(Potion if cure.potion else Heal)(f"heal:{i}", cure) for i, cure in enumerate(sheet.heals)]
        kit += [UseRelic(f"relic:{index}", relic) for index, relic in enumerate(sheet.relics)]
        kit += [*dash_actions(sheet), riding.Mount(), riding.Dismount(), PickUp()]
        kit += [skill_checks.SkillCheck(), skill_checks.OpposedCheck(), skill_checks.GroupCheck()]
        return [*kit, Treat()]

    def initiative(self, ctx: Context, creature: Creature) -> tuple[int, ...]:
        best = max(score(creature, "mou"), score(creature, "vol"), key=total)
        if self.options.initiative == "players_first":
            return int(not creature.is_hero), -total(best)
        # Each is ranked against the others, so there is no near miss.
        roll = roll_d100(ctx, creature, say("roll.initiative"), best)
        return int(not roll.passed), -total(best), roll.face

    def stealth_check(self, battle: Battle, hider: Creature, watcher: Creature, pips: Modifiers) -> Check:
        return stealth.stealth_check(hider, watcher, pips)

    def sneak_together(self, ctx: Context, checks: Sequence[Check]) -> bool:
        return stealth.sneak_together(ctx, checks)

    def status_for(self, creature: Creature) -> Status:
        return Status.STANDING if creature.hp > 0 else Status.UNCONSCIOUS

    def status_after_wound(self, ctx: Context, victim: Creature, by: Creature | None) -> Status:
        return Status.STANDING if victim.hp > 0 else victors_choice(ctx, victim, by)

    def movement_modifiers(self, sheet: BrigandyneSheet) -> Modifiers:
        return super().movement_modifiers(sheet) + sheet.passive_bonuses.get("move", ())

    def spring_trap(self, ctx: Context, trap: Trap, victim: Creature) -> None:
        sheet = self.read(trap.sheet_json, self.trap_form)
        difficulty = as_modifier("trap", POINTS_A_DC * (USUAL_DC - sheet.dc))
        parts = score(victim, "mou", "reflexes") + difficulty
        if victim.able and roll_test(ctx, victim, trap.name, parts).passed:
            return
        rolled = ctx.roll(None, say("roll.damage"), sheet.damage)
        damage = Damage(rolled, type=sheet.type or "physical", least=self.tables.melee.least_damage)
        if deal_damage(ctx, victim, damage):
            riding.check_unhorsing(ctx, victim, None, None)
        after_trap(ctx, trap, sheet, victim)

    def saving_throw(
        self, ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
    ) -> SaveResult:
        return saving_throw(ctx, victim, save, area)

    def absorb(self, ctx: Context, victim: Creature, damage: Damage) -> Modifiers:
        counts = damage.type != "magic" and not damage.ignores_armour
        return (Modifier(say("field.armour"), protection(victim)),) if counts else ()

    def card_stats(self, battle: Battle, creature: Creature) -> Sequence[CardStat]:
        return card_stats(battle, creature)

    def conditions(self) -> Sequence[Condition]:
        return [*(table_condition(self.tables, key) for key in self.tables.ailments), INVISIBLE, SPOTTED]

    def links(self, battle: Battle) -> Sequence[TokenLink]:
        return [*reach_links(battle), *pin_links(battle)]

    def provocations(self, battle: Battle, mover: Creature, path: Sequence[Square]) -> Sequence[Provocation]:
        return () if mover.condition(HIT_AND_RUN.key) else provoked_by_path(battle, mover, path)

    def on_provoked(self, ctx: Context, mover: Creature, enemies: Sequence[Creature]) -> None:
        flee(ctx, mover, enemies)

    def on_arrival(self, ctx: Context, creature: Creature) -> None:
        reset_reach(ctx, creature, from_all=True)
        if sheet_of(creature).invisible:
            add_condition(ctx, creature, INVISIBLE, quiet=True)
        riding.mount_on_arrival(ctx, creature)

    def after_command(self, ctx: Context) -> None:
        for creature in ctx.battle.creatures.values():
            riding.check_saddle(ctx, creature)
            if creature.conditions:
                check_pin(ctx, creature)
                end_unmaintained(ctx, creature)

    def on_turn_start(self, ctx: Context, creature: Creature) -> None:
        # Bleeding or a delayed spell may have felled someone since the last command.
        self.after_command(ctx)

    def on_turn_end(self, ctx: Context, creature: Creature) -> None:
        reset_reach(ctx, creature)

    def on_round_end(self, ctx: Context) -> None:
        riding.tick_mounts(ctx)
        self.after_command(ctx)

    def on_wound(self, ctx: Context, victim: Creature, damage: Damage) -> None:
        if not victim.standing:
            remove_tagged(ctx, victim, BLEEDING)
        if damage.type == "magic" or damage.attack_roll:
            riding.check_unhorsing(ctx, victim, damage.by, cast(RollResult | None, damage.attack_roll))

    def on_healing(self, ctx: Context, patient: Creature) -> None:
        after_healing(ctx, patient)

    def on_fight_end(self, ctx: Context) -> None:
        for creature in ctx.battle.present():
            reset_reach(ctx, creature, from_all=True)
            unpin(ctx, creature)
        self.after_command(ctx)
