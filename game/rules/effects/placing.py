"""The effects that happen at a place: a zone is laid down, creatures are summoned, the caster teleports."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from math import dist

from game.board.areas import around, spread
from game.board.light import LARGEST_RADIUS, MAGIC, TORCH_RADIUS, Light
from game.board.paths import fits
from game.board.squares import Square, footprint
from game.board.terrain import Passage
from game.rules.battle import MOST_CREATURES, Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects import types as fx
from game.rules.effects.cause import Cause, roll_for, roll_turns
from game.rules.events import Arrived, ConditionAdded, InitiativeRolled, TurnOrderChanged, ZoneChanged
from game.rules.movement.placement import passage_of, relocate, spring_traps
from game.rules.sheet import Sheet
from game.rules.vision.exploration import look
from game.rules.vision.name_numbers import unique_name
from game.rules.vision.view import is_explored, is_unknown_to
from game.text import Text, say, term

MOST_ZONES = 100
_ROOM_SOUGHT = 4
"""How far from its square a newcomer may be set down."""
_SUMMONED = fx.Condition(
    fx.SUMMONED,
    say("effect.summoned"),
    "creation",
    triggers=(fx.Trigger("expiry", (fx.VanishEffect(),)),),
    boon=True,
)


def place(
    ctx: Context, effect: fx.PlacedEffect, cause: Cause, guard: fx.ConditionalEffect | None = None
) -> None:
    """A zone takes the save and the filter of the `guard` round it, unless it has its own."""
    if cause.at is None:
        return
    if isinstance(effect, fx.ZoneEffect):
        _lay_zone(ctx, effect, cause, cause.at, guard)
    elif isinstance(effect, fx.TeleportEffect):
        _teleport(ctx, cause.by, cause.at)
    elif not ctx.forecasting:
        _summon(ctx, effect, cause, cause.at)


def arrival_refusal(battle: Battle, actor: Creature, effects: Iterable[fx.Effect], at: Square) -> Text | None:
    """Why a teleport or a summons cannot be aimed at a square. Those unseen there only turn it aside."""
    teleports = any(isinstance(effect, fx.TeleportEffect) for effect in effects)
    if not teleports and not any(isinstance(effect, fx.SummonEffect) for effect in effects):
        return None
    size = actor.size if teleports else 1
    if not is_explored(battle, actor.side, at):
        return say("refusal.unexplored")
    if not fits(battle.board, at, size, passage_of(battle, actor) if teleports else Passage.FLY):
        return say("refusal.no_room")
    if teleports and at == actor.at:
        return say("refusal.already_there")
    there = (c for c in battle.living_on(footprint(at, size)) if not (teleports and c.id == actor.id))
    return say("refusal.taken") if any(not is_unknown_to(battle, c, actor.side) for c in there) else None


def room_near(
    battle: Battle, at: Square, size: int, passage: Passage = Passage.WALK, mover: Creature | None = None
) -> Square | None:
    """The nearest place to a square, on its side of any wall, where a creature of that size can stand."""
    board, own = battle.board, mover.id_and_partner if mover else ()
    taken = {square for c in battle.creatures.values() if c.alive and c.id not in own for square in c.squares}
    near = spread(board, (at,), around(board, at, _ROOM_SOUGHT))
    free = (s for s in near if fits(board, s, size, passage) and taken.isdisjoint(footprint(s, size)))
    return min(free, key=lambda square: (dist(square, at), square), default=None)


def _lay_zone(
    ctx: Context, effect: fx.ZoneEffect, cause: Cause, at: Square, guard: fx.ConditionalEffect | None
) -> None:
    zones, zone = ctx.battle.zones, effect.zone
    if len(zones) >= MOST_ZONES:
        ctx.note(cause.by, say("effect.too_many_zones", limit=MOST_ZONES), "gm")
        return
    if guard:
        zone = replace(zone, only=zone.only or guard.only)
        own_save = any(isinstance(each, fx.ConditionalEffect) and each.save for each in zone.effects)
        if guard.save and zone.effects and not own_save:
            save = guard.save._replace(against=zone.name)
            zone = replace(zone, effects=(replace(guard, effects=zone.effects, only=(), save=save),))
    source = cause.by.id if cause.by else None
    clock = effect.turns and fx.Clock(roll_turns(ctx, cause, effect.turns), "turn_start", caster=source)
    taken = {each.key for each in zones}
    key = next(key for key in map("zone:{}".format, count(1)) if key not in taken)
    squares = frozenset(cause.squares or [at])
    if zone.look == "light":
        radius = round(max(dist(at, square) for square in squares)) or TORCH_RADIUS
        zone = replace(zone, light=Light(at, min(radius, LARGEST_RADIUS), MAGIC))
    ctx.emit(ZoneChanged(source, key, replace(zone, key=key, squares=squares, source=source, clock=clock)))


def _teleport(ctx: Context, traveller: Creature | None, to: Square) -> None:
    if traveller and (
        at := room_near(ctx.battle, to, traveller.size, passage_of(ctx.battle, traveller), traveller)
    ):
        relocate(ctx, traveller, [at], "teleport")
        spring_traps(ctx, traveller)


def _summon(ctx: Context, effect: fx.SummonEffect, cause: Cause, near: Square) -> None:
    battle, summoner = ctx.battle, cause.by
    if summoner is None or (sheet_json := battle.rules.sheet_of_kind(effect.kind)) is None:
        ctx.note(summoner, say("effect.nothing_to_summon", kind=effect.kind), "gm")
        return
    if summoner.condition(fx.SUMMONED):
        # Or one that summons its own kind each turn would fill the board.
        ctx.note(summoner, say("effect.summoned_summons", who=summoner.who), "gm")
        return
    sheet = battle.rules.read(sheet_json, battle.rules.sheet_form)
    number = roll_for(ctx, cause, say("roll.summoned"), effect.count)
    clock = effect.turns and fx.Clock(roll_turns(ctx, cause, effect.turns), "turn_start", caster=summoner.id)
    for _ in range(number):
        at = room_near(battle, near, sheet.size, Passage.FLY if sheet.fly else Passage.WALK)
        if at is None or len(battle.creatures) >= MOST_CREATURES:
            ctx.note(summoner, say("effect.no_room", kind=term(sheet.name)), "bad")
            return
        _arrive(ctx, summoner, sheet, sheet_json, at, clock)


def _arrive(
    ctx: Context, summoner: Creature, sheet: Sheet, sheet_json: str, at: Square, clock: fx.Clock | None
) -> None:
    """It acts just after its summoner."""
    battle, number = ctx.battle, len(ctx.battle.creatures)
    name = unique_name(term(sheet.name), [creature.name for creature in battle.creatures.values()])
    gear = battle.rules.starting_gear(sheet)
    ctx.emit(Arrived(number, name, summoner.side, sheet_json, at, sheet.hp, False, summoner.facing, gear))
    ctx.emit(ConditionAdded(number, replace(_SUMMONED, clock=clock, source=summoner.id), quiet=True))
    newcomer, order = battle.creatures[number], battle.turn_order
    # Unlike the condition, this is still there once it has vanished.
    ctx.count(newcomer, fx.SUMMONED)
    battle.rules.on_arrival(ctx, newcomer)
    if summoner.id in order:
        after = order.index(summoner.id) + 1
        ctx.emit(InitiativeRolled(number, summoner.initiative))
        ctx.emit(TurnOrderChanged(None, (*order[:after], number, *order[after:]), battle.acted))
    look(ctx)
    ctx.note(newcomer, say("effect.appears", who=newcomer.who, other=summoner.who), "drama", "creation")
