"""What brings effects about."""

from collections.abc import Collection
from typing import NamedTuple

from game.board.squares import Square
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.dice import Dice
from game.rules.effects.types import Clock, SavingThrow
from game.text import Phrase, say

_DURATION = say("roll.duration")
SOMETHING_UNSEEN = say("effect.unseen")


class Cause(NamedTuple):
    by: Creature | None = None
    name: Phrase | None = None
    """What the log calls their rolls and wounds; None for plain damage or healing."""
    icon: str = ""
    """Shown on the victim's token after a push or a drop, which leave no other trace there."""
    roller: Creature | None = None
    """Whose dice are rolled when it is nobody's doing."""
    weapon: Item | None = None
    """The victim's weapon that is at stake, if not the first in its hands."""
    attack_roll: object = None
    """The ruleset's own record of the roll that succeeded, which goes with any damage."""
    is_spell: bool = False
    """Its durations run on the clock of `by`, and not on each victim's."""
    save: SavingThrow | None = None
    """The save that its victims have failed, which some conditions let them roll again."""
    at: Square | None = None
    """Where a summons or a teleport arrives."""
    squares: Collection[Square] = ()
    """Those on which a zone is laid."""
    area: Collection[Square] | None = None
    """The squares that a Reflex save steps out of."""
    counts_as_hit: bool = False
    """No attack is rolled, so a failed save is what odds count as a hit."""
    unseen: bool = False
    """It is a trait of a creature that the party does not see, and its name would tell them which."""

    @property
    def public_name(self) -> Phrase | None:
        return SOMETHING_UNSEEN if self.unseen else self.name

    def casters_clock(self, turns: int) -> Clock | None:
        """None if it is nobody's spell."""
        return Clock(turns, "turn_start", caster=self.by.id) if self.by and self.is_spell else None


def roll_for(
    ctx: Context,
    cause: Cause,
    name: Phrase,
    dice: Dice,
    victim: Creature | None = None,
    *,
    exact: bool = False,
) -> int:
    """A number that seldom changes a chance of this action's, so odds take its mean unless it is `exact`."""
    if not dice.sides or (ctx.forecasting and not exact):
        return dice.mean()
    roller = cause.by or cause.roller or victim
    return ctx.roll_against([victim] if victim else [], roller.id if roller else None, name, dice)


def roll_turns(ctx: Context, cause: Cause, turns: Dice, victim: Creature | None = None) -> int:
    return max(1, roll_for(ctx, cause, _DURATION, turns, victim))
