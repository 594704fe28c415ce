"""Natural healing over days, counted in quarters of a hit point."""

from collections.abc import Sequence

from game.rules.actions.action import Picks, Setting
from game.rules.calculators import Breakdown, Calculator
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.downtime.rest import DAYS, MOST_DAYS, mend
from game.rules.events import CounterChanged
from game.rules.rulesets.adnd.tables import AdndTables, HealingRules, tables_of
from game.text import Phrase, Text, say

_QUARTERS = "healing_quarters"
LIGHT_ACTIVITY = Setting("light", say("adnd.light_activity"))


def _healing_spans(patient: Creature, days: int, picks: Picks, rules: HealingRules) -> list[tuple[Text, int]]:
    """Each sort of span within those days, and the quarters of a hit point that it gives back."""
    hp, (stretches, odd_days) = patient.sheet.hp, divmod(days, rules.stretch)
    if picks.get("light"):
        spans = [("light", days, _round_half_up(4 * hp, rules.light_days))]
    else:
        spans = [
            ("stretch", stretches, 4 * _round_half_up(rules.stretch * hp, rules.rest_days)),
            ("rest", odd_days, _round_half_up(4 * hp, rules.rest_days)),
        ]
    named = [
        (say(f"adnd.span.{span}", count=count, days=rules.stretch, each=each / 4), count * each)
        for span, count, each in spans
        if count
    ]
    carried = patient.counters.get(_QUARTERS, 0)
    return [*named, (say("adnd.span.carried"), carried)] if carried else named


def _round_half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def _is_hurt(creature: Creature) -> bool:
    return creature.alive and creature.hp < creature.sheet.hp


def _breakdowns(tables: AdndTables, creatures: Sequence[Creature], picks: Picks) -> list[Breakdown]:
    rules, days, breakdowns = tables.healing, int(picks.get("days", 1)), []
    for patient in filter(_is_hurt, creatures):
        spans, most = _healing_spans(patient, days, picks, rules), patient.sheet.hp
        regained = min(most - patient.hp, sum(quarters for _, quarters in spans) / 4)
        by_day = ((day, _healing_spans(patient, day, picks, rules)) for day in range(1, MOST_DAYS + 1))
        enough = (day for day, so_far in by_day if sum(each for _, each in so_far) >= 4 * (most - patient.hp))
        items: list[tuple[Phrase, Phrase | float]] = [(name, quarters / 4) for name, quarters in spans]
        items.append((say("adnd.hp_after"), say("adnd.out_of", left=patient.hp + regained, most=most)))
        items.append((say("adnd.days_to_heal"), next(enough, say("adnd.over_a_year"))))
        breakdowns.append(Breakdown(say("adnd.healing_of", who=patient.who, days=days), items, regained))
    return breakdowns


HEALING = Calculator("heal", _breakdowns, (DAYS, LIGHT_ACTIVITY), end_screen="winners")


def heal_over_days(ctx: Context, patient: Creature, days: int, picks: Picks) -> None:
    if _is_hurt(patient):
        spans = _healing_spans(patient, days, picks, tables_of(ctx.battle).healing)
        quarters = sum(share for _, share in spans)
        mend(ctx, patient, quarters / 4, tuple(name for name, _ in spans))
        ctx.emit(CounterChanged(patient.id, _QUARTERS, quarters % 4 if _is_hurt(patient) else 0))
