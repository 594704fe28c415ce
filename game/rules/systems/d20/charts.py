"""Rolling on the table of criticals and on the table of fumbles."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.creature import Creature
from game.rules.systems.d20.defences import Danger, resists
from game.rules.systems.d20.effects import Mishap, Swing, befall
from game.rules.systems.d20.notation import Save, faces_of
from game.rules.systems.d20.tables import Outcome, Result
from game.rules.table import Row, Table
from game.text import Text, say, term


@dataclass(slots=True)
class _Entry:
    """A result, in a form that is quick to read."""

    name: Text
    icon: str
    save: Save
    dc: int | None
    effects: Sequence[Outcome]
    again: Sequence[int]
    """The sides of each further roll that it calls for."""

    @classmethod
    def of(cls, result: Result) -> "_Entry":
        again = [outcome.amount or 1 for outcome in result.effects if outcome.name == "roll_again"]
        return cls(term(result.name), result.icon, result.save, result.dc, result.effects, again)


class Chart:
    def __init__(self, key: str, results: Sequence[Result]) -> None:
        """`key` is critical or fumble."""
        self._name, self._banner = say(f"d20.{key}_table"), f"d20.{key}"
        self._entries = [_Entry.of(result) for result in results]
        rows = [Row(faces_of(result.roll)[-1], term(result.name), _effect(result)) for result in results]
        self._rows = {sides: _up_to(rows, sides) for entry in self._entries for sides in entry.again} | {
            0: rows
        }

    def roll(
        self, table: Table, victim: Creature, other: Creature, swing: Swing | None = None, sides: int = 0
    ) -> None:
        """With a `swing`, the victim is the one who fumbled it. `sides` keeps to the first rows."""
        roller = victim if swing else other
        entry = self._entries[table.look_up(roller.id, self._name, self._rows[sides])]
        if table.narrating:
            table.note(victim, say(self._banner, who=victim.who, row=entry.name), "drama", entry.icon)
        if entry.dc is not None and resists(
            table, victim, Danger(entry.name, entry.save, entry.dc, other.id), final=not sides
        ):
            if table.narrating:
                table.note(victim, say("d20.shrugs", who=victim.who), "good", "shield-check")
            return
        befall(table, Mishap(victim, entry.name, entry.icon, other, swing), entry.effects)
        for again in entry.again:
            if victim.standing:
                self.roll(table, victim, other, swing, again)


def _up_to(rows: Sequence[Row], sides: int) -> list[Row]:
    last = next(row for row in rows if row.last >= sides)
    return [*(row for row in rows if row.last < sides), last._replace(last=sides)]


def _effect(result: Result) -> Text:
    effects = say("plain", text=tuple(say(f"value.{outcome.name}") for outcome in result.effects))
    if result.dc is None:
        return effects
    return say("d20.row_save", effects=effects, save=say(f"value.{result.save}"), dc=result.dc)
