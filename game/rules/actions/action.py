"""What a creature can do with its turn besides walking. The window and the computer use only this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from math import dist
from types import MappingProxyType
from typing import NamedTuple

from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import RECHARGING, Clock, Condition
from game.rules.movement.budget import movement_left, spend
from game.text import Phrase, Text, say

Picks = Mapping[str, int | str]
"""The values chosen for an action's settings, by key."""
Play = Callable[[Context], object]


class Aim(Enum):
    """What the player points at to use an action."""

    NOTHING = auto()
    CREATURE = auto()
    SQUARE = auto()
    PATH = auto()
    """A square that the actor will move to."""


# Fetching a member from its enum is slow, and every action asks for these several times.
AT_NOTHING, AT_CREATURE = Aim.NOTHING, Aim.CREATURE


class Setting(NamedTuple):
    """Something picked before an action: one of `choices`, or else a number. From 0 to 1 is a switch."""

    key: str
    name: Phrase
    default: int | str = 0
    choices: tuple[tuple[str, Phrase], ...] = ()
    low: int = 0
    high: int = 1
    step: int = 1
    compare: bool = False
    """Show the odds of each choice side by side."""
    ruling: bool = False
    """The GM's to set: the computer leaves it at its default."""
    values_to_try: tuple[int, ...] = ()
    """For a number, the values that the computer compares, if it need not go by steps."""

    def admits(self, value: int | str) -> bool:
        if self.choices:
            return any(value == key for key, _ in self.choices)
        return isinstance(value, int) and self.low <= value <= self.high


def picks_allowed(settings: Iterable[Setting], picks: Picks) -> bool:
    """Whether each pick is for one of these settings, and has a value that it admits."""
    by_key = {setting.key: setting for setting in settings}
    return all(key in by_key and by_key[key].admits(value) for key, value in picks.items())


class Order(NamedTuple):
    """Where and how an action is used."""

    at: Square
    target: int | None = None
    """Which creature is meant, where two share a square."""
    picks: Picks = MappingProxyType({})
    """A setting that is left out has its default."""
    free: bool = False
    """A free attack, out of turn."""
    guess: bool = False
    """It is aimed at a square, for whoever may be there."""


