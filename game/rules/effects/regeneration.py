"""Regeneration and fast healing."""

from game.rules.context import Context
from game.rules.creature import UNCONSCIOUS, Creature
from game.rules.effects.damage import LASTING_WOUNDS, heal, wounds_that_regrow
from game.rules.effects.defences import regeneration_of
from game.text import say


def regenerate(ctx: Context, creature: Creature) -> None:
    """At the start of its turn, even if it lies unconscious."""
    if (regeneration := regeneration_of(creature)) is None or not creature.alive:
        return
    if (amount := min(regeneration.amount, wounds_that_regrow(creature))) > 0:
        ctx.note(creature, say("effect.regenerates", who=creature.who), icon="autorenew")
        heal(ctx, creature, amount)
    elif creature.hp < creature.sheet.hp:
        ctx.note(creature, say("effect.cannot_regenerate", who=creature.who), icon="fire")


def stopped_by(creature: Creature) -> tuple[str, ...] | None:
    """What would keep a fallen creature from rising again. None if it will not rise anyway."""
    if creature.status is not UNCONSCIOUS or (regeneration := regeneration_of(creature)) is None:
        return None
    return regeneration.stopped_by if creature.counters.get(LASTING_WOUNDS, 0) < creature.sheet.hp else None
