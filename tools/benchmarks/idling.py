"""How often a creature goes three turns without attacking, helping or closing in, while its friends fight.

    python -m tools.benchmarks.idling veteran master coach

The level plays each side in turn against a veteran, in the shipped battles and in generated ones. The coach
is asked afresh before each command, as a player would ask it. Three turns count as idle if in all of them:

- the creature could move and act, and took no action that attacks, helps or readies a weapon;
- a friend had attacked or been attacked since its previous turn;
- it did not stand on a place that an objective names;

and if, taken together, they brought it no nearer on foot to the nearest enemy, nor to such a place. It
was shut out if in none of them could it have ended nearer, being too large for a door, say.
"""

import argparse
from collections import Counter, defaultdict
from random import Random

from game.ai.hints.advice import best_turn
from game.ai.matchups.ai_cache import AiCache
from game.ai.players.levels import LEVELS
from game.ai.players.next_command import next_command
from game.ai.players.veteran import Veteran
from game.content.loading import load_encounter, shipped_battles
from game.practice.auto_battle import ComputerContext
from game.practice.simulation import fighting_sides
from game.rules.actions.action import Aim, Order
from game.rules.actions.gear import Reload
from game.rules.commands import Act, Command, EndTurn, action_of, execute
from game.rules.events import TurnBegan
from game.rules.movement.budget import budget
from game.rules.movement.doors import with_doors_open
from game.rules.movement.placement import walker
from game.rules.objectives import at_stake
from tools.benchmarks.unlike_sides import battles

MOST_ROUNDS, MOST_COMMANDS = 40, 4000


class Coach(Veteran):
    """Follows every hint. The coach says nothing outside a fight, nor of defences."""

    def command(self, known, side):
        if not (known.active and known.active.able):
            return super().command(known, side)
        return next(best_turn(known.copy(), self.ai_cache), EndTurn())


PLAYERS = {**LEVELS, "coach": Coach}


class Watch(ComputerContext):
    """Plays a battle, and counts the turns of one side."""

    def __init__(self, start, side, level, seed, ai_cache):
        super().__init__(start.copy())
        self.side, self.rng, self.ai_cache = side, Random(seed), ai_cache
        sides = sorted(start.sides(), key=lambda each: each != start.party)
        self.players = {s: PLAYERS[level if s == side else "veteran"](ai_cache) for s in sides}
        self.turns, self.shut_out, self.idlers = 0, 0, []
        self._turn, self._busy, self._friends_fight = None, False, set()
        self._gains = defaultdict(list)
        """The steps that each has gained on the enemy and on a place, in each turn since it was busy,
        and whether it had a way nearer."""

    def play(self):
        battle = self.battle
        execute(self, Command())
        for _ in range(MOST_COMMANDS):
            if battle.round > MOST_ROUNDS or (command := next_command(battle, self.players)) is None:
                break
            if isinstance(command, Act):
                self._note(command)
            execute(self, command)

    def roll_die(self, who, name, sides):
        return self.rng.randint(1, sides)

    def emit(self, event):
        battle = self.battle
        event.apply(battle)
        if type(event) is TurnBegan:
            self._end_turn()
            actor, self._busy = battle.creatures[event.who], False
            self._turn = None
            if actor.side == self.side:
                steps = self._steps(actor)
                self._turn = actor, steps, self._steps(actor, budget(battle, actor))[0] < steps[0]

    def _note(self, command):
        battle = self.battle
        actor = battle.creatures[command.who]
        action = action_of(battle, actor, command.action)
        self._busy |= action.hostile or action.aim is Aim.CREATURE or isinstance(action, Reload)
        if action.hostile:
            victims = action.affected(battle, actor, Order(command.at or actor.at, command.target))
            self._friends_fight.update(
                friend.id for each in (actor, *victims) for friend in battle.allies_of(each)
            )

    def _end_turn(self):
        if self._turn is None:
            return
        (actor, before, had_a_way), after = self._turn, self._steps(self._turn[0])
        gains, self.turns = self._gains[actor.id], self.turns + actor.able
        gains.append((before[0] - after[0], before[1] - after[1], had_a_way))
        able = actor.able and budget(self.battle, actor)
        if self._busy or not able or actor.id not in self._friends_fight or not after[1]:
            gains.clear()
        elif len(gains) >= 3:
            on_enemy, on_place, ways = map(sum, zip(*gains[-3:], strict=True))
            if on_enemy <= 0 and on_place <= 0:
                self.idlers += [(actor, self.battle.round)] if ways else []
                self.shut_out += not ways
                gains.clear()
        self._friends_fight.discard(actor.id)

    def _steps(self, actor, move=0):
        """To the nearest enemy and to a place after the best `move`, going round walls but not creatures."""
        battle = self.battle
        grid = self.ai_cache.grid(with_doors_open(battle.board))
        enemies = grid.bitboard(at for enemy in battle.enemies_of(actor) for at in enemy.squares)
        places = grid.bitboard(
            at for each in at_stake(battle.objectives, "reach", "hold") for at in each.squares
        )
        ends = grid.reached(walker(battle, actor), move) | grid.bit(actor.at)
        rings = list(grid.rings(grid.under(ends, actor.size)))
        return [next((n for n, ring in enumerate(rings) if ring & goal), 999) for goal in (enemies, places)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("levels", nargs="+", choices=PLAYERS)
    parser.add_argument("--maps", type=int, default=10, help="generated for each ruleset")
    parser.add_argument("--seeds", type=int, default=2, help="for each shipped battle")
    parser.add_argument("--list", action="store_true", help="say who was idle, and when")
    args = parser.parse_args()
    shipped = [(file.stem, load_encounter(file).battle(), AiCache()) for file in shipped_battles()]
    starts = [*shipped * args.seeds, *battles("generated", args.maps)]
    for level in args.levels:
        count = Counter()
        for seed, (name, start, ai_cache) in enumerate(starts):
            for side in fighting_sides(start):
                (watch := Watch(start, side, level, seed, ai_cache)).play()
                count.update(battles=1, spoilt=bool(watch.idlers), turns=watch.turns, idle=len(watch.idlers))
                count.update(shut_out=watch.shut_out)
                for idler, ended in watch.idlers if args.list else ():
                    print(f"  {name}, seed {seed}: creature {idler.id} of the {side}, by round {ended}")
        print(
            f"{level:8} idle {count['idle']} times in {count['turns']} turns, "
            f"and in {count['spoilt']} of {count['battles']} battles; shut out {count['shut_out']} times",
            flush=True,
        )


if __name__ == "__main__":
    main()
