"""What a player, or the computer in a player's place, can ask for."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.board.squares import Square
from game.rules.actions.action import AT_CREATURE, Action, Order, picks_allowed
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.errors import RefusalError
from game.rules.events import StandingAnswersChanged, TurnOrderChanged
from game.rules.movement.doors import use_door
from game.rules.movement.walking import walk
from game.rules.turns.initiative import still_to_act
from game.rules.turns.rounds import DELAYED, begin_fight, end_turn, finish_command, next_turn, turn_untouched
from game.rules.vision.awareness import notices_a_foe, on_the_lookout
from game.rules.vision.hiding import give_attacker_away, reveal
from game.text import say


@dataclass(slots=True)
class Command:
    def run(self, ctx: Context) -> None:
        """By itself, a command only lets the battle settle: those in sight of each other start fighting."""


def execute(ctx: Context, command: Command) -> None:
    command.run(ctx)
    finish_command(ctx)


@dataclass(slots=True)
class Move(Command):
    who: int
    path: tuple[Square, ...]
    """Each square to enter."""
    wary: bool = False
    """Halt on seeing a new foe."""

    def run(self, ctx: Context) -> None:
        walk(ctx, actor_for(ctx, self.who), self.path, wary=self.wary)


@dataclass(slots=True)
class Act(Command):
    who: int
    action: str
    at: Square | None = None
    target: int | None = None
    picks: dict[str, int | str] = field(default_factory=dict)
    guess: bool = False
    """Attack the square, though nobody is known to be on it."""

    def run(self, ctx: Context) -> None:
        battle, actor = ctx.battle, actor_for(ctx, self.who)
        action, order = (
            action_of(battle, actor, self.action),
            Order(self.at or actor.at, self.target, self.picks, guess=self.guess),
        )
        if order.at not in battle.board:
            raise RefusalError(say("refusal.off_board"))
        if self.guess and (self.picks or not action.can_guess):
            raise RefusalError(say("refusal.no_guess", action=action.name))
        if action.aim is AT_CREATURE and not self.guess and not action.affected(battle, actor, order):
            raise RefusalError(say("refusal.nobody"))
        if self.picks and not picks_allowed(action.settings(battle, actor), self.picks):
            raise RefusalError(say("refusal.no_such_action"))
        aim_refusal = action.guess_refusal if self.guess else action.aim_refusal
        ctx.refuse(action.refusal(battle, actor), aim_refusal(battle, actor, order))
        action.pay(ctx, actor, order)
        action.perform(ctx, actor, order)
        if action.hostile:
            give_attacker_away(ctx, actor)


@dataclass(slots=True)
class UseDoor(Command):
    who: int
    door: int

    def run(self, ctx: Context) -> None:
        use_door(ctx, actor_for(ctx, self.who), self.door)


@dataclass(slots=True)
class EndTurn(Command):
    def run(self, ctx: Context) -> None:
        if not ctx.battle.round:
            raise RefusalError(say("refusal.no_turns"))
        end_turn(ctx)


@dataclass(slots=True)
class Delay(Command):
    """Act later this round, just after another creature, and keep that place."""

    behind: int

    def run(self, ctx: Context) -> None:
        battle = ctx.battle
        if not battle.turn or not (actor := battle.active):
            raise RefusalError(say("refusal.no_turns"))
        if all(creature.id != self.behind for creature in still_to_act(battle)):
            raise RefusalError(say("refusal.delay_behind"))
        if not turn_untouched(battle, actor):
            ctx.refuse(say("refusal.delay_late", who=actor.who))
        order = [number for number in battle.turn_order if number != actor.id]
        order.insert(order.index(self.behind) + 1, actor.id)
        ctx.note(actor, say("turn.delayed", who=actor.who, other=battle.creatures[self.behind].who))
        ctx.count(actor, DELAYED, for_round=True)
        ctx.emit(
            TurnOrderChanged(
                None, tuple(order), tuple(number for number in battle.acted if number != actor.id)
            )
        )
        next_turn(ctx)


@dataclass(slots=True)
class Ambush(Command):
    """One who lies in wait shows itself. Outside a fight, anyone who has noticed an enemy surprises it."""

    who: int

    def run(self, ctx: Context) -> None:
        battle, creature = ctx.battle, creature_for(ctx.battle, self.who)
        springs = not battle.round and creature.is_combatant and notices_a_foe(battle, creature)
        if not (springs or creature.hidden):
            raise RefusalError(say("refusal.no_ambush", who=creature.who))
        had_played = battle.acted
        if creature.lies_in_wait or not springs:
            reveal(ctx, creature)
        if battle.acted != had_played:
            # Its place in the order has passed. A good initiative must not cost it the round.
            ctx.emit(TurnOrderChanged(None, battle.turn_order, had_played))
        if springs:
            begin_fight(ctx, [c for c in on_the_lookout(battle) if c.side == creature.side], creature.side)


@dataclass(slots=True)
class AskAgain(Command):
    """Take back what a creature always chooses on a topic."""

    who: int
    topic: str

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        kept = tuple(answer for answer in creature.standing_answers if answer.topic != self.topic)
        ctx.emit(StandingAnswersChanged(creature.id, kept))
        ctx.note(creature, say("always.dropped", who=creature.who, topic=say(f"always.{self.topic}")))


def creature_for(battle: Battle, who: int) -> Creature:
    if who not in battle.creatures:
        raise RefusalError(say("refusal.nobody"))
    return battle.creatures[who]


def actor_for(ctx: Context, who: int) -> Creature:
    """The creature, once it is known that it may act now."""
    battle = ctx.battle
    creature = creature_for(battle, who)
    if not creature.standing:
        raise RefusalError(say("refusal.down", who=creature.who))
    if creature.carries is not None:
        raise RefusalError(say("refusal.ridden", who=creature.who))
    if not creature.able:
        ctx.refuse(say("refusal.idle", who=creature.who))
    if battle.turn and battle.turn.who != who:
        ctx.refuse(say("refusal.not_turn", who=creature.who))
    return creature


def action_of(battle: Battle, actor: Creature, key: str) -> Action:
    for action in battle.rules.actions(actor):
        if action.key == key and action.offered(battle, actor):
            return action
    raise RefusalError(say("refusal.no_such_action"))
