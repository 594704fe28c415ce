"""What a character uses up and a long rest gives back: fatigue, fortune points and castings."""

from game.fuzzy_match import fold
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.damage import Damage, deal_damage
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.text import say

FATIGUE, FORTUNE_SPENT = "fatigue", "fortune_spent"
CASTINGS = "cast:"


def add_fatigue(ctx: Context, creature: Creature, amount: int) -> None:
    if amount := min(amount, creature.hp):
        ctx.count(creature, FATIGUE, amount)
        deal_damage(ctx, creature, Damage(amount, cause=say("brigandyne.fatigue")))


def fortune_left(creature: Creature) -> int:
    return max(0, sheet_of(creature).fortune - creature.counters.get(FORTUNE_SPENT, 0))


def cast_counter(spell_name: str) -> str:
    """The counter of a spell's castings since the last long rest."""
    return CASTINGS + fold(spell_name)
