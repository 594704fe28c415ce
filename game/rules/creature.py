"""A creature on the board, and what it carries or suffers."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from game.board.squares import Square, distance, footprint
from game.rules.checks import Modifier, Modifiers
from game.rules.effects.types import OUT_OF_ACTION, Condition
from game.rules.sheet import Sheet
from game.text import Phrase, Text, Who

HEROES = "heroes"
"""The usual side of the player characters."""
FOES = "foes"
NEUTRAL = "neutral"
"""The side of bystanders, who are nobody's enemies and take no turns."""
USUAL_SIDES = HEROES, FOES, NEUTRAL


def are_hostile(side: str, other: str) -> bool:
    return side != other and side != NEUTRAL and other != NEUTRAL


class Status(StrEnum):
    STANDING = "standing"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"
    REMOVED = "removed"


# Fetching a member from its enum takes ten times as long as a name, and these are read for every creature.
STANDING, UNCONSCIOUS, DEAD, REMOVED = Status


class Awareness(StrEnum):
    """How much a foe of the party knows. Whether it is in a fight is told by the turn order."""

    CALM = "calm"
    """It ignores what it sees and hears, until it is attacked or the GM wakes it."""
    UNAWARE = "unaware"
    ALERT = "alert"
    """It has heard or been in a fight. It joins the next one, and cannot be surprised."""
    HUNTING = "hunting"
    """It has noticed an enemy in this fight, which therefore goes on even if the party has not met it."""


CALM = Awareness.CALM


class StandingAnswer(NamedTuple):
    """A choice that a creature's player has asked to be taken without the question."""

    topic: str
    key: str
    name: Phrase


POTION, EQUIPMENT = "potion", "equipment"
"""The kinds of item that their owner keeps on its sheet, and not in its gear."""


@dataclass(frozen=True, slots=True)
class Item:
    """Something that can be held, dropped and picked up."""

    name: str
    kind: str = "weapon"
    sheet_json: str = ""
    """Its entry on its first owner's sheet, which goes with it from hand to hand."""
    hands: int = 1
    held: bool = False
    wear: int = 0
    unloaded: bool = False
    """A crossbow or a sling that has been shot."""
    repair_dc: int = 0
    """Of the check that mends its wear, if the blow that did it gave one."""
    spent: int = 0
    """Its uses that are gone, while it has no owner to count them."""
    light: int = 0
    """Its bright radius while it is lit."""
    lit: bool = False


@dataclass(eq=False)
class Creature:
    """Only events change a creature, and they replace a field's value rather than alter it."""

    id: int
    name: Phrase
    side: str
    sheet: Sheet
    at: Square
    hp: int
    size: int = 1
    """A rider takes its mount's size."""
    status: Status = STANDING
    hidden: bool = False
    facing: Square = (0, 1)
    initiative: tuple[int, ...] = ()
    """Sorts it into the turn order, lowest first."""
    conditions: tuple[Condition, ...] = ()
    gear: tuple[Item, ...] = ()
    counters: Mapping[str, int] = field(default_factory=dict)
    """Lasting numbers: uses spent, wear, fatigue."""
    round_counters: Mapping[str, int] = field(default_factory=dict)
    """Numbers forgotten when a round begins."""
    rides: int | None = None
    """The id of its mount."""
    carries: int | None = None
    """The id of its rider."""
    is_hero: bool = False
    """A player character, whom some rulesets leave dying where a monster would be dead."""
    sneaking: bool = False
    """It is hidden by its own skill, and takes its turns. Others who are hidden lie in wait."""
    awareness: Awareness = Awareness.UNAWARE
    shot_from: Square | None = None
    """The direction from which someone unseen has attacked it since its last turn."""
    standing_answers: tuple[StandingAnswer, ...] = ()
    """What it always chooses. Of several on one topic, the first that is on offer counts."""

    def __copy__(self) -> "Creature":
        # The usual way goes through `vars`, which slows every later use of both creatures.
        return Creature(*fields_of_creature(self))

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    @property
    def number(self) -> int | None:
        """What tells it from others of its name: the 2 of Goblin 2."""
        number = self.name.values.get("number") if isinstance(self.name, Text) else None
        return number if isinstance(number, int) else None

    @property
    def standing(self) -> bool:
        return self.status is STANDING

    @property
    def alive(self) -> bool:
        return self.status is STANDING or self.status is UNCONSCIOUS

    @property
    def able(self) -> bool:
        """Whether it can act, in its turn or out of it."""
        for condition in self.conditions:
            if condition.idle:
                return False
        return self.status is STANDING

    @property
    def is_beaten(self) -> bool:
        """It has fallen, or is out of action for good, as a statue is."""
        for condition in self.conditions:
            if OUT_OF_ACTION in condition.tags and not (condition.clock or condition.repeated_save):
                return True
        return self.status is not STANDING

    @property
    def is_fighting(self) -> bool:
        """A combatant who is not hidden."""
        return not self.hidden and self.is_combatant

    @property
    def is_combatant(self) -> bool:
        """Whether it counts for a victory: it is not beaten, and is neither a mere mount nor a bystander."""
        on_its_feet = self.status is STANDING and self.side != NEUTRAL and self.sheet.fights
        return on_its_feet and not (self.conditions and self.is_beaten)

    @property
    def lies_in_wait(self) -> bool:
        return self.hidden and not self.sneaking

    @property
    def takes_turns(self) -> bool:
        """Once it is in a fight. One who lies in wait rolls nothing, lest the dice give it away."""
        return (
            self.alive and (self.sneaking or not self.hidden) and self.side != NEUTRAL and self.sheet.fights
        )

    @property
    def is_alert(self) -> bool:
        return self.awareness in (Awareness.ALERT, Awareness.HUNTING)

    @property
    def is_bystander(self) -> bool:
        return self.side == NEUTRAL

    def opposes(self, other: "Creature") -> bool:
        """Whether the two are enemies, whatever state they are in."""
        return are_hostile(self.side, other.side)

    @property
    def id_and_partner(self) -> tuple[int, ...]:
        """Its own id, then its mount's or its rider's: those who share its squares and move with it."""
        if self.rides is None and self.carries is None:
            return (self.id,)
        return tuple([number for number in (self.id, self.rides, self.carries) if number is not None])

    @property
    def squares(self) -> tuple[Square, ...]:
        return (self.at,) if self.size == 1 else footprint(self.at, self.size)

    def distance(self, other: "Creature") -> int:
        return distance(self.at, other.at, self.size, other.size)

    def condition(self, key: str) -> Condition | None:
        for condition in self.conditions:
            if condition.key == key:
                return condition
        return None

    def tagged(self, tag: str) -> list[Condition]:
        found = []  # A comprehension costs a call, and this is asked of every creature after every command.
        for condition in self.conditions:
            if tag in condition.tags:
                found.append(condition)
        return found

    def modifiers(self, stat: str) -> Modifiers:
        """What its conditions do to a stat."""
        found: Modifiers = ()
        for condition in self.conditions:
            for modifier in condition.modifiers:
                if modifier.stat == stat:
                    found += (Modifier(condition.name, modifier.value),)
        return found


fields_of_creature = attrgetter(*(each.name for each in fields(Creature)))


def standing_at(creature: Creature, at: Square) -> Creature:
    """A copy on another square, for asking what the creature could do from there."""
    stand_in = copy(creature)
    stand_in.at = at
    return stand_in
