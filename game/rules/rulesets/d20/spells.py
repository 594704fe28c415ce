"""How spells are cast. Each spell is a row of assets/rules/d20/spells.yaml."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from game.rules.actions.action import AT_CREATURE, Action, Order, Setting
from game.rules.actions.attacks import AimedAction, Attack, Heal
from game.rules.actions.effect_actions import only_helps
from game.rules.actions.spell_slots import SlotAction
from game.rules.aimed import Cure
from game.rules.battle import Battle
from game.rules.checks import Modifier, nonzero
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.defences import is_immune
from game.rules.effects.types import HealEffect, SavingThrow
from game.rules.events import AttackRolled
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.bonus_stacking import TypedBonus
from game.rules.rulesets.d20.combat.opportunity import ProvokingAction, opportunity_attackers
from game.rules.rulesets.d20.combat.saving_throws import overcomes_resistance, save_or_suffer
from game.rules.rulesets.d20.combat.to_hit import NO_THREAT, THREAT, AttackRoll
from game.rules.rulesets.d20.daily_spells import slots_of
from game.rules.rulesets.d20.derived_stats import DerivedStats, stats_of
from game.rules.rulesets.d20.skills import skill_check
from game.rules.rulesets.d20.spell_entry import SpellEntry
from game.text import Phrase, Text, say

DEFENSIVE_DC, HURT_DC = 15, 10
_HAMPERED_DC = {tags.DISTRACTED: 15, tags.GRAPPLING: 20}
_DEFENSIVELY = Setting("defensively", say("d20.defensively"))


class Spell(SlotAction, ProvokingAction, AimedAction):
    """A threatened caster provokes, or casts on the defensive. Either may need a Concentration check."""

    def __init__(self, key: str, spell: SpellEntry, caster: DerivedStats) -> None:
        self.spell = caster.with_reach(spell.cast_at(caster.caster_level))
        AimedAction.__init__(self, key, self.spell)
        self.caster, self.icon, self.dice = caster, spell.icon, spell.dice_at(caster.caster_level)
        self.style = "cure" if not self.hostile else "blast" if spell.area else "spell"
        self.draw_on(slots_of(caster), spell.level)

    def apply(self, ctx: Context, actor: Creature, targets: list[Creature], cause: Cause) -> None:
        """What it does to those that are not immune: by default, its listed `effects`."""
        apply_effects(ctx, self.spell.target_effects(), targets, cause)

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        reached = []
        for target in targets:
            if reason := self._immunity(target):
                ctx.note(target, reason, icon="shield-check")
                if self.hostile:
                    ctx.emit(AttackRolled(target.id, actor.id, False))
            else:
                reached.append(target)
        self.apply(ctx, actor, reached, self.cause(ctx.battle, actor, order))

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if (reason := super().aim_refusal(battle, actor, order)) or self.aim is not AT_CREATURE:
            return reason
        return self._immunity(self.affected(battle, actor, order)[0])

    def _immunity(self, target: Creature) -> Text | None:
        """Why the spell does nothing to that target."""
        spell, stats = self.spell, stats_of(target)
        if spell.affects and stats.type not in spell.affects:
            types = tuple(say(f"value.{each}") for each in spell.affects)
            return say("d20.wrong_type", who=target.who, action=self.name, types=types)
        if spell.hit_dice is not None and stats.hit_dice > spell.hit_dice:
            return say("d20.too_many_hit_dice", who=target.who, action=self.name, most=spell.hit_dice)
        energy = (spell.healing or spell.heals_undead) and not spell.affects
        if (spell.mind and is_immune(target, "mind")) or (energy and "healing" in stats.immune):
            return say("d20.immune", who=target.who, what=self.name)
        return None

    def provokes(self, order: Order) -> bool:
        return not order.picks.get(_DEFENSIVELY.key)

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        warning = super().warning(battle, actor)
        return warning and say("d20.unless_defensively", **warning.values)

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return (_DEFENSIVELY,) if opportunity_attackers(battle, actor) else ()

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        reached, allies_only = super().affected(battle, actor, order), self.spell.allies and self.spell.area
        return [each for each in reached if each.side == actor.side] if allies_only else reached

    def take_opportunity_attacks(self, ctx: Context, actor: Creature, order: Order) -> bool:
        hp, dc = actor.hp, None if self.provokes(order) else DEFENSIVE_DC
        if not super().take_opportunity_attacks(ctx, actor, order):
            return False
        if actor.conditions and (hampered := [at for tag, at in _HAMPERED_DC.items() if actor.tagged(tag)]):
            dc = max(dc or 0, *hampered)
        if actor.hp < hp:
            dc = max(dc or 0, HURT_DC + hp - actor.hp)
        guarded = self.caster.bonuses_when("skill", () if self.provokes(order) else ("defensively",))
        more = tuple(Modifier(bonus.name, bonus.value) for bonus in guarded)
        if dc is None or skill_check(ctx, actor, "Concentration", dc + self.spell.level, more):
            return True
        ctx.note(actor, say("d20.spell_lost", who=actor.who, action=self.name), "bad", "flash-off")
        return False


class HarmfulSpell(Spell, Attack):
    needs_own_action = True

    def __init__(self, key: str, spell: SpellEntry, caster: DerivedStats) -> None:
        super().__init__(key, spell, caster)
        self._touch = caster.attack_bonus(self.name, melee=spell.in_melee, finesse=True)
        self._rays = spell.rays_at(caster.caster_level)
        ability = caster.casting(spell)
        self._level_check = nonzero(
            Modifier(say("d20.caster_level"), caster.caster_level),
            Modifier(say("d20.penetration"), caster.penetration),
        )
        bonuses = nonzero(Modifier(say(f"field.{ability}"), caster.modifier[ability])) + self._level_check
        if spell.save and spell.dc is None:
            self.save = SavingThrow(
                self.name, spell.save, 10 + spell.level + caster.modifier[ability], None, bonuses
            )

    def hint(self) -> Phrase:
        spell, parts = self.spell, [str(self.dice)] if self.dice else []
        how = [say("d20.hint.rays", rays=self._rays)] * (self._rays > 1)
        how += [say("d20.hint.touch", bonus=self._touch.sum)] * spell.touch
        if spell.save:
            how.append(say(f"d20.hint.{spell.on_save}", save=say(f"stat.{spell.save}")))
        return say("plain", text=(*parts, *self.effect_hints(), *how, *self.reach_hint()))

    def harms(self, target: Creature) -> bool:
        return not (self.spell.heals_undead and stats_of(target).is_undead)

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        """An undead caster may heal itself with an inflict spell."""
        at_itself = order.at in actor.squares and order.target in (None, actor.id) and not self.spell.area
        return [actor] if at_itself and not self.harms(actor) else super().affected(battle, actor, order)

    def apply(self, ctx: Context, actor: Creature, targets: list[Creature], cause: Cause) -> None:
        spell, dice, times = self.spell, self.dice, 1
        if not self.acts_on_targets():
            return
        if dice and (undead := [target for target in targets if not self.harms(target)]):
            apply_effects(ctx, [HealEffect(dice)], undead, Cause(actor))
            targets = [target for target in targets if target not in undead]
        if spell.touch:
            hits = {t: sum(self._ray(ctx, actor, t) for _ in range(self._rays)) for t in targets}
            targets, times = [target for target in targets if hits[target]], max((1, *hits.values()))
            if hits and not targets:
                return  # A miss gives its caster nothing either.
            if dice and self._rays > 1:
                dice, times = Dice(dice.sides * times, dice.bonus * times), 1
        if not spell.ignores_resistance:
            targets = [each for each in targets if overcomes_resistance(ctx, actor, each, self._level_check)]
        damage = dice and replace(spell.damage_effect(dice, spell.on_save), multiplier=times)
        save_or_suffer(ctx, cause, targets, damage, spell.target_effects())

    def _ray(self, ctx: Context, actor: Creature, target: Creature) -> int:
        """One touch attack, and how many times it deals the spell's damage."""
        spell, bonus = self.spell, self._touch
        if spell.against_metal and stats_of(target).armour.metal:
            bonus = bonus.plus(TypedBonus(say("d20.metal"), spell.against_metal))
        touch = AttackRoll(ctx.battle, actor, target, bonus, melee=spell.in_melee, touch=True)
        verdict = touch.roll(ctx, threat=20 if self.dice and not spell.area else NO_THREAT)
        return 2 if verdict is THREAT and touch.confirms(ctx) else int(verdict.passed)


