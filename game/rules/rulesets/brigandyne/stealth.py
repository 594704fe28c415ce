"""Hiding is an opposed test of DIS against PER, and a group passes or fails as one."""

from collections.abc import Sequence

from game.rules.checks import Check, Modifiers, in_percent, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.rulesets.brigandyne.rolls import face_check, group_tally, opposed, read_face, score
from game.rules.rulesets.brigandyne.tables import tables_of
from game.text import say


def stealth_check(hider: Creature, watcher: Creature, pips: Modifiers) -> Check:
    parts = opposed(score(hider, "dis") + in_percent(pips), score(watcher, "per", "spotting"))
    return face_check(hider, say("roll.stealth"), parts)


def sneak_together(ctx: Context, checks: Sequence[Check]) -> bool:
    results = [read_face(ctx.check(check).detail, total(check.against)) for check in checks]
    successes, failures = group_tally(results, tables_of(ctx.battle).trials.counts_double)
    return successes >= failures
