"""Moving a whole side at once, outside a fight."""

from dataclasses import dataclass

from game.board.paths import Reach
from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.commands import Command, actor_for
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.errors import RefusalError
from game.rules.movement.budget import FREE_WALK, budget
from game.rules.movement.placement import walker
from game.rules.movement.walking import follow_path, walk
from game.text import say


@dataclass(slots=True)
class GroupMove(Command):
    """One leads, and the others file in behind along the way that it took."""

    who: int
    path: tuple[Square, ...]
    wary: bool = False
    """The others keep to explored ground."""

    def run(self, ctx: Context) -> None:
        battle, leader = ctx.battle, actor_for(ctx, self.who)
        if battle.round:
            raise RefusalError(say("refusal.in_fight"))
        trail = [leader.at, *self.path]
        followers = sorted(followers_of(battle, leader), key=leader.distance)
        walk(ctx, leader, self.path, company=followers)
        if leader.at not in trail:
            return
        # Nobody stops on the leader's square, nor on a trap that it has just found.
        behind = [
            at
            for at in trail[: trail.index(leader.at)][::-1]
            if all(at not in t.squares for t in battle.traps if not t.hidden)
        ]
        traps = battle.traps
        for follower in followers:
            if battle.traps != traps:
                return
            explored = battle.explored if self.wary and follower.side == battle.party else b""
            mover = walker(battle, follower)._replace(explored=explored)
            reach = Reach(battle.board, mover, 2 * FREE_WALK)
            if (goal := next((at for at in behind if at in reach), None)) is not None:
                behind = behind[behind.index(goal) + 1 :]
                follow_path(ctx, follower, mover, reach.path(goal), "walk")


def followers_of(battle: Battle, leader: Creature) -> list[Creature]:
    """Those who hide go with a leader who hides, and the others with one who does not."""
    return [
        c
        for c in battle.creatures.values()
        if c.side == leader.side and c is not leader and c.is_combatant and not c.lies_in_wait
        if c.sneaking == leader.sneaking and c.able and c.carries is None and budget(battle, c)
    ]
