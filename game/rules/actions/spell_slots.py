"""Spell slots: all of a caster's spells of one level draw on the same uses."""

from collections.abc import Mapping

from game.rules.actions.action import Action
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.ruleset import CardStat
from game.text import Text, say

Slots = Mapping[int, int]
"""Spells a day, by their level."""


class SlotAction(Action):
    _slot_level: int | None = None

    def draw_on(self, slots: Slots, level: int) -> None:
        """One that has uses of its own keeps them."""
        self.group = say("slots.level", level=level)
        if slots and self.uses is None:
            self._slot_level, self.uses = level, slots.get(level, 0)

    @property
    def use_counter(self) -> str:
        return super().use_counter if self._slot_level is None else slot_counter(self._slot_level)

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if self._slot_level is not None and not self.uses_left(actor):
            return say("refusal.no_slot", who=actor.who, level=self._slot_level)
        return super().refusal(battle, actor)


def slot_counter(level: int) -> str:
    return f"used:slot:{level}"


def slots_stat(creature: Creature, slots: Slots) -> CardStat:
    left = {n: max(0, most - creature.counters.get(slot_counter(n), 0)) for n, most in slots.items() if most}
    levels = tuple(say("card.slot", level=n, left=left[n], most=slots[n]) for n in left)
    gauge = sum(left.values()) / max(1, sum(slots.values()))
    return CardStat(say("card.slots"), sum(left.values()), say("plain", text=levels), gauge)
