"""What a click on a square would mean for the active creature, worked out by asking the rules."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import dist, floor

from pygame import Vector2

from game.board.areas import around
from game.board.paths import PathStep, Reach, fits
from game.board.squares import Square, footprint
from game.board.terrain import Terrain
from game.rules.actions.action import Aim, Order, order_against
from game.rules.actions.attacks import Attack
from game.rules.battle import Battle
from game.rules.commands import Act, Ambush, Command, UseDoor
from game.rules.creature import Creature, standing_at
from game.rules.downtime.loot import Search, steps_to, unsearched
from game.rules.movement.budget import movement_left
from game.rules.movement.doors import can_reach_door
from game.rules.movement.placement import stands_by, walker
from game.rules.movement.travel import party_on
from game.rules.ruleset import Provocation
from game.rules.vision.awareness import able_to_ambush
from game.rules.vision.view import view
from game.text import Text, say
from game.ui.battle.tools.crossings import Crossing, crossings, hazards

_LOOK_BEYOND = 25
"""How far past the budget a path is still traced, to tell what it would cost."""


@dataclass(frozen=True)
class ClickPlan:
    """A walk, perhaps of no steps, and the attack, door, search or exit that it is for; or a friend."""

    steps: Sequence[PathStep] = ()
    provocations: Sequence[Provocation] = ()
    crossings: Sequence[Crossing] = ()
    target: Creature | None = None
    strike: tuple[Attack, Order] | None = None
    door: UseDoor | None = None
    search: Search | None = None
    exit: int | None = None
    friend: Creature | None = None
    ambush: Ambush | None = None
    refusal: Text | None = None

    def follow_up(self, actor: Creature) -> list[Command]:
        """What follows the walk."""
        if self.ambush:
            return [self.ambush]
        if self.strike:
            attack, order = self.strike
            return [Act(actor.id, attack.key, order.at, order.target)]
        return [command for command in (self.door, self.search) if command]


class ClickPlanner:
    def __init__(self, battle: Battle, actor: Creature, *, fogged: bool) -> None:
        self.battle, self.actor, self.left = battle, actor, movement_left(battle, actor)
        # Under fog, a path over ground that nobody has seen would tell what is there.
        self.explored = battle.explored if fogged and battle.fog else b""
        self.mover = walker(battle, actor)._replace(explored=self.explored)
        attacks = [
            a for a in battle.rules.actions(actor) if isinstance(a, Attack) and a.offered(battle, actor)
        ]
        self.attacks = [attack for attack in attacks if attack.aim is Aim.CREATURE]
        travels = actor in party_on(battle, battle.heroes)
        # In the players' view, only the exits that lead somewhere have squares.
        self._exits = {n: way for n, way in enumerate(battle.exits) if (way.to or fogged) and travels}
        self._plans: dict[tuple[Square, int | None], ClickPlan | None] = {}

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.battle.board, self.mover, self.left + (_LOOK_BEYOND if self.battle.round else 0))

    @cached_property
    def _safe_reach(self) -> Reach | None:
        """Where it can go without entering a harmful zone, if there is any."""
        if not (avoided := hazards(self.battle, self.actor)):
            return None
        return Reach(
            self.battle.board, self.mover._replace(enemies={*self.mover.enemies, *avoided}), self.left
        )

    @cached_property
    def costs(self) -> dict[Square, int]:
        return Reach(self.battle.board, self.mover, self.left).costs()

    @cached_property
    def range(self) -> set[Square]:
        return (
            {square for corner in self.costs for square in footprint(corner, self.actor.size)}
            if len(self.costs) > 1
            else set()
        )

    @cached_property
    def targets(self) -> list[Creature]:
        """Those whom it can attack without moving."""
        return [
            e
            for e in self.battle.enemies_of(self.actor)
            if any(a.reaches(self.battle, self.actor, e) for a in self._usable)
        ]

    @cached_property
    def exit_at_hand(self) -> int | None:
        """The exit that it stands on, or beside if nobody can stand there."""
        for number, way in self._exits.items():
            on_it = not set(way.squares).isdisjoint(self.actor.squares)
            solid = not any(fits(self.battle.board, square) for square in way.squares)
            if on_it or (solid and stands_by(self.battle, self.actor, way.squares)):
                return number
        return None

    def plan_at(self, point: Vector2, selectable: Callable[[Creature], bool]) -> ClickPlan | None:
        key = (floor(point.x), floor(point.y)), self._door_at(point)
        if key not in self._plans:
            self._plans[key] = self._plan(*key, selectable)
        return self._plans[key]

    def after_walk(self, steps: Sequence[PathStep]) -> Battle:
        """A copy of the battle with the actor at the end of a walk."""
        there = self.battle.copy()
        if steps and there.turn:
            trail = (*(there.turn.trail or [self.actor.at]), *(step.to for step in steps))
            there.turn = there.turn._replace(trail=trail, spent=there.turn.spent + steps[-1].spent)
            there.creatures[self.actor.id].at = steps[-1].to
        return there

    @cached_property
    def _usable(self) -> list[Attack]:
        return [attack for attack in self.attacks if attack.refusal(self.battle, self.actor) is None]

    @cached_property
    def _searchable(self) -> set[Square]:
        battle = self.battle
        if battle.round or self.actor.side != battle.party:
            return set()
        return {square for source in unsearched(view(battle, battle.party)) for square in source.squares}

    def _plan(
        self, square: Square, door: int | None, selectable: Callable[[Creature], bool]
    ) -> ClickPlan | None:
        battle, actor = self.battle, self.actor
        if self.explored and not self.explored[battle.board.index(square)]:
            return ClickPlan(refusal=say("refusal.unexplored"))
        if door is not None:
            return self._to_door(door)
        there = [
            other
            for other in battle.living_on([square])
            if other.standing and other is not actor and not other.lies_in_wait
        ]
        there.sort(key=lambda other: other.carries is not None)
        if not battle.round and (friend := next(filter(selectable, there), None)):
            return ClickPlan(friend=friend)
        if square in self._searchable and (steps := steps_to(battle, actor, [square])) is not None:
            return ClickPlan(steps, search=Search((square,), actor.id))
        for number, way in self._exits.items() if not battle.round else ():
            if square in way.squares:
                return self._to_exit(number, square)
        enemy = next((other for other in there if other.opposes(actor)), None)
        if enemy and not battle.round and (ambusher := able_to_ambush(battle, actor)):
            return ClickPlan(ambush=Ambush(ambusher.id))
        # One who can stand anywhere, and has no blow left, means to climb on it.
        if enemy and battle.round and (self._usable or square not in self.reach):
            return self._to_enemy(enemy)
        return (
            None
            if square == actor.at or (actor.size == 1 and square in actor.squares)
            else self._to_square(square)
        )

    def _to_square(self, square: Square) -> ClickPlan:
        board, size = self.battle.board, self.actor.size
        corners = [square, *footprint((square[0] - size + 1, square[1] - size + 1), size)]
        for corner in sorted(
            corners, key=lambda corner: corner not in self.costs if self.battle.round else 0
        ):
            if corner in self.reach and corner != self.actor.at:
                plan = self._walk(corner)
                cost = plan.steps[-1].spent
                return (
                    plan
                    if cost <= self.left
                    else replace(plan, refusal=say("refusal.budget", cost=cost, left=self.left))
                )
        terrain = board.terrain(square)
        if terrain in self.mover.passage.value:
            return ClickPlan(refusal=say("refusal.terrain", terrain=say(f"terrain.{terrain.name.lower()}")))
        if any(not other.hidden for other in self.battle.living_on([square])):
            return ClickPlan(refusal=say("refusal.taken"))
        has_room = any(fits(board, corner, size, self.mover.passage) for corner in corners)
        return ClickPlan(refusal=say("refusal.no_way" if has_room else "refusal.no_room"))

    def _walk(self, to: Square) -> ClickPlan:
        """It goes round a harmful zone if its movement allows."""
        safe = self._safe_reach
        steps = (safe if safe and to in safe else self.reach).path(to)
        way = [self.actor.at, *(step.to for step in steps)]
        provoked = (
            self.battle.rules.provocations(self.battle, self.actor, way)
            if self.battle.round and steps
            else ()
        )
        return ClickPlan(steps, provoked, crossings(self.battle, self.actor, steps))

    def _to_enemy(self, enemy: Creature) -> ClickPlan:
        """Its first attack that reaches from here; else the first that a walk brings within reach."""
        battle, actor = self.battle, self.actor
        if not self.attacks:
            return ClickPlan(target=enemy, refusal=say("refusal.pick_action"))
        stand_in = copy(actor)
        tries = [(attack, actor.at) for attack in self._usable]
        squares = sorted(self.costs, key=lambda square: (self.costs[square], dist(square, actor.at)))
        if safe := self._safe_reach:
            squares.sort(key=lambda square: square not in safe)
        tries += [(attack, square) for attack in self._usable for square in squares]
        for attack, stand_in.at in tries:
            order = order_against(battle, stand_in, attack, enemy)
            if (stand_in.at == actor.at or stand_in.distance(enemy)) and attack.aim_refusal(
                battle, stand_in, order
            ) is None:
                walk = self._walk(stand_in.at)
                # The attack may itself need movement, as a charge does.
                there = self.after_walk(walk.steps)
                arrived = there.creatures[actor.id]
                if not attack.refusal(there, arrived) and not attack.aim_refusal(there, arrived, order):
                    return replace(walk, target=enemy, strike=(attack, order))
        attack = (self._usable or self.attacks)[0]
        order = order_against(battle, actor, attack, enemy)
        reason = attack.refusal(battle, actor) or attack.aim_refusal(battle, actor, order)
        return ClickPlan(target=enemy, strike=(attack, order), refusal=reason)

    def _to_door(self, number: int) -> ClickPlan:
        battle, door = self.battle, self.battle.board.doors[number]
        near = {at for hotspot in door.near for at in around(battle.board, hotspot, self.actor.size + 1)}
        in_reach = [
            at for at in near if at in self.reach and can_reach_door(battle, number, at, self.actor.size)
        ]
        walks = sorted(
            (self._walk(at) for at in sorted(in_reach)),
            key=lambda walk: walk.steps[-1].spent if walk.steps else 0,
        )
        if not walks:
            return ClickPlan(door=UseDoor(self.actor.id, number), refusal=say("refusal.door_far"))
        cost = walks[0].steps[-1].spent if walks[0].steps else 0
        reason = say("refusal.budget", cost=cost, left=self.left) if cost > self.left else None
        return replace(walks[0], door=UseDoor(self.actor.id, number), refusal=reason)

    def _to_exit(self, number: int, square: Square) -> ClickPlan:
        battle, actor = self.battle, self.actor
        for at in sorted(around(battle.board, square, actor.size), key=partial(dist, square)):
            if at in self.reach and stands_by(battle, standing_at(actor, at), [square]):
                return replace(self._walk(at), exit=number)
        return self._to_square(square)

    def _door_at(self, point: Vector2) -> int | None:
        number = door_near(self.battle, point)
        return (
            number if number is not None and self.battle.board.doors[number].terrain is Terrain.DOOR else None
        )


def door_near(battle: Battle, point: Vector2, slack: float = 0.24) -> int | None:
    """The door on a square, or on an edge close to a point."""
    square = floor(point.x), floor(point.y)
    for number, door in enumerate(battle.board.doors):
        if square in door.squares:
            return number
        for edge in door.edges:
            if (
                square in edge.squares
                and abs(point.x - edge.x - 1 if edge.east else point.y - edge.y - 1) <= slack
            ):
                return number
    return None
