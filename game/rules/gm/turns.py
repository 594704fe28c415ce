"""The GM's commands on turns and fights."""

from dataclasses import dataclass
from typing import Literal

from game.rules.battle import Battle
from game.rules.commands import Command, creature_for
from game.rules.context import Context
from game.rules.creature import Awareness, Creature
from game.rules.errors import RefusalError
from game.rules.events import AwarenessChanged, FightEnded, TurnOrderChanged
from game.rules.gm.common import announce
from game.rules.movement.budget import close_turn, spend
from game.rules.turns.initiative import join_fight
from game.rules.turns.rounds import begin_fight, end_fight, end_turn
from game.rules.turns.surprise import SURPRISED
from game.rules.vision.awareness import foes_noticed, on_the_lookout, party_stands
from game.rules.vision.view import is_unknown_to, unknown_to
from game.text import say


@dataclass(slots=True)
class GrantAction(Command):
    def run(self, ctx: Context) -> None:
        if not (turn := ctx.battle.turn):
            raise RefusalError(say("refusal.no_turns"))
        spend(ctx, turn._replace(actions=turn.actions + 1))
        announce(ctx, turn.who, say("gm.action", who=ctx.battle.creatures[turn.who].who))


@dataclass(slots=True)
class Reorder(Command):
    """Swap a creature with its living neighbour in the order: -1 for earlier, 1 for later."""

    who: int
    way: Literal[-1, 1]

    def run(self, ctx: Context) -> None:
        battle, creature = ctx.battle, creature_for(ctx.battle, self.who)
        # A swap with someone unseen would tell the players that it is there.
        unseen = unknown_to(battle, battle.party)
        line = [
            n
            for n in battle.turn_order
            if battle.creatures[n].alive and (self.who in unseen or n not in unseen)
        ]
        if self.who not in line or not 0 <= (index := line.index(self.who) + self.way) < len(line):
            raise RefusalError(say("refusal.order"))
        swapped = {self.who: line[index], line[index]: self.who}
        ctx.emit(TurnOrderChanged(None, tuple(swapped.get(n, n) for n in battle.turn_order), battle.acted))
        key = "gm.earlier" if self.way < 0 else "gm.later"
        announce(ctx, self.who, say(key, who=creature.who, other=battle.creatures[line[index]].who))


@dataclass(slots=True)
class PassUnseen(Command):
    """End the turns of those whom the party cannot see, so that no wait gives them away."""

    computer: tuple[str, ...] = ()
    """The sides that play their own turns, seen or not."""

    def is_due(self, battle: Battle) -> bool:
        active, party = battle.active, battle.party
        return (
            active is not None
            and active.side not in self.computer
            and is_unknown_to(battle, active, party)
            and any(
                c.is_combatant
                and (c.able or c.condition(SURPRISED.key))
                and not is_unknown_to(battle, c, party)
                for c in battle.creatures.values()
            )
        )

    def run(self, ctx: Context) -> None:
        for _ in ctx.battle.turn_order:
            if self.is_due(ctx.battle):
                end_turn(ctx)


@dataclass(slots=True)
class StartFight(Command):
    def run(self, ctx: Context) -> None:
        if ctx.battle.round:
            raise RefusalError(say("refusal.in_fight"))
        if not any(c.standing and c.takes_turns for c in ctx.battle.creatures.values()):
            raise RefusalError(say("refusal.nobody"))
        announce(ctx, None, say("gm.fight_on"))
        battle = ctx.battle
        watchers = on_the_lookout(battle) if party_stands(battle) else battle.fighters()
        noticed = [foe for watcher in watchers for foe in foes_noticed(battle, watcher)]
        begin_fight(ctx, [*watchers, *noticed])


@dataclass(slots=True)
class StopFight(Command):
    def run(self, ctx: Context) -> None:
        battle = ctx.battle
        if not battle.round:
            raise RefusalError(say("refusal.no_turns"))
        announce(ctx, None, say("gm.fight_off"))
        met = tuple(
            c.id
            for c in battle.present()
            if c.is_combatant and (c.id in battle.seen or _is_engaged(battle, c))
        )
        end_fight(ctx, FightEnded(None, truce=met))


def _is_engaged(battle: Battle, creature: Creature) -> bool:
    if not battle.fog:
        return creature.id in battle.turn_order
    return creature.side == battle.party or creature.awareness is Awareness.HUNTING


@dataclass(slots=True)
class SetAwareness(Command):
    """Wake a creature, which joins any fight; or calm it, which takes it out of one."""

    who: int
    awareness: Awareness

    def run(self, ctx: Context) -> None:
        battle, creature = ctx.battle, creature_for(ctx.battle, self.who)
        announce(ctx, self.who, say(f"gm.aware.{self.awareness}", who=creature.who))
        ctx.emit(AwarenessChanged(self.who, self.awareness))
        if creature.is_alert:
            join_fight(ctx, creature)
        elif self.who in battle.turn_order:
            close_turn(ctx, creature)
            ctx.emit(
                TurnOrderChanged(None, tuple(n for n in battle.turn_order if n != self.who), battle.acted)
            )
