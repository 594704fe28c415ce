"""The one way in which hit points are lost, and the one in which they come back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.rules.aimed import Aimed
from game.rules.checks import Modifier, Modifiers, at_most, total
from game.rules.context import Context
from game.rules.creature import DEAD, REMOVED, STANDING, UNCONSCIOUS, Creature, Status
from game.rules.effects.conditions import remove_condition, remove_tagged, temporary_hp
from game.rules.effects.defences import defences_of, is_incorporeal, regeneration_of, stops
from game.rules.effects.types import BLEEDING, TEMPORARY_HP, UNTIL_WOUNDED
from game.rules.effects.words import INTERNAL_TYPES, PHYSICAL_TYPES, REACH_THE_INCORPOREAL, DamageType
from game.rules.events import ConditionAdded, Healed, StatusChanged, Wounded
from game.rules.items.lamps import drop_lamp
from game.rules.movement.placement import over_a_pit
from game.text import Phrase, say

LASTING_WOUNDS = "lasting_wounds"
"""The counter of the hit points that regeneration cannot bring back."""
_INCORPOREAL = say("field.incorporeal")
_PASSES_THROUGH = 50
"""The percentage of magical blows that pass through an incorporeal creature."""
_SEVERITY = {STANDING: 0, UNCONSCIOUS: 1, DEAD: 2, REMOVED: 3}


@dataclass(slots=True)
class Damage:
    """Damage on its way to one victim. Each change is kept with its reason, for the log.

    >>> Damage(5).times(3, "critical").halve("save").amount
    7
    """

    rolled: int
    by: Creature | None = None
    cause: Phrase | None = None
    """What the log gives in place of the bare roll: a fall, say, or how the roll was read."""
    type: DamageType | None = None
    """None for what no armour could stop, such as bleeding or fatigue."""
    ignores_armour: bool = False
    least: int = 0
    """Neither halving nor armour takes it below this."""
    attack_roll: object = None
    """The ruleset's own record of the roll that dealt it, for its `on_wound`."""
    counts_as: tuple[str, ...] = ()
    """Its other types, and what the weapon is made of."""
    weapon: bool = False
    """It is a weapon's hit, from which damage reduction is taken."""
    source: Phrase | None = None
    """The name of the spell or the trait that dealt it."""
    _total: int = field(init=False)
    changes: list[tuple[str, int, Phrase]] = field(init=False)

    def __post_init__(self) -> None:
        self._total, self.changes = self.rolled, []

    @property
    def amount(self) -> int:
        return max(self.least, self._total)

    @property
    def is_plain_weapon(self) -> bool:
        return self.weapon and "magic" not in self.counts_as

    def plus(self, parts: Modifiers, sign: int = 1) -> Damage:
        for why, value in parts:
            if value:
                self._total += sign * value
                self.changes.append(("plus" if sign * value > 0 else "less", abs(value), why))
        return self

    def minus(self, parts: Modifiers) -> Damage:
        return self.plus(parts, -1)

    def times(self, factor: int, why: Phrase) -> Damage:
        if factor != 1:
            self._raise_to_least()
            self._total *= factor
            self.changes.append(("times", factor, why))
        return self

    def halve(self, why: Phrase) -> Damage:
        self._total //= 2
        self.changes.append(("halved", 2, why))
        return self

    def lessen(self, amount: int, why: Phrase) -> int:
        """Take off as much of an amount as there is left, even below the least; how much that was."""
        self._raise_to_least()
        self.least, taken = 0, min(amount, self._total)
        self.minus((Modifier(why, taken),))
        return taken

    def add_half(self, why: Phrase) -> None:
        self._raise_to_least()
        self.plus((Modifier(why, self._total // 2),))

    def working(self) -> Phrase | None:
        """How the amount was reached."""
        words, is_sum, changes = self.cause or self.source, False, (*self.changes, *self._shortfall())
        if self.source and changes:
            words = say("working.from", amount=self.rolled, source=self.source)
        for change, number, why in changes:
            so_far = words or self.rolled
            if is_sum and change in ("times", "halved"):
                so_far = say("working.bracketed", sum=so_far)
            words = say(f"working.{change}", sum=so_far, why=why, amount=number, times=number)
            is_sum = change in ("plus", "less", "least")
        return words

    def _shortfall(self) -> list[tuple[str, int, Phrase]]:
        return [("least", self.least, "")] if self.least and self._total < self.least else []

    def _raise_to_least(self) -> None:
        self.changes += self._shortfall()
        self._total = self.amount


def weapon_damage(weapon: Aimed, rolled: int, by: Creature) -> Damage:
    return Damage(
        rolled, by, type=weapon.damage_type(), counts_as=weapon.counts_as(), weapon=weapon.is_weapon
    )


def deal_damage(
    ctx: Context, victim: Creature, damage: Damage, after_armour: Callable[[Damage], object] | None = None
) -> int:
    """Take off what armour and other defences stop, and wound the victim with the rest; how much that was."""
    if not victim.alive:
        return 0
    rules, defended = ctx.battle.rules, victim.sheet.defences or victim.conditions
    if defended and _passes_through(ctx, victim, damage):
        ctx.note(victim, say("effect.passes_through", who=victim.who), icon="ghost-outline")
        ctx.note_defence(victim, _INCORPOREAL, -damage.amount)
        return 0
    if damage.type and damage.type not in INTERNAL_TYPES:
        damage.minus(rules.absorb(ctx, victim, damage))
    if after_armour:
        after_armour(damage)
    if defended:
        earlier = len(damage.changes)
        _defend(victim, damage)
        _spend_temporary_hp(ctx, victim, damage)
        for change, number, why in damage.changes[earlier:]:
            if change != "least":
                ctx.note_defence(victim, why, number if change == "plus" else -number)
    amount, by, working = damage.amount, damage.by, damage.working() if ctx.narrating else None
    ctx.emit(
        Wounded(victim.id, amount, max(rules.lowest_hp, victim.hp - amount), working, by.id if by else None)
    )
    if amount:
        set_status(
            ctx, victim, max(victim.status, _status_after(ctx, victim, damage), key=_SEVERITY.__getitem__)
        )
        if victim.conditions and victim.standing:
            remove_tagged(ctx, victim, UNTIL_WOUNDED)
        rules.on_wound(ctx, victim, damage)
    return amount


def _finds_no_body(victim: Creature, damage: Damage) -> bool:
    """Whether the victim is incorporeal, and neither the damage nor its dealer makes up for that."""
    if damage.type is None or damage.type in REACH_THE_INCORPOREAL or not is_incorporeal(victim):
        return False
    return not (damage.by and is_incorporeal(damage.by))


def _passes_through(ctx: Context, victim: Creature, damage: Damage) -> bool:
    """Magic wounds an incorporeal creature half the time. A plain weapon needs no roll: see `_defend`."""
    if not _finds_no_body(victim, damage) or damage.is_plain_weapon:
        return False
    return ctx.check(at_most(victim.id, _INCORPOREAL, (Modifier(_INCORPOREAL, _PASSES_THROUGH),))).passed


def _defend(victim: Creature, damage: Damage) -> None:
    """Immunity, then resistance or reduction, then vulnerability. Of several types, the best one counts."""
    if damage.type is None or not (defences := defences_of(victim)):
        return
    if damage.is_plain_weapon and _finds_no_body(victim, damage):
        damage.lessen(damage.amount, _INCORPOREAL)
        return
    words = (damage.type, *damage.counts_as)
    types = [damage.type, *(word for word in damage.counts_as if word in PHYSICAL_TYPES)]
    name = say(f"value.{damage.type}")
    # A defence against `physical` holds against all three of a weapon's types.
    names = [(word, "physical") if word in PHYSICAL_TYPES else (word,) for word in types]
    if all(any(word in each.immune for each in defences for word in either) for either in names):
        damage.lessen(damage.amount, say("working.immune", type=name))
        return
    resisted = min(
        max(dict(each.resist).get(word, 0) for each in defences for word in either) for either in names
    )
    reductions = (each.reduction for each in defences if damage.weapon and damage.type in PHYSICAL_TYPES)
    reduced = max((each.amount for each in reductions if each and stops(each, words)), default=0)
    if reduced > resisted:
        damage.lessen(reduced, say("working.reduction"))
    elif resisted:
        damage.lessen(resisted, say("working.resistance", type=name))
    if weakness := next(
        (word for each in defences for word in (*words, *names[0]) if word in each.vulnerable), None
    ):
        damage.add_half(say("working.vulnerable", type=say(f"value.{weakness}")))


def _spend_temporary_hp(ctx: Context, victim: Creature, damage: Damage) -> None:
    if (buffer := victim.condition(TEMPORARY_HP)) and damage.amount:
        points = total(victim.modifiers(TEMPORARY_HP))
        if left := points - damage.lessen(points, say("working.temporary_hp")):
            ctx.emit(ConditionAdded(victim.id, replace(temporary_hp(left), clock=buffer.clock), quiet=True))
        else:
            remove_condition(ctx, victim, TEMPORARY_HP, quiet=True)


def _status_after(ctx: Context, victim: Creature, damage: Damage) -> Status:
    """One that regenerates is only knocked out, unless the blow is of a type that stops it."""
    regeneration = regeneration_of(victim)
    if regeneration is None or regeneration.stopped_by is None:
        return ctx.battle.rules.status_after_wound(ctx, victim, damage.by)
    if not any(word in regeneration.stopped_by for word in (damage.type, *damage.counts_as)):
        return STANDING if victim.hp > 0 else UNCONSCIOUS
    ctx.count(victim, LASTING_WOUNDS, damage.amount)
    return STANDING if victim.hp > 0 else ctx.battle.rules.status_for(victim) if victim.is_hero else DEAD


def heal(ctx: Context, patient: Creature, amount: int) -> None:
    """Give back hit points, up to the sheet's. Any healing stops bleeding, but lifts nobody out of a pit."""
    if not patient.alive:
        return
    gained = max(0, min(amount, patient.sheet.hp - patient.hp))
    ctx.emit(Healed(patient.id, gained, patient.hp + gained))
    forget_healed_wounds(ctx, patient)
    remove_tagged(ctx, patient, BLEEDING)
    in_pit = ctx.battle.round and over_a_pit(ctx.battle, patient.at, patient.size)
    if not in_pit and _SEVERITY[status := ctx.battle.rules.status_for(patient)] < _SEVERITY[patient.status]:
        set_status(ctx, patient, status)
    ctx.battle.rules.on_healing(ctx, patient)


def wounds_that_regrow(creature: Creature) -> int:
    """The lost hit points that regeneration could bring back."""
    return creature.sheet.hp - creature.hp - creature.counters.get(LASTING_WOUNDS, 0)


def forget_healed_wounds(ctx: Context, creature: Creature) -> None:
    """Lasting wounds are the last to heal, and are never more than all its wounds."""
    lasting = creature.counters.get(LASTING_WOUNDS, 0)
    if lasting and (healed := min(lasting, -wounds_that_regrow(creature))) > 0:
        ctx.count(creature, LASTING_WOUNDS, -healed)


def set_status(ctx: Context, creature: Creature, status: Status) -> None:
    if status is not creature.status:
        ctx.emit(StatusChanged(creature.id, status))
        if creature.conditions and status in (Status.UNCONSCIOUS, Status.DEAD):
            drop_lamp(ctx, creature)
