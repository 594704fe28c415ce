"""Putting creatures and traps on the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.board.light import Light
from game.board.places import Exit, Note
from game.board.squares import Square, distance, heading
from game.rules.battle import Battle, Chest, Trap
from game.rules.commands import Command
from game.rules.context import Context
from game.rules.creature import HEROES, Awareness, Creature, Item, Status, are_hostile
from game.rules.effects.damage import set_status
from game.rules.effects.types import Condition
from game.rules.events import (
    Arrived,
    ChestChanged,
    ConditionAdded,
    CounterChanged,
    ExitsChanged,
    FogChanged,
    LightingChanged,
    LightsChanged,
    NotesChanged,
    TrapChanged,
)
from game.rules.items.lamps import light_own_lamp
from game.rules.objectives import Objective
from game.rules.turns.initiative import join_fight
from game.rules.turns.joining import set_awareness
from game.rules.turns.victory import set_objectives
from game.rules.vision.name_numbers import unique_name
from game.rules.vision.sight import in_view
from game.text import Phrase


@dataclass(frozen=True, slots=True)
class Recruit:
    """A creature that is not on the board yet."""

    name: Phrase
    side: str
    sheet_json: str
    at: Square = (0, 0)
    hidden: bool = False
    facing: Square | None = None
    wounds: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    gear: tuple[Item, ...] | None = None
    """None for what its sheet gives. A save of format 1 may be waiting to deploy one who has its own."""
    conditions: tuple[Condition, ...] = ()
    awareness: Awareness = Awareness.UNAWARE


@dataclass(slots=True)
class Deploy(Command):
    """What is put on a map as play first comes to it."""

    recruits: tuple[Recruit, ...]
    traps: tuple[Trap, ...]
    party: str
    fog: bool
    heroes: str = HEROES
    lights: tuple[Light, ...] = ()
    chests: tuple[Chest, ...] = ()
    exits: tuple[Exit, ...] = ()
    notes: tuple[Note, ...] = ()
    objectives: tuple[Objective, ...] = ()

    def run(self, ctx: Context) -> None:
        ctx.emit(FogChanged(None, self.fog, self.party, self.heroes))
        if (lighting := ctx.battle.rules.options.lighting) != ctx.battle.lighting:
            ctx.emit(LightingChanged(None, lighting))
        if self.lights:
            ctx.emit(LightsChanged(None, self.lights))
        for number, trap in enumerate(self.traps):
            ctx.emit(TrapChanged(None, number, trap))
        for number, chest in enumerate(self.chests):
            ctx.emit(ChestChanged(None, number, chest))
        if self.exits:
            ctx.emit(ExitsChanged(None, self.exits))
        if self.notes:
            ctx.emit(NotesChanged(None, self.notes))
        deploy_recruits(ctx, self.recruits)
        if self.objectives:
            set_objectives(ctx, self.objectives)


def deploy_recruits(ctx: Context, recruits: Sequence[Recruit]) -> None:
    battle, rules = ctx.battle, ctx.battle.rules
    taken = [creature.name for creature in battle.creatures.values()]
    first = len(battle.creatures)
    # The hidden come last, so that no colour on show depends on them.
    recruits = sorted(recruits, key=lambda recruit: recruit.hidden)
    for number, (recruit, facing) in enumerate(zip(recruits, _facings(battle, recruits), strict=True), first):
        sheet, at = rules.read(recruit.sheet_json, rules.sheet_form), recruit.at
        taken.append(name := unique_name(recruit.name, taken))
        gear = rules.starting_gear(sheet) if recruit.gear is None else recruit.gear
        hp = sheet.hp - recruit.wounds
        ctx.emit(
            Arrived(number, name, recruit.side, recruit.sheet_json, at, hp, recruit.hidden, facing, gear)
        )
        set_awareness(ctx, battle.creatures[number], recruit.awareness)
        for key, value in recruit.counters:
            ctx.emit(CounterChanged(number, key, value))
        for condition in recruit.conditions:
            ctx.emit(ConditionAdded(number, condition, quiet=True))
    for creature in list(battle.creatures.values())[first:]:
        set_status(ctx, creature, rules.status_for(creature) if creature.hp <= 0 else Status.STANDING)
        rules.on_arrival(ctx, creature)
        light_own_lamp(ctx, creature)
        if creature.awareness is not Awareness.CALM:
            join_fight(ctx, creature)


def _facings(battle: Battle, recruits: Sequence[Recruit]) -> list[Square]:
    """Each faces its nearest foe, but never one whose place that would give away to the party."""
    positions = [(c.side, c.at) for c in battle.fighters()] + [
        (r.side, r.at) for r in recruits if not r.hidden
    ]
    if battle.fog:
        in_sight = in_view(battle, [_stand_in(battle, r) for r in recruits if r.side == battle.party])
        positions = [(side, at) for side, at in positions if in_sight[battle.board.index(at)]]
    facings = []
    for recruit in recruits:
        foes = (at for side, at in positions if are_hostile(side, recruit.side))
        foe = min(foes, key=partial(distance, recruit.at), default=recruit.at)
        facings.append(recruit.facing or (heading(recruit.at, foe) if foe != recruit.at else (0, 1)))
    return facings


def _stand_in(battle: Battle, recruit: Recruit) -> Creature:
    """To ask what a recruit will see once it has arrived."""
    rules = battle.rules
    sheet = rules.read(recruit.sheet_json, rules.sheet_form)
    gear = rules.starting_gear(sheet) if recruit.gear is None else recruit.gear
    return Creature(-1, recruit.name, recruit.side, sheet, recruit.at, sheet.hp, gear=gear)
