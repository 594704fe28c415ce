"""Spells that heal or help, and spoiled spells. Each spell is a row of assets/rules/adnd/spells.yaml."""

from game.rules.actions.action import Order
from game.rules.actions.attacks import AimedAction, Heal
from game.rules.actions.effect_actions import EffectAction
from game.rules.aimed import Aimed, Cure
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.rulesets.adnd.combat.weapon_stats import WeaponStats
from game.rules.rulesets.adnd.combat.wielding import WieldedAction, in_hand, wieldable
from game.rules.rulesets.adnd.conditions import SPELL_SPOILED
from game.text import say


def is_caster(battle: Battle, creature: Creature) -> bool:
    """Whether it has a spell that could be spoiled."""
    if not creature.able or creature.condition(SPELL_SPOILED.key):
        return False
    return any(action.stats.entry.spell for action in wieldable(battle, creature))


def spoil_spell(ctx: Context, caster: Creature) -> None:
    """The caster casts nothing on its next turn, and loses the spell that it had ready."""
    if not is_caster(ctx.battle, caster):
        return
    ctx.note(caster, say("adnd.spoiled", who=caster.who), "drama", SPELL_SPOILED.icon)
    spell = in_hand(ctx.battle, caster)
    if spell and spell.stats.entry.spell and spell.uses is not None:
        spell.spend_use(ctx, caster)
        ctx.note(caster, say("adnd.spell_lost", who=caster.who, spell=spell.name), "bad")
    add_condition(ctx, caster, SPELL_SPOILED)


class _WieldedSpell(AimedAction, WieldedAction):
    """Casting it makes it the spell in hand, whose speed counts for the next initiative."""

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        self.take_in_hand(ctx, actor, order.picks)
        super().perform(ctx, actor, order)


class HealingSpell(_WieldedSpell, Heal):
    def __init__(self, index: int, stats: WeaponStats) -> None:
        aim = {field: getattr(stats.entry, field) for field in Aimed.model_fields}
        super().__init__(f"attack:{index}", Cure.model_construct(**aim, amount=stats.dice))
        self.icon = "hand-heart"
        self.set_up(index, stats)


class HelpfulSpell(_WieldedSpell, EffectAction):
    def __init__(self, index: int, stats: WeaponStats) -> None:
        super().__init__(f"attack:{index}", stats.entry, None)
        self.set_up(index, stats)
