"""Gaining, losing and counting down conditions."""

from dataclasses import replace

from game.rules.creature import Condition, Creature
from game.rules.dice import Dice
from game.rules.events import Afflicted, Relieved
from game.rules.harm import wound
from game.rules.table import Table

PRONE = "prone"
"""The key that every ruleset gives its own version of lying on the ground."""


def afflict(table: Table, creature: Creature, condition: Condition, *, quiet: bool = False) -> None:
    """Add a condition, in place of any with the same key."""
    if not creature.alive:
        return
    turn = table.battle.turn
    if turn and turn.who == creature.id and condition.turns and condition.ends == "after":
        condition = replace(condition, fresh=True)
    table.emit(Afflicted(creature.id, condition, quiet))


def relieve(table: Table, creature: Creature, key: str, *, quiet: bool = False) -> None:
    if condition := creature.condition(key):
        table.emit(Relieved(creature.id, key, condition.name, quiet))


def count_down(table: Table, creature: Creature, moment: str) -> None:
    """Take a turn off the conditions that end `before` or `after` the bearer's turn."""
    for condition in creature.conditions:
        if condition.turns is None or condition.ends != moment:
            continue
        turns = condition.turns - (not condition.fresh)
        if turns > 0:
            table.emit(Afflicted(creature.id, replace(condition, turns=turns, fresh=False), quiet=True))
        else:
            relieve(table, creature, condition.key, quiet=moment == "before")


def bleed(table: Table, creature: Creature) -> None:
    for condition in creature.conditions:
        if condition.bleed and creature.alive:
            lost = table.roll(creature.id, condition.name, Dice.parse(condition.bleed))
            wound(table, creature, max(0, lost), working=condition.name)
