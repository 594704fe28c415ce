"""The actions that cast a spell and let one go. A new spell is an entry on a sheet, and needs no code."""

from collections.abc import Sequence
from itertools import islice
from typing import get_args

from game.board.squares import Square
from game.rules.actions.action import Action, Aim, Order, Setting
from game.rules.actions.attacks import AimedAction, Attack, announce_attack
from game.rules.actions.targeting import line_refusal
from game.rules.battle import Battle
from game.rules.checks import Modifiers
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.effects.apply import apply_effects
from game.rules.effects.types import ConditionalEffect, Effect
from game.rules.movement.budget import spend
from game.rules.rulesets.brigandyne.combat.riding import unhorsing_quality
from game.rules.rulesets.brigandyne.combat.shooting import roll_dodges
from game.rules.rulesets.brigandyne.magic import spell_effects
from game.rules.rulesets.brigandyne.magic.casting import INSTANT, TARGETS, Casting, casting_settings
from game.rules.rulesets.brigandyne.magic.spell_effects import HOSTILE, USING_RU
from game.rules.rulesets.brigandyne.rolls import Needs, RollResult, roll_ru, roll_test
from game.rules.rulesets.brigandyne.settings import choice_setting
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.rules.rulesets.brigandyne.sheet_entries import SpellEntry, SpellType
from game.rules.rulesets.brigandyne.tables import Difficulty
from game.text import Phrase, Text, say, term

_MAGIC, _ACTION_REGAINED = say("brigandyne.roll.magic"), "second_wind"
_KEEP = Choice("keep", say("brigandyne.choice.keep_roll"), "check")
_REROLL = Choice("reroll", say("choice.reroll"), "dice-multiple")


class Cast(AimedAction):
    def __init__(self, key: str, spell: SpellEntry) -> None:
        super().__init__(key, spell)
        self.spell, self.icon = spell, spell_effects.icon_of(spell)
        self.hostile = self.hostile or spell.effect in HOSTILE
        self.out_of_fight = not self.hostile
        self.style = "cure" if spell.effect == "heal" else "spell"

    def hint(self) -> Phrase:
        what = say(f"value.{self.spell.effect}"), say(f"value.{self.spell.difficulty}")
        own = what[1:] if self.spell.effects and not self.spell.has_dice else what
        return say("plain", text=(*own, *self.reach_hint(), *self.effect_hints()))

    def described_effects(self) -> tuple[Effect, ...]:
        spell = self.spell
        return (ConditionalEffect(spell.own_effects(), spell.only, self.save),) if spell.effects else ()

    def place_effects(self, ctx: Context, actor: Creature, order: Order) -> None:
        """Only a spell that is cast with success places them, in `_take_effect`."""

    def _take_effect(
        self, ctx: Context, casting: Casting, order: Order, roll: RollResult, targets: list[Creature]
    ) -> None:
        casting.take_effect(ctx, self.name, roll, targets)
        if self.spell.effects:
            apply_effects(
                ctx, self.described_effects(), targets, self.cause(ctx.battle, casting.caster, order)
            )

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return casting_settings(battle, actor, self.spell)

    def spell_for(self, order: Order) -> SpellEntry:
        return self.spell

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        """Further targets are the nearest to the first, on its side and within the spell's range."""
        targets = super().affected(battle, actor, order)
        if not targets or not (more := int(order.picks.get(TARGETS, 0))):
            return targets
        first = targets[0]
        in_range = (
            other
            for other in sorted(battle.allies_of(first), key=first.distance)
            if any(not line_refusal(battle, actor, self.aimed, square) for square in other.squares)
        )
        return [first, *islice(in_range, more)]

    def covers(self, battle: Battle, actor: Creature, order: Order) -> frozenset[Square]:
        if self.aim is Aim.CREATURE and order.picks.get(TARGETS):
            return frozenset([order.at, *(other.at for other in self.affected(battle, actor, order)[1:])])
        return super().covers(battle, actor, order)

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        # With its action spent, it can still cast an instant spell.
        only_instant = _has_acted(battle, actor) and self.uses_left(actor) != 0
        return None if only_instant else super().refusal(battle, actor)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if _has_acted(battle, actor) and not order.picks.get(INSTANT):
            return say("brigandyne.refusal.only_instant", who=actor.who)
        if reason := super().aim_refusal(battle, actor, order):
            return reason
        spell = self.spell_for(order)
        if spell.effect in HOSTILE and not battle.round and not self.hostile:
            return say("refusal.no_fight")
        return Casting(battle, actor, spell, order.picks).refusal()

    def pay(self, ctx: Context, actor: Creature, order: Order) -> None:
        if order.picks.get(INSTANT):
            self.spend_use(ctx, actor)
        else:
            super().pay(ctx, actor, order)

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        battle, spell = ctx.battle, self.spell_for(order)
        casting, area = Casting(battle, actor, spell, order.picks), self.covers(battle, actor, order)
        further = len(self.affected(battle, actor, order)) - 1 if order.picks.get(TARGETS) else 0
        parts = casting.modifiers(further)
        casting.pay(ctx)
        roll = _roll_to_cast(ctx, casting, parts, targets)
        hostile = spell.effect in HOSTILE
        if hostile or self.hostile:
            announce_attack(ctx, actor, targets, roll.passed)
        if roll.passed:
            struck = roll_dodges(ctx, targets, area) if hostile and spell.area else targets
            ctx.conclude(lambda branch: self._take_effect(branch, casting, order, roll, struck))
        else:
            _fizzle(ctx, actor, casting.instant)


