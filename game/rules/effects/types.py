"""Effects and conditions as plain data, so that a save holds all of one and the GM can make one up.

An effect happens once. A condition stays on a creature and a zone on the ground; both may set off more.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.board.light import Light
from game.board.squares import Square
from game.rules.checks import Modifier, Modifiers, nonzero
from game.rules.dice import Dice
from game.rules.effects.words import DamageType, Filter, OnSave, SaveType, ZoneLook
from game.text import Phrase, Text, say

Stacking = Literal["replace", "longest", "add", "separate"]
"""For a condition gained again: start afresh, keep the longer clock, sum the modifiers, or keep both."""
SaveResult = Literal["failed", "saved", "unharmed"]
"""One who is unharmed takes nothing, even from what a save only halves."""
Moment = Literal["turn_start", "turn_end", "round_end"]

USUAL_DC = 15
"""Rulesets that have no DCs take this one for a save with no modifier."""
PRONE = "prone"
"""The key that every ruleset gives its own version of lying on the ground."""
BLEEDING = "bleeding"
"""The tag of conditions that any healing ends."""
UNTIL_WOUNDED = "until_wounded"
"""The tag of conditions that any wound ends, such as sleep."""
OUT_OF_ACTION = "out_of_action"
"""The tag of conditions whose bearer counts as beaten, unless time or a save will end them."""
MAINTAINED = "maintained"
"""The tag of conditions that end when their source falls."""
INSIDE = "inside"
"""The tag of the condition that a creature has for as long as it is in a zone or an aura."""
DRAIN = "drain"
"""The tag of lost ability points and levels."""
RECHARGING = "recharging"
"""The tag of the wait until an action can be used again."""
SUMMONED, TEMPORARY_HP = "summoned", "temporary_hp"
"""The keys of two conditions. The second holds its points as a modifier of the same name."""


class StatModifier(NamedTuple):
    stat: str
    """Every ruleset honours attack, defence, damage, armour, saves, move and fly, and may add its own."""
    value: int
    type: str = ""
    """For rulesets in which bonuses of one type do not stack."""


class Clock(NamedTuple):
    """How long a condition or a zone lasts."""

    left: int = 1
    ticks_at: Moment = "turn_end"
    skips_tick: bool = False
    """It began during the bearer's turn, which therefore does not count."""
    caster: int | None = None
    """The creature whose turns count, if not the bearer."""


UNTIL_NEXT_TURN, THROUGH_NEXT_TURN = Clock(1, "turn_start"), Clock(1, "turn_end")


class Trigger(NamedTuple):
    """Effects that a trait or a condition sets off. They act on its bearer, or on whoever has hit it."""

    on: Literal["turn_start", "turn_end", "hit", "death", "expiry"]
    effects: tuple[Effect, ...]
    radius: int = 0
    """With a radius, they act on the others within it instead."""
    name: Phrase | None = None
    """Without one, it goes by its condition's."""


class SavingThrow(NamedTuple):
    against: Phrase
    """The name of the spell, trap or table row."""
    type: SaveType
    dc: int
    by: int | None = None
    attack_bonuses: Modifiers = ()
    """What the caster adds to a die where saves are passive. Without any, the DC is converted."""

    def difficulty(self, points_a_dc: int) -> Modifiers:
        """Its DC as a modifier to the save, for a ruleset that has none."""
        return nonzero(Modifier(say("modifier.difficulty", dc=self.dc), points_a_dc * (USUAL_DC - self.dc)))


class Reduction(NamedTuple):
    """Damage reduction, such as 10/magic and silver."""

    amount: int
    bypassed_by: tuple[tuple[str, ...], ...] = ()
    """A weapon gets past it by counting as all the words of any one of these."""


class Regeneration(NamedTuple):
    amount: int
    stopped_by: tuple[str, ...] | None
    """The damage that does not grow back, and alone can kill. None for fast healing, which stops at death."""


class Defences(NamedTuple):
    resist: tuple[tuple[str, int], ...] = ()
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    reduction: Reduction | None = None
    regeneration: Regeneration | None = None
    incorporeal: bool = False


