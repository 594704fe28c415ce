"""Actions made of effects and a saving throw alone, which are the same under every ruleset."""

from collections.abc import Callable, Iterable

from game.rules.actions.action import Order
from game.rules.actions.attacks import AimedAction, Attack
from game.rules.aimed import Aimed
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.effects import types as fx
from game.rules.effects.apply import apply_effects
from game.rules.effects.entry_effects import usual_on_save
from game.text import Phrase, say


class EffectAction(AimedAction):
    out_of_fight = True

    def __init__(self, key: str, aimed: Aimed, damage: Dice | None, icon: str | None = None) -> None:
        super().__init__(key, aimed)
        on_save = aimed.on_save or usual_on_save(self.save)
        wound = (aimed.damage_effect(damage, on_save),) if damage else ()
        self._effects = (fx.ConditionalEffect((*wound, *aimed.target_effects()), save=self.save),)
        if not aimed.area or not self.hostile:
            self.style = "spell" if self.hostile else "cure"
        self.icon = icon or (self.icon if aimed.area and damage else "creation")

    def hint(self) -> Phrase:
        return say("plain", text=(*self.reach_hint(), *self.effect_hints()))

    def type_hints(self) -> tuple[()]:
        return ()

    def described_effects(self) -> tuple[fx.Effect, ...]:
        return (fx.ConditionalEffect((*self._effects[0].effects, *self.placed), self.aimed.only, self.save),)

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        cause = self.cause(ctx.battle, actor, order)._replace(counts_as_hit=self.hostile)
        apply_effects(ctx, self._effects, targets, cause)


class EffectAttack(EffectAction, Attack):
    out_of_fight = False
    needs_own_action = True


def is_harmful(effects: Iterable[fx.Effect], is_boon: Callable[[str], bool]) -> bool:
    """Whether any of them is bad for a target. `is_boon` tells it of a listed condition."""
    for effect in effects:
        match effect:
            case fx.ConditionalEffect():
                harms = not effect.on_self and (bool(effect.save) or is_harmful(effect.effects, is_boon))
            case fx.ZoneEffect(zone=zone):
                hinders = zone.difficult or any(each.value < 0 for each in zone.modifiers)
                harms = hinders or is_harmful((*zone.effects, *zone.filtered_modifiers), is_boon)
            case fx.ConditionEffect():
                harms = not effect.condition.boon
            case fx.ListedConditionEffect():
                harms = not is_boon(effect.name)
            case fx.ModifierEffect():
                harms = effect.amount.mean() < 0
            case _:
                harms = isinstance(effect, _ALWAYS_HARMFUL)
        if harms:
            return True
    return False


def only_helps(spell: Aimed, is_boon: Callable[[str], bool]) -> bool:
    """Whether a spell with no save is plainly no attack, though it does not say `allies`."""
    effects = spell.own_effects()
    narrated = any(isinstance(each, fx.NoteEffect) for each in fx.flattened(effects))
    return not (spell.has_dice or spell.has_save or narrated or is_harmful(effects, is_boon))


_ALWAYS_HARMFUL = (fx.DamageEffect, fx.PushEffect, fx.DropEffect, fx.DamageGearEffect, fx.DeathEffect)