class AttackSpell(Cast, Attack):
    """A harmful spell, which is an attack for the odds command and for the computer."""

    needs_own_action = True


class Improvise(Cast):
    def __init__(self, distance: int) -> None:
        super().__init__("improvise", SpellEntry(name="improvised", effect="narrated", range=distance))
        self.name, self.icon = say("action.improvise"), "auto-fix"

    def hint(self) -> Phrase:
        return say("action.improvise.hint")

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        domains = [domain.name for domain in sheet_of(actor).domains if domain.specialised]
        settings = [
            choice_setting("effect", get_args(SpellType), "narrated"),
            choice_setting("difficulty", get_args(Difficulty), "normal")._replace(ruling=True),
        ]
        if domains:
            names = (("", say("brigandyne.none")), *((name, term(name)) for name in domains))
            settings.append(Setting("domain", say("field.domain"), "", names))
        return [*settings, *casting_settings(battle, actor, None)]

    def spell_for(self, order: Order) -> SpellEntry:
        """For fatigue, improvised spells with one effect are one spell."""
        picked = {key: order.picks[key] for key in ("effect", "difficulty", "domain") if order.picks.get(key)}
        name = f"improvised {picked.get('effect', self.spell.effect)}"
        return self.spell.model_copy(update=picked | {"name": name})


class Release(Action):
    key, name, icon = "release", say("action.release"), "close-circle-outline"
    takes_action, out_of_fight = False, True

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return spell_effects.count_maintained(battle, actor) > 0

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        spell_effects.release(ctx, actor)


def _has_acted(battle: Battle, caster: Creature) -> bool:
    return battle.turn is not None and battle.turn.who == caster.id and not battle.turn.actions


def _roll_to_cast(ctx: Context, casting: Casting, parts: Modifiers, targets: list[Creature]) -> RollResult:
    caster, spell = casting.caster, casting.spell
    arts, uses_ru = sheet_of(caster).arts, spell.effect in USING_RU
    if casting.formula and spell.difficulty == "very_easy":
        ctx.note(caster, say("brigandyne.spell.certain", who=caster.who), "good", "creation")
        return roll_ru(ctx, caster) if uses_ru else RollResult(True)
    unhorsing = unhorsing_quality(ctx.battle, targets) if spell.effect == "harm" else None
    needs = Needs(
        ru=uses_ru, degree=uses_ru and "powerful" in arts, degree_from=unhorsing, only_if_passed=True
    )
    roll = roll_test(ctx, caster, _MAGIC, parts, needs)
    if roll.passed and uses_ru and "seasoned" in arts:
        prompt = say("brigandyne.ask.reroll", who=caster.who, ru=roll.ru, quality=roll.degree)
        if ctx.ask(Question(caster.id, prompt, (_KEEP, _REROLL))) == _REROLL:
            return roll_test(ctx, caster, _MAGIC, parts, needs)
    return roll


def _fizzle(ctx: Context, caster: Creature, instant: bool) -> None:
    ctx.note(caster, say("brigandyne.spell.fails", who=caster.who), "bad", "creation")
    may_regain = "seasoned" in sheet_of(caster).arts and _ACTION_REGAINED not in caster.round_counters
    if may_regain and not instant and (turn := ctx.battle.turn) and turn.who == caster.id:
        ctx.count(caster, _ACTION_REGAINED, for_round=True)
        spend(ctx, turn._replace(actions=turn.actions + 1))
        ctx.note(caster, say("brigandyne.spell.again", who=caster.who), "good")
