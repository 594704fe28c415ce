"""Wounds and healing."""

from game.rules.creature import DEAD, REMOVED, STANDING, UNCONSCIOUS, Creature, Status
from game.rules.events import Healed, Relieved, StatusChanged, Wounded
from game.rules.table import Table
from game.text import Phrase

_GRAVITY = {STANDING: 0, UNCONSCIOUS: 1, DEAD: 2, REMOVED: 3}


def wound(
    table: Table, victim: Creature, amount: int, by: Creature | None = None, working: Phrase | None = None
) -> None:
    """Deal final damage. `working` tells the log how it was reached, or what caused it."""
    if not victim.alive:
        return
    rules, left = table.battle.rules, victim.hp - amount
    left = left if left > rules.lowest_hp else rules.lowest_hp
    table.emit(Wounded(victim.id, amount, left, working, by.id if by else None))
    if amount:
        before, fate = victim.status, rules.fate(table, victim, amount, by)
        set_status(table, victim, fate if _GRAVITY[fate] > _GRAVITY[before] else before)
        rules.on_wound(table, victim, amount, by)


def heal(table: Table, patient: Creature, amount: int) -> None:
    """Give back hit points, up to the sheet's. Any healing stops bleeding."""
    if not patient.alive:
        return
    gained = max(0, min(amount, patient.sheet.hp - patient.hp))
    table.emit(Healed(patient.id, gained, patient.hp + gained))
    stop_bleeding(table, patient)
    if _GRAVITY[status := table.battle.rules.status_for(patient)] < _GRAVITY[patient.status]:
        set_status(table, patient, status)
    table.battle.rules.on_healing(table, patient)


def stop_bleeding(table: Table, patient: Creature) -> None:
    for condition in patient.conditions:
        if condition.bleed:
            table.emit(Relieved(patient.id, condition.key, condition.name))


def set_status(table: Table, creature: Creature, status: Status) -> None:
    if status is not creature.status:
        table.emit(StatusChanged(creature.id, status))
