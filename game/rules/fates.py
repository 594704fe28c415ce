"""What a forecast finds."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from game.rules.checks import Check, Modifiers
from game.rules.creature import Condition
from game.rules.dice import Dice
from game.text import Phrase


@dataclass
class Fate:
    """What may befall one creature."""

    damage: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    down: float = 0
    healing: float = 0
    """Hit points to expect back."""
    effects: dict[str, tuple[Phrase, float]] = field(default_factory=dict)
    """The name and the chance of each condition or push."""
    conditions: dict[Hashable, tuple[Condition, float]] = field(default_factory=dict)
    """The same conditions in full, the quiet ones too, for the computer to weigh."""

    @property
    def expected_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())

    def add_effect(self, key: str, name: Phrase, chance: float) -> None:
        self.effects[key] = name, self.effects.get(key, (name, 0))[1] + chance

    def add_condition(self, condition: Condition, chance: float) -> None:
        key = condition.key, condition.effects
        self.conditions[key] = condition, self.conditions.get(key, (condition, 0))[1] + chance


@dataclass
class Odds:
    target: Fate = field(default_factory=Fate)
    actor: Fate = field(default_factory=Fate)
    hit: float | None = None
    """None if nothing is rolled to hit."""
    checks: list[tuple[Check, float]] = field(default_factory=list)
    """Each check that may be made, and the chance that it comes to that."""
    rolls: list[tuple[Phrase, Dice, Modifiers, float]] = field(default_factory=list)
    """Likewise for each roll of damage or the like."""
    estimate: bool = False
    """There were too many branches, so these are sampled."""