@dataclass(frozen=True, slots=True)
class Condition:
    key: str
    """A creature has one condition for each key. Rules compare keys, and never take them apart."""
    name: Phrase
    icon: str = "alert-circle"
    clock: Clock | None = None
    """None for one that lasts until it is removed."""
    modifiers: tuple[StatModifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    tags: tuple[str, ...] = ()
    """For a rule to find all conditions of one sort, such as injuries, whatever their keys."""
    source: int | None = None
    """The creature that it depends on: the caster of a spell, or whoever holds a pin."""
    dc: int | None = None
    """Of the check that ends it, if one can."""
    idle: bool = False
    """The bearer loses its turns."""
    pace: Literal["full", "half", "none"] = "full"
    boon: bool = False
    faint: bool = False
    """The bearer's token is drawn half transparent."""
    defences: Defences | None = None
    auras: tuple[Aura, ...] = ()
    repeated_save: SavingThrow | None = None
    """Rolled at the end of each of its bearer's turns; a success ends it."""

    @property
    def turns(self) -> int | None:
        """How many turns it has left, if that is what its clock counts."""
        return self.clock.left if self.clock and self.clock.ticks_at != "round_end" else None

    @property
    def losses(self) -> list[Dice]:
        """The damage that it deals at the start of each of its bearer's turns."""
        amounts = (each.amount for each in self.effects_on("turn_start") if isinstance(each, DamageEffect))
        return [Dice((), amount) if isinstance(amount, int) else amount for amount in amounts]

    def effects_on(self, moment: str) -> list[Effect]:
        """What it does to its own bearer."""
        own = (trigger for trigger in self.triggers if trigger.on == moment and not trigger.radius)
        return [effect for trigger in own for effect in trigger.effects]


@dataclass(frozen=True, slots=True)
class Zone:
    """Squares that act on whoever enters them or starts a turn there."""

    key: str
    name: Phrase
    squares: frozenset[Square]
    effects: tuple[Effect, ...] = ()
    modifiers: tuple[StatModifier, ...] = ()
    """They hold for as long as one is inside."""
    only: tuple[Filter, ...] = ()
    look: ZoneLook = "magic"
    difficult: bool = False
    fog: bool = False
    """It blocks sight."""
    ground: bool = False
    """Those who fly pass over it."""
    source: int | None = None
    clock: Clock | None = None
    aura: bool = False
    """It follows its source, whom it spares, and entering it sets nothing off."""
    light: Light | None = None
    filtered_modifiers: tuple[ConditionalEffect, ...] = ()
    """Like `modifiers`, but each holds for some creatures only."""


def difficult_squares(zones: Iterable[Zone]) -> frozenset[Square]:
    return frozenset(square for zone in zones if zone.difficult for square in zone.squares)


class Aura(NamedTuple):
    radius: int
    zone: Zone


# In a save, `effect` tells which of the following an effect is.


@dataclass(frozen=True, slots=True)
class DamageEffect:
    amount: Dice | int
    """Rolled once for all targets."""
    type: DamageType | None = None
    bonuses: Modifiers = ()
    on_save: OnSave = "negates"
    multiplier: int = 1
    """For a critical hit."""
    least: int = 0
    ignores_armour: bool = False
    counts_as: tuple[str, ...] = ()
    """Its other types, and what the weapon is made of."""
    weapon: bool = False
    """It is a weapon's hit, from which damage reduction is taken."""
    effect: Literal["damage"] = "damage"


@dataclass(frozen=True, slots=True)
class HealEffect:
    amount: Dice | int
    """Rolled once for all targets."""
    effect: Literal["heal"] = "heal"


@dataclass(frozen=True, slots=True)
class TemporaryHpEffect:
    amount: Dice
    turns: Dice | None = None
    effect: Literal["temporary_hp"] = "temporary_hp"


@dataclass(frozen=True, slots=True)
class ConditionEffect:
    condition: Condition
    stacking: Stacking = "replace"
    unless: tuple[str, ...] = ()
    """The keys of conditions that would make this one pointless."""
    turns: Dice | None = None
    """Rolled, in place of the condition's own clock."""
    repeat: bool = False
    """The save that it came with is rolled again at the end of each turn."""
    effect: Literal["condition"] = "condition"


@dataclass(frozen=True, slots=True)
class ListedConditionEffect:
    """A condition of the ruleset's tables, by any of its names."""

    name: str
    amount: Dice | int | None = None
    """The size of its modifiers, if not the listed one."""
    turns: Dice | None = None
    repeat: bool = False
    effect: Literal["listed_condition"] = "listed_condition"


@dataclass(frozen=True, slots=True)
class ModifierEffect:
    """A bonus or a penalty, under the name of its cause."""

    stat: str
    amount: Dice
    type: str = ""
    turns: Dice | None = None
    repeat: bool = False
    drains: bool = False
    """It adds to what the target has already lost of that stat."""
    family: str = ""
    """Such as `poison` or `fear`, by which a cure finds it."""
    effect: Literal["modifier"] = "modifier"

    @property
    def at_its_mean(self) -> StatModifier:
        return StatModifier(self.stat, self.amount.mean(), self.type)


@dataclass(frozen=True, slots=True)
class RemoveConditionEffect:
    key: str
    """Or another of its names, or a tag."""
    quiet: bool = True
    effect: Literal["remove_condition"] = "remove_condition"


@dataclass(frozen=True, slots=True)
class PushEffect:
    squares: int | None
    """None for as far as the ruleset says."""
    effect: Literal["push"] = "push"


@dataclass(frozen=True, slots=True)
class DropEffect:
    what: Literal["one", "all"]
    """Of the things in hand. One of several is drawn by lot."""
    incidental: bool = False
    """It comes with a condition, which is all that the token need show."""
    effect: Literal["drop"] = "drop"


@dataclass(frozen=True, slots=True)
class DamageGearEffect:
    piece: Literal["armour", "weapon"]
    amount: int
    repair_dc: int
    effect: Literal["damage_gear"] = "damage_gear"


@dataclass(frozen=True, slots=True)
class DeathEffect:
    effect: Literal["death"] = "death"


@dataclass(frozen=True, slots=True)
class VanishEffect:
    """The creature leaves the board."""

    effect: Literal["vanish"] = "vanish"


@dataclass(frozen=True, slots=True)
class NoteEffect:
    """A line in the log, such as a spell that the GM narrates."""

    text: Text
    effect: Literal["note"] = "note"


@dataclass(frozen=True, slots=True)
class ZoneEffect:
    zone: Zone
    """It gets its key, its squares and its source when it is laid down."""
    turns: Dice | None = None
    effect: Literal["zone"] = "zone"


@dataclass(frozen=True, slots=True)
class SummonEffect:
    kind: str
    count: Dice
    turns: Dice | None = None
    effect: Literal["summon"] = "summon"


@dataclass(frozen=True, slots=True)
class TeleportEffect:
    effect: Literal["teleport"] = "teleport"


@dataclass(frozen=True, slots=True)
class ConditionalEffect:
    """Effects for some targets only, or against which they may save."""

    effects: tuple[Effect, ...]
    only: tuple[Filter, ...] = ()
    save: SavingThrow | None = None
    family: str = ""
    """Those who are immune to this suffer none of them, and need no save."""
    on_self: bool = False
    """They act on whoever causes them instead."""
    effect: Literal["conditional"] = "conditional"


SingleTargetEffect = (
    TemporaryHpEffect
    | ConditionEffect
    | ListedConditionEffect
    | ModifierEffect
    | RemoveConditionEffect
    | PushEffect
    | DropEffect
    | DamageGearEffect
    | DeathEffect
    | VanishEffect
    | NoteEffect
)
"""Those with no roll to share between targets."""
PlacedEffect = ZoneEffect | SummonEffect | TeleportEffect
"""Those that happen at a place, whoever is there."""
Effect = DamageEffect | HealEffect | SingleTargetEffect | PlacedEffect | ConditionalEffect


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    """All that the effects may do, to anyone, whatever the filters and the saves."""
    for effect in effects:
        if isinstance(effect, ConditionalEffect):
            yield from flattened(effect.effects)
        else:
            yield effect
