"""A full attack under way. Each strike is a command of its own, so each may have its own target."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.actions.action import Order, Setting
from game.rules.actions.gear import hands_for_gear, held, replace_item
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.events import CounterChanged
from game.rules.rulesets.d20.routines import Routine, Strike
from game.text import say

ROUTINE = "routine"
"""The setting that picks a routine, and the round counter that holds its number."""
_STRIKES_LEFT = "strikes:"


class FullAttack:
    """One weapon's part in its creature's routines."""

    def __init__(self, key: str, alone: Routine, routines: Sequence[Routine]) -> None:
        self._key, self._alone, self.routines = key, alone, routines or [alone]
        self._is_simple = len(self.routines) == 1 and len(self.routines[0].strikes) == 1

    def settings(self, battle: Battle, actor: Creature) -> tuple[Setting, ...]:
        if len(self.routines) < 2 or len(routines := self._possible(battle, actor)) < 2:
            return ()
        choices = tuple((str(routine.number), routine.name) for routine in routines)
        return (Setting(ROUTINE, say("field.full_attack"), choices[0][0], choices),)

    def picked(self, battle: Battle, actor: Creature, order: Order) -> Routine:
        if self._is_simple:
            return self.routines[0]
        routines = self._possible(battle, actor)
        return next((each for each in routines if str(each.number) == order.picks.get(ROUTINE)), routines[0])

    def begin(self, ctx: Context, actor: Creature, order: Order) -> None:
        """The action has been paid for. What was left of an earlier one is lost."""
        routine = self.picked(ctx.battle, actor, order)
        counters = {key: 0 for key in actor.round_counters if key.startswith(_STRIKES_LEFT)}
        if len(routine.strikes) > 1:
            counters |= {_STRIKES_LEFT + key: len(strikes) for key, strikes in routine.by_attack.items()}
            counters[ROUTINE] = routine.number
        for key, value in counters.items():
            ctx.emit(CounterChanged(actor.id, key, value, for_round=True))
        if routine.weapons > 1:
            _hold_all(ctx, actor, routine)

    def due(self, actor: Creature) -> list[Strike]:
        """This weapon's strikes that have been paid for and not yet made."""
        if not (left := actor.round_counters.get(_STRIKES_LEFT + self._key)):
            return []
        number = actor.round_counters[ROUTINE]
        routine = next((each for each in self.routines if each.number == number), self._alone)
        return routine.by_attack[self._key][-left:]

    def take_strike(self, ctx: Context, actor: Creature, order: Order) -> Strike:
        """A free attack is the weapon's best strike, and no part of a routine."""
        if order.free:
            return self._alone.strikes[0]
        if due := self.due(actor):
            ctx.count(actor, _STRIKES_LEFT + self._key, -1, for_round=True)
            return due[0]
        return self.picked(ctx.battle, actor, order).by_attack[self._key][0]

    def _possible(self, battle: Battle, actor: Creature) -> list[Routine]:
        """Those for which it still has the weapons and the hands."""

        def is_possible(routine: Routine) -> bool:
            if not routine.weapons or len(routine.by_attack) == 1:
                return True
            keys = {attack.key for attack in battle.rules.attacks(actor)}
            return keys.issuperset(routine.by_attack) and hands_for_gear(actor) >= min(2, routine.weapons)

        return list(filter(is_possible, self.routines)) or [self._alone]


def _hold_all(ctx: Context, actor: Creature, routine: Routine) -> None:
    """Drawing one weapon of a pair draws the other too, in place of any shield."""
    for key in routine.by_attack:
        attack = next(attack for attack in ctx.battle.rules.attacks(actor) if attack.key == key)
        item: Item | None = getattr(attack, "item", None)
        if item and not item.held:
            for shield in held(actor, "shield"):
                replace_item(ctx, actor, shield, replace(shield, held=False))
            replace_item(ctx, actor, item, replace(item, held=True))
