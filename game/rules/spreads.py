"""Totals of a damage roll that leave the victim in the same state, which odds can play as one."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass

from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.ruleset import Ruleset


@dataclass(slots=True)
class Spread:
    victim: Creature
    played: int
    """The lowest total, which stands for them all."""
    reached: float
    """The chance of coming to the roll."""
    amounts: list[tuple[int, float]]
    """What each total deals, with its chance on the dice."""
    chance: float = 0
    """Of them all."""


def spreads(
    rules: Ruleset, victim: Creature, dice: Dice, bonus: int, dealt: Callable[[int], int], reached: float
) -> list[tuple[Spread, float]]:
    """In the order of the totals."""
    found: list[Spread] = []
    ghost, hp, status_for, last = copy(victim), victim.hp, rules.status_for, None
    for rolled, chance in dice.chances():
        amount = dealt(rolled + bonus)
        ghost.hp = hp - amount
        # A wound of nothing sets off none of what others do.
        state = status_for(ghost) if amount else None
        if not found or state is not last:
            found.append(spread := Spread(victim, rolled + bonus, reached, []))
            last = state
        spread.amounts.append((amount, chance))
        spread.chance += chance
    return [(spread, spread.chance) for spread in found]
