"""Going from one map of an adventure to another."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from math import dist

from pydantic import ValidationError

from game.board.board import Board
from game.board.paths import Reach, Walker, fits, route
from game.board.squares import Square, footprint, heading
from game.rules.battle import MOST_CREATURES, Battle, armed_squares
from game.rules.commands import Command, actor_for, creature_for
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.downtime.burning_down import burn_down_on_the_ground
from game.rules.downtime.party import is_summoned
from game.rules.effects.clocks import run_out_clocks
from game.rules.effects.conditions import remove_condition
from game.rules.effects.types import INSIDE, PRONE
from game.rules.errors import RefusalError
from game.rules.events import CameIn, CounterChanged, Departed, FightEnded, MapEntered
from game.rules.items.lamps import light_own_lamp
from game.rules.movement.budget import GM_MODIFIER
from game.rules.movement.placement import stands_by
from game.rules.turns.deployment import Deploy
from game.rules.turns.initiative import join_fight
from game.rules.turns.rounds import end_fight, finish_command
from game.rules.vision.name_numbers import unique_name
from game.text import listed, say

_SPREAD = 30
"""How far from where they come in travellers are set down, in points of movement."""


@dataclass(slots=True)
class Travel(Command):
    """Some creatures go to another map, and play goes with them."""

    who: tuple[int, ...]
    to: int
    at: tuple[Square, ...]
    """Where they come in. They take these squares or, if those are an exit's, the ones around."""
    first_visit: Deploy | None = None
    """What awaits them on a map that has not been visited."""
    by_exit: int | None = None
    """The exit that the first of them takes; None if the GM sends them."""

    def run(self, ctx: Context) -> None:
        battle = ctx.battle
        travellers = sorted(with_partners(battle, self.who), key=lambda creature: creature.id)
        self._check(ctx, travellers)
        _leave(ctx, travellers)
        from_daylight = battle.lighting == "day"
        if self.to != battle.adventure.here:  # Stairs may join two floors that are drawn side by side.
            _enter(ctx, self.to)
        arrived = self._come_in(ctx)
        if self.first_visit:
            self.first_visit.run(ctx)
        elif battle.over and battle.winner != battle.heroes:
            ctx.emit(FightEnded(None))  # Those who beat the last visitors have not won after all.
        for creature in arrived:
            if from_daylight and not creature.hidden:
                light_own_lamp(ctx, creature)
            join_fight(ctx, creature)

    def _check(self, ctx: Context, travellers: Sequence[Creature]) -> None:
        battle, adventure = ctx.battle, ctx.battle.adventure
        if not travellers or not all(creature.alive for creature in travellers):
            raise RefusalError(say("travel.nobody"))
        known = self.to in adventure.left or self.to == adventure.here
        if known == bool(self.first_visit) or not 0 <= self.to < len(adventure.maps) or not self.at:
            raise RefusalError(say("travel.no_such_map"))
        rules = adventure.maps[self.to].rules
        for creature in travellers:
            try:
                rules.build_actions(rules.read(creature.sheet.to_json(), rules.sheet_form), creature.gear)
            except ValidationError:
                raise RefusalError(say("travel.other_tables", who=creature.who)) from None
        if self.by_exit is not None and not stands_by(
            battle, leader := actor_for(ctx, self.who[0]), battle.exits[self.by_exit].squares
        ):
            ctx.refuse(say("travel.far_from_exit", who=leader.who))

    def _come_in(self, ctx: Context) -> list[Creature]:
        battle, travellers = ctx.battle, ctx.battle.adventure.travellers
        # One who has been here before takes its old number, so that going to and fro adds none.
        vacant, fresh = (
            {repr(battle.creatures[n].name): n for n in battle.departed},
            count(len(battle.creatures)),
        )
        numbers: dict[int | None, int] = {}
        for each in travellers:
            numbers[each.id] = vacant.pop(repr(each.name)) if repr(each.name) in vacant else next(fresh)
        if max(numbers.values()) >= MOST_CREATURES:
            raise RefusalError(say("sheet.too_many", limit=MOST_CREATURES))
        squares = self._squares_for(battle, [creature for creature in travellers if creature.rides is None])
        middle = battle.board.width // 2, battle.board.height // 2
        for creature in travellers:
            was, mount, rider = creature.id, creature.rides, creature.carries
            at, taken = squares[was if mount is None else mount], [c.name for c in battle.present()]
            name = unique_name(creature.name, taken) if creature.name in taken else creature.name
            facing = heading(at, middle) if at != middle else creature.facing
            ctx.emit(CameIn(numbers[was], name, at, facing, numbers.get(mount), numbers.get(rider)))
        return [battle.creatures[number] for number in numbers.values()]

    def _squares_for(self, battle: Battle, on_foot: Sequence[Creature]) -> dict[int, Square]:
        """Nobody is set down on a trap or on someone else, even a hidden one."""
        rules, board, awaiting = battle.rules, battle.board, self.first_visit
        taken = {square for c in battle.creatures.values() if c.alive for square in c.squares}
        for recruit in awaiting.recruits if awaiting else ():
            taken.update(footprint(recruit.at, rules.read(recruit.sheet_json, rules.sheet_form).size))
        taken.update(armed_squares((awaiting or battle).traps))
        exits = {square for way in (awaiting or battle).exits if way.to for square in way.squares}
        near = sorted(_squares_around(board, self.at), key=exits.__contains__)
        squares = {}
        for creature in on_foot:
            free = (
                at
                for at in chain(near, floor_nearest(board, self.at[0]))
                if fits(board, at, creature.size) and taken.isdisjoint(footprint(at, creature.size))
            )
            if (at := next(free, None)) is None:
                raise RefusalError(say("travel.no_room", who=creature.who))
            squares[creature.id] = at
            taken.update(footprint(at, creature.size))
        return squares