class Action(ABC):
    key: str
    """Unique among a creature's actions."""
    name: Phrase
    icon: str
    """A Material Design Icons name."""
    aim = Aim.NOTHING
    hostile = False
    takes_action = True
    in_fight = True
    out_of_fight = False
    """Whether it can be used while movement is free."""
    uses: int | None = None
    recharge: Dice | None = None
    """How many turns after each use it is ready again."""
    into_the_unknown = False
    """Players may aim it at a square that they have not explored."""
    previewed = False
    """Its odds are shown before it is confirmed, though it needs no aim and no settings."""
    rare = False
    """Its button is behind More, and the computer does not weigh it against the others."""
    last_resort = False
    """An attack that no sheet lists, such as bare fists. It goes when the options allow no manoeuvres."""
    group: Phrase | None = None
    """For a spell, its heading in the list that spells are put in when the bar is full."""

    @abstractmethod
    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        """Carry it out. It is already known to be legal, and paid for."""

    def hint(self) -> Phrase:
        """A line for its button: dice, range, effect."""
        return say(f"action.{self.key}.hint")

    def offered(self, battle: Battle, actor: Creature) -> bool:
        """False where its button would only be clutter, such as standing up for one who is not prone."""
        return self.in_fight if battle.round else self.out_of_fight or self.hostile

    def harms(self, target: Creature) -> bool:
        """Whether it would hurt that creature rather than help it."""
        return self.hostile

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return ()

    def movement_cost(self, battle: Battle, actor: Creature) -> int:
        return 0

    @property
    def use_counter(self) -> str:
        """Actions that draw on the same uses, as spells do on slots, have the same counter."""
        return f"used:{self.key}"

    def uses_left(self, actor: Creature) -> int | None:
        if self.recharge and actor.condition(self._recharging):
            return 0
        return None if self.uses is None else max(0, self.uses - actor.counters.get(self.use_counter, 0))

    def turns_to_recharge(self, actor: Creature) -> int:
        """0 when it is ready."""
        waiting = actor.condition(self._recharging) if self.recharge else None
        return (waiting.turns or 1) if waiting else 0

    def spend_use(self, ctx: Context, actor: Creature) -> None:
        if self.uses is not None:
            ctx.count(actor, self.use_counter)
        if self.recharge and ctx.battle.round:
            turns = max(1, ctx.roll(actor.id, say("roll.recharge"), self.recharge))
            name, clock = say("effect.recharging", action=self.name), Clock(turns, "turn_start")
            waiting = Condition(self._recharging, name, "timer-sand", clock, tags=(RECHARGING,))
            add_condition(ctx, actor, waiting, quiet=True)

    @property
    def _recharging(self) -> str:
        return f"recharging:{self.key}"

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        """Why it cannot be used now, wherever it is aimed."""
        if self.uses_left(actor) == 0:
            if turns := self.turns_to_recharge(actor):
                return say("refusal.recharging", action=self.name, turns=turns)
            return say("refusal.used_up", action=self.name)
        if not battle.turn:
            return None if self.out_of_fight else say("refusal.no_fight")
        if not self.in_fight:
            return say("refusal.in_fight")
        if self.takes_action and not battle.turn.actions and not self.follows_up(battle, actor):
            return say("refusal.no_action", who=actor.who)
        if (cost := self.movement_cost(battle, actor)) and cost > (left := movement_left(battle, actor)):
            return say("refusal.budget", cost=cost, left=left)
        return None

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        """A risk in using it now that the odds leave out, such as a free attack."""
        return None

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        """Why it cannot be used there, or with those picks."""
        return None

    def squares_to_try(self, battle: Battle, actor: Creature) -> Iterable[Square]:
        """For one that can be aimed at only a few squares, those, to be marked. Some may yet be refused."""
        return ()

    @property
    def can_guess(self) -> bool:
        """Whether it may be aimed at a square on which nobody is known to be."""
        return False

    def guess_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        """In place of `aim_refusal`. It must not depend on who is there."""
        return say("refusal.no_guess", action=self.name)

    def covers(self, battle: Battle, actor: Creature, order: Order) -> frozenset[Square]:
        """The squares to highlight, which for an attack are the squares hurt."""
        return frozenset() if self.aim is AT_NOTHING else frozenset([order.at])

    def route(self, battle: Battle, actor: Creature, order: Order) -> Sequence[Square]:
        """The squares that it makes the actor run along."""
        return ()

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        """Those for whom odds are shown."""
        if self.aim is not AT_CREATURE:
            return []
        there = [
            c
            for c in battle.living_on((order.at,))
            if not c.hidden or order.guess or (c.sneaking and c.side == actor.side)
            if not (c is actor and self.hostile)
        ]
        if len(there) < 2:
            return there
        # The one that was named comes first, then one on the side that the action is for, then a rider.
        side, named = actor.side, order.target
        there.sort(key=lambda c: (c.id != named, (c.side == side) == self.hostile, c.carries is not None))
        return there[:1]

    def strikes(self, battle: Battle, actor: Creature, order: Order) -> int:
        """How many times one action lets it be used; each is its own command."""
        return 1

    def series(self, battle: Battle, actor: Creature, order: Order, target: Creature) -> Sequence[Play]:
        """Each of those strikes that is still to come and could go to that target, for their joint odds."""
        return ()

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        """Whether a strike already paid for can be used for this."""
        return False

    def pay(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle = ctx.battle
        self.spend_use(ctx, actor)
        if not (turn := battle.turn) or turn.who != actor.id:
            return
        if self.follows_up(battle, actor):
            turn = turn.after_acting(turn.actions, turn.strikes - 1)
        elif self.takes_action:
            turn = turn.after_acting(max(0, turn.actions - 1), self.strikes(battle, actor, order) - 1)
        spend(ctx, turn, self.movement_cost(battle, actor))


class SelfAction(Action):
    """An action with no target, whose odds are those of its own actor."""

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        return [actor]


def order_against(battle: Battle, actor: Creature, action: Action, target: Creature) -> Order:
    """Aim at a creature's nearest square that is legal, or failing that its nearest."""
    if target.size == 1:
        return Order(target.at, target.id)
    orders = [Order(at, target.id) for at in sorted(target.squares, key=lambda at: dist(actor.at, at))]
    return next((order for order in orders if action.aim_refusal(battle, actor, order) is None), orders[0])