class HealingSpell(Spell, Heal):
    """It wounds the undead, unless its `affects` names them."""

    def __init__(self, key: str, spell: SpellEntry, caster: DerivedStats) -> None:
        super().__init__(key, spell, caster)
        self.cure = Cure.model_validate({"name": spell.name, "amount": self.dice})
        harm = {"save": "will", "on_save": "half", "effects": (), "heals_undead": False}
        inverse = spell.model_copy(update=harm | {"touch": spell.in_melee and not spell.area})
        self._against_undead = HarmfulSpell(key, inverse, caster)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if any(self.harms(target) for target in self.affected(battle, actor, order)):
            return self._against_undead.aim_refusal(battle, actor, order)
        return super().aim_refusal(battle, actor, order)

    def apply(self, ctx: Context, actor: Creature, targets: list[Creature], cause: Cause) -> None:
        if living := [target for target in targets if not self.harms(target)]:
            apply_effects(ctx, [HealEffect(self.cure.amount)], living, Cause(actor))
            super().apply(ctx, actor, living, cause)
        if undead := [target for target in targets if self.harms(target)]:
            ctx.note(actor, say("d20.cure_wounds_undead", action=self.name), icon="skull-outline")
            self._against_undead.apply(ctx, actor, undead, cause._replace(save=self._against_undead.save))

    def harms(self, target: Creature) -> bool:
        return stats_of(target).is_undead and not self.spell.affects


class HelpfulSpell(Spell):
    out_of_fight = True

    def hint(self) -> Phrase:
        return say("plain", text=(*self.effect_hints(), *self.reach_hint()))


def spell_actions(caster: DerivedStats, is_boon: Callable[[str], bool]) -> Iterator[Action]:
    for index, spell in enumerate(caster.sheet.spells):
        helps = spell.allies or only_helps(spell, is_boon)
        action = HealingSpell if spell.healing else HelpfulSpell if helps else HarmfulSpell
        yield action(f"spell:{index}", spell, caster)
