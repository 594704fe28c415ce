"""How dangerous a road is to the party as it stands, found by playing its battle."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.ai.players.levels import DEFAULT_LEVEL
from game.practice.auto_battle import AutoBattle, picklable_copy
from game.practice.expedition.battles import damage_to_party
from game.practice.skirmish.balancing import CHANCES, difficulty_of
from game.practice.tally import Tally
from game.rules.battle import Battle
from game.rules.downtime.party import adventurers, party_of
from game.rules.quick_context import QuickContext
from game.saves.game import Game
from game.session.travel import Destination

BATTLES = 16
_COSTS = 0.3, 0.5, 0.7
"""The shares of its hit points, as they are now, at which a battle gets the next word of difficulty."""


class Danger(NamedTuple):
    wins: int
    battles: int
    wounds: int
    """The damage that the party takes, on average."""
    difficulty: str


def _on_arrival(game: Game, destination: Destination) -> Battle:
    """The battle as it would stand if the party went there now, on a copy that a thread may have."""
    battle = game.match.battle.copy()
    battle.adventure = replace(battle.adventure, maps=[*game.maps, destination.map])
    who = [member.id for member in party_of(battle)]
    destination.command(game, who, destination.map.starts, None).run(QuickContext(battle, Random(0).random))
    return picklable_copy(battle)


def dangers(game: Game, destinations: Sequence[Destination]) -> Generator[list[Danger], None, None]:
    """Each one's, surer at every step. A veteran takes the place of people."""
    starts, levels = [_on_arrival(game, each) for each in destinations], game.match.seating.computer
    tallies = [Tally() for _ in starts]
    battles = [
        AutoBattle(s, {side: levels.get(side, DEFAULT_LEVEL) for side in s.sides()}, 1) for s in starts
    ]
    for number in range(BATTLES):
        for battle, tally in zip(battles, tallies, strict=True):
            battle.play(number, tally)
        yield [_danger(start, tally) for start, tally in zip(starts, tallies, strict=True)]


def _danger(start: Battle, tally: Tally) -> Danger:
    """The worse of two words: one for the chance of winning, and one for the cost."""
    wins, wounds = tally.wins[start.heroes], damage_to_party(start, tally) / tally.battles
    cost, words = wounds / sum(hero.hp for hero in adventurers(start)), list(CHANCES)
    rank = max(sum(cost >= step for step in _COSTS), words.index(difficulty_of(wins / tally.battles)))
    return Danger(wins, tally.battles, round(wounds), words[rank])
