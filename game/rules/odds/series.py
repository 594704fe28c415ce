"""The odds of all the strikes that one action pays for, if they all go to one target.

Each is forecast on the battle as it stands: what one does to the next is left out, unless it ends the turn.
"""

from collections import defaultdict
from typing import NamedTuple

from game.rules.actions.action import Action, Order
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.effects.types import TEMPORARY_HP
from game.rules.odds.forecast import forecast


class SeriesOdds(NamedTuple):
    strikes: int
    expected_damage: float
    down: float


def odds_of_series(
    battle: Battle, actor: Creature, action: Action, order: Order, target: Creature
) -> SeriesOdds | None:
    """None for a single strike, for a guess, or if temporary hit points would be counted against each."""
    plays = action.series(battle, actor, order, target) if target.id in battle.creatures else ()
    if len(plays) < 2 or target.condition(TEMPORARY_HP) or not target.standing:
        return None
    standing = {0: 1.0}
    """The chance of each total of damage that leaves the target up, with the turn still going on."""
    going_on, expected, down = 1.0, 0.0, 0.0
    for play in plays:
        odds = forecast(battle, play, actor, target)
        damage = dict(odds.target.damage)
        damage[0] = damage.get(0, 0) - odds.turn_lost
        # A blow may fell otherwise than by its damage, as a beheading does.
        survivable = sum(chance for amount, chance in damage.items() if 0 < amount < target.hp)
        fatal = odds.target.down - sum(chance for amount, chance in damage.items() if amount >= target.hp)
        slain = max(0, fatal) / survivable if survivable else 0
        after: dict[int, float] = defaultdict(float)
        for so_far, likelihood in standing.items():
            for amount, chance in damage.items():
                falls = 1 if so_far + amount >= target.hp else slain if amount else 0
                down += likelihood * chance * falls
                if falls < 1:
                    after[so_far + amount] += likelihood * chance * (1 - falls)
        expected += going_on * odds.target.expected_damage
        standing, going_on = after, going_on * (1 - odds.turn_lost)
    return SeriesOdds(len(plays), expected, down)
