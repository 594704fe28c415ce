"""The d20 roll of an attack or a saving throw."""

from game.rules.checks import FAILURE, SUCCESS, Check, Modifiers, Verdict, total
from game.text import Phrase, say

DC = say("field.dc")


def face_needed(bonuses: Modifiers, against: Modifiers) -> int:
    """A tie passes, and so does a natural 20, but never a natural 1."""
    return min(20, max(2, total(against) - total(bonuses)))


def d20_check(
    who: int | None,
    name: Phrase,
    bonuses: Modifiers,
    against: Modifiers,
    passed: Verdict = SUCCESS,
    failed: Verdict = FAILURE,
) -> Check:
    """An attack or a saving throw."""
    needed = face_needed(bonuses, against)
    return Check(who, name, 20, lambda d20: passed if d20 >= needed else failed, against, bonuses, (needed,))
