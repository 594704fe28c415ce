"""Events that take creatures from map to map, and those of exits, notes and handouts."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, fields, replace

from game.board.places import Exit, Note
from game.board.squares import Square
from game.rules.adventure import PARTY_WIDE, Handout
from game.rules.battle import Battle
from game.rules.creature import REMOVED, Creature
from game.rules.events.base import CreatureEvent, Event
from game.text import Phrase

_FIELDS_OF_A_MAP = tuple(each.name for each in fields(Battle) if each.metadata != PARTY_WIDE)


@dataclass(slots=True)
class MapEntered(Event):
    """The battle puts its map away, and becomes another: as that was left, or blank."""

    number: int
    name: Phrase

    def apply(self, battle: Battle) -> None:
        adventure = battle.adventure
        left, blank = dict(adventure.left), adventure.maps[self.number]
        left[adventure.here] = kept = Battle(**{name: getattr(battle, name) for name in _FIELDS_OF_A_MAP})
        kept.day = battle.day
        entered = left.pop(self.number).copy() if self.number in left else Battle(blank.rules, blank.board)
        # A copy of a board lacks the paths and views remembered on it, which outweigh all the rest.
        kept.board, entered.board = replace(kept.board), replace(entered.board)
        for name in _FIELDS_OF_A_MAP:
            setattr(battle, name, getattr(entered, name))
        battle.adventure = replace(adventure, here=self.number, left=left)


@dataclass(slots=True)
class Departed(CreatureEvent):
    """It sets out for another map. It keeps its number here, since others may still refer to it."""

    def change(self, creature: Creature, battle: Battle) -> None:
        adventure = battle.adventure
        battle.adventure = replace(adventure, travellers=(*adventure.travellers, copy(creature)))
        battle.departed |= {self.who}
        creature.status, creature.conditions, creature.rides, creature.carries = REMOVED, (), None, None
        creature.hidden = creature.sneaking = False


@dataclass(slots=True)
class CameIn(Event):
    """The first of the travellers reaches this map, where its number is `who`."""

    who: int
    name: Phrase
    at: Square
    facing: Square
    rides: int | None = None
    carries: int | None = None

    def apply(self, battle: Battle) -> None:
        traveller, *others = battle.adventure.travellers
        earlier = battle.creatures.get(self.who)
        creature = replace(
            traveller,
            id=self.who,
            name=self.name,
            sheet=battle.rules.read(traveller.sheet.to_json(), battle.rules.sheet_form),
            at=self.at,
            facing=self.facing,
            initiative=earlier.initiative if earlier else (),
            round_counters=earlier.round_counters if earlier else {},
            rides=self.rides,
            carries=self.carries,
        )
        battle.creatures = {**battle.creatures, self.who: creature}
        battle.departed -= {self.who}
        battle.adventure = replace(battle.adventure, travellers=tuple(others))


@dataclass(slots=True)
class ExitsChanged(Event):
    exits: tuple[Exit, ...]

    def apply(self, battle: Battle) -> None:
        battle.exits = self.exits


@dataclass(slots=True)
class NotesChanged(Event):
    notes: tuple[Note, ...]

    def apply(self, battle: Battle) -> None:
        battle.notes = self.notes


@dataclass(slots=True)
class HandoutChanged(Event):
    handout: Handout | None

    def apply(self, battle: Battle) -> None:
        battle.handout = self.handout
