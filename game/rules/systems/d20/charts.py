"""Rolling on the table of criticals and on the table of fumbles."""

from collections.abc import Sequence

from game.rules.creature import Creature
from game.rules.systems.d20.defences import Danger, resists
from game.rules.systems.d20.effects import Mishap, Swing, befall
from game.rules.systems.d20.notation import faces_of
from game.rules.systems.d20.tables import Result
from game.rules.table import Row, Table
from game.text import Text, say, term


class Chart:
    def __init__(self, key: str, results: Sequence[Result]) -> None:
        """`key` is critical or fumble."""
        self._name, self._banner, self._results = say(f"d20.{key}_table"), f"d20.{key}", results
        self._rows = [
            Row(faces_of(result.roll)[-1], term(result.name), _effect(result)) for result in results
        ]

    def roll(
        self, table: Table, victim: Creature, other: Creature, swing: Swing | None = None, sides: int = 0
    ) -> None:
        """With a `swing`, the victim is the one who fumbled it. `sides` keeps to the first rows."""
        roller, rows = victim if swing else other, self._rows
        if sides:
            last = next(row for row in rows if row.last >= sides)
            rows = [*(row for row in rows if row.last < sides), last._replace(last=sides)]
        place = table.look_up(roller.id, self._name, rows)
        result, name = self._results[place], rows[place].name
        if table.narrating:
            table.note(victim, say(self._banner, who=victim.who, row=name), "drama", result.icon)
        if result.dc is not None and resists(table, victim, Danger(name, result.save, result.dc, other.id)):
            table.note(victim, say("d20.shrugs", who=victim.who), "good", "shield-check")
            return
        befall(table, Mishap(victim, name, result.icon, other, swing), result.effects)
        for outcome in result.effects:
            if outcome.name == "roll_again" and victim.standing:
                self.roll(table, victim, other, swing, outcome.amount or 1)


def _effect(result: Result) -> Text:
    effects = say("plain", text=tuple(say(f"value.{outcome.name}") for outcome in result.effects))
    if result.dc is None:
        return effects
    return say("d20.row_save", effects=effects, save=say(f"value.{result.save}"), dc=result.dc)