@dataclass(slots=True)
class SwitchMap(Command):
    """Turn to another part of a split party. The map that is left waits, even in the middle of a turn."""

    to: int

    def run(self, ctx: Context) -> None:
        if self.to not in party_elsewhere(ctx.battle):
            raise RefusalError(say("travel.nobody_there"))
        _enter(ctx, self.to)


def party_on(battle: Battle, side: str) -> list[Creature]:
    """The living of that side on one map, standing or not. What they have summoned is not one of them."""
    return [c for c in battle.creatures.values() if c.side == side and c.alive and not is_summoned(c)]


def party_elsewhere(battle: Battle) -> dict[int, list[Creature]]:
    """By map, those of the party who are not on this one."""
    parts = {number: party_on(left, battle.heroes) for number, left in sorted(battle.adventure.left.items())}
    return {number: part for number, part in parts.items() if part}


def with_partners(battle: Battle, who: Collection[int]) -> list[Creature]:
    """Rider and mount go together."""
    numbers = [number for named in who for number in creature_for(battle, named).id_and_partner]
    return [battle.creatures[number] for number in dict.fromkeys(numbers)]


def followers(battle: Battle, leader: Creature) -> list[Creature]:
    """Those of its side who are not cut off from it. The unconscious are carried."""
    return [
        creature
        for creature in party_on(battle, leader.side)
        if creature is not leader
        and (creature.at == leader.at or route(battle.board, Walker(creature.at), leader.squares) is not None)
    ]


def floor_nearest(board: Board, at: Square) -> Iterator[Square]:
    """Every square that can be stood on, the nearest first."""
    for radius in range(max(board.width, board.height)):
        span = range(-radius, radius + 1)
        ring = {
            (at[0] + x, at[1] + y)
            for n in span
            for side in (-radius, radius)
            for x, y in ((n, side), (side, n))
        }
        yield from (square for square in sorted(sorted(ring), key=partial(dist, at)) if fits(board, square))


def _squares_around(board: Board, squares: Sequence[Square]) -> list[Square]:
    """These, then those that a short walk reaches from the middle one."""
    centre = squares[len(squares) // 2]
    costs = Reach(board, Walker(next(floor_nearest(board, centre), centre)), _SPREAD).costs()
    return [*squares, *sorted(costs, key=lambda at: (costs[at], dist(at, centre), at))]


def _enter(ctx: Context, number: int) -> None:
    adventure = ctx.battle.adventure
    ctx.emit(MapEntered(None, number, adventure.maps[number].name))
    if number in adventure.left and adventure.left[number].day < ctx.battle.day:
        burn_down_on_the_ground(ctx)


def _leave(ctx: Context, travellers: Sequence[Creature]) -> None:
    battle = ctx.battle
    deserted = not any(c.is_combatant and c not in travellers for c in party_on(battle, battle.heroes))
    if battle.round and deserted:
        end_fight(ctx, FightEnded(None))
    for creature in travellers:
        run_out_clocks(ctx, creature)
        # What another creature keeps up, such as a pin, stays behind with it, as does a zone's hold.
        for condition in creature.conditions:
            if condition.key == PRONE or condition.source is not None or INSIDE in condition.tags:
                remove_condition(ctx, creature, condition.key, quiet=True)
        if creature.counters.get(GM_MODIFIER):
            ctx.emit(CounterChanged(creature.id, GM_MODIFIER, 0))
    ctx.note(
        None,
        say("travel.leave", names=listed([c.who for c in travellers]), count=len(travellers)),
        icon="exit-run",
    )
    for creature in travellers:
        ctx.emit(Departed(creature.id))
    # Foes who are merely left alone have won nothing.
    battle.rules.after_command(ctx) if deserted else finish_command(ctx)
