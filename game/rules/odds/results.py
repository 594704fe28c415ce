"""The odds that a forecast finds."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from game.rules.checks import Check, Modifiers
from game.rules.dice import Dice
from game.rules.effects.types import Condition
from game.text import Phrase


@dataclass
class CreatureOdds:
    """What may happen to one creature."""

    damage: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    down: float = 0
    lands: float = 0
    """That damage or an effect gets past the roll and every defence that avoids it, before any armour."""
    healing: float = 0
    """The hit points that it can expect to regain."""
    effects: dict[str, tuple[Phrase, float]] = field(default_factory=dict)
    """The name and the chance of each condition or push."""
    conditions: dict[Hashable, tuple[Condition, float]] = field(default_factory=dict)
    """The same conditions in full, the quiet ones too, for the computer to weigh."""
    defences: dict[str, tuple[Phrase, float]] = field(default_factory=dict)
    """The name of each resistance or the like, and what it changes the mean damage by."""

    @property
    def expected_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())

    @property
    def touches_hit_points(self) -> bool:
        return bool(self.healing) or any(self.damage)

    def add_effect(self, key: str, name: Phrase, chance: float) -> None:
        _add(self.effects, key, name, chance)

    def add_defence(self, name: Phrase, change: float) -> None:
        _add(self.defences, str(name), name, change)

    def add_condition(self, condition: Condition, chance: float) -> None:
        _add(self.conditions, (condition.key, condition.modifiers), condition, chance)


@dataclass
class Odds:
    target: CreatureOdds = field(default_factory=CreatureOdds)
    actor: CreatureOdds = field(default_factory=CreatureOdds)
    hit: float | None = None
    """None if nothing is rolled to hit."""
    checks: list[tuple[Check, float]] = field(default_factory=list)
    """Each check that may be made, and the chance that it comes to that."""
    rolls: list[tuple[Phrase, Dice, Modifiers, float]] = field(default_factory=list)
    """Likewise for each roll of damage or the like."""
    turn_lost: float = 0
    """The chance that it ends the actor's turn."""
    estimate: bool = False
    """There were too many branches, so these are sampled."""

    def add_check(self, check: Check, chance: float) -> None:
        for index, (listed, so_far) in enumerate(self.checks):
            if listed.who == check.who and (listed.name is check.name or listed.name == check.name):
                self.checks[index] = listed, so_far + chance
                return
        self.checks.append((check, chance))

    def add_roll(self, name: Phrase, dice: Dice, bonuses: Modifiers, chance: float) -> None:
        for index, listed in enumerate(self.rolls):
            if listed[:3] == (name, dice, bonuses):
                self.rolls[index] = name, dice, bonuses, listed[3] + chance
                return
        self.rolls.append((name, dice, bonuses, chance))

    def add_ending(self, ending: "Odds", chance: float) -> None:
        """Add the odds of a rule's last part, but for damage and hit, which depend on what came before."""
        self.estimate |= ending.estimate
        self.turn_lost += ending.turn_lost * chance
        for check, share in ending.checks:
            self.add_check(check, share * chance)
        for name, dice, bonuses, share in ending.rolls:
            self.add_roll(name, dice, bonuses, share * chance)
        for result, last in ((self.target, ending.target), (self.actor, ending.actor)):
            result.healing += last.healing * chance
            for key, (name, share) in last.effects.items():
                result.add_effect(key, name, share * chance)
            for name, change in last.defences.values():
                result.add_defence(name, change * chance)
            for condition, share in last.conditions.values():
                result.add_condition(condition, share * chance)


def _add(chances: dict[Any, tuple[Any, float]], key: Hashable, thing: object, chance: float) -> None:
    chances[key] = thing, chances[key][1] + chance if key in chances else chance
