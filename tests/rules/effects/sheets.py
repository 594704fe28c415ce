"""Sheets that are valid under every ruleset, and dice that pass or fail its saves."""

import pytest

from game.content.problems import FileRefusedError
from game.rules.rulesets import ruleset_names
from tests.scenes import ENGLISH, Scene

every_ruleset = pytest.mark.parametrize("rules", ruleset_names())
PLAIN = {"hp": 40}
SAVES = {"rulebook": 10, "d20": 20, "adnd": 20, "brigandyne": 1}
FAILS = {"rulebook": 94, "d20": 1, "adnd": 1, "brigandyne": 100}
HITS = {"rulebook": [10, 94], "d20": [15], "adnd": [2], "brigandyne": [15]}
"""The dice of a plain melee hit, before its damage. Under the rulebook, the target then fails its dodge."""


def caster(*effects, **action):
    """One whose only action, `spell`, has these effects."""
    return PLAIN | {"actions": [{"name": "spell", "range": 12, "effects": list(effects)} | action]}


def armed(rules, **attack):
    to_hit = {"d20": {"bonus": 5}, "adnd": {"hit": 70}}.get(rules, {})
    return PLAIN | {"attacks": [{"name": "blade", "damage": "1d8"} | to_hit | attack]}


def names(creature):
    return [ENGLISH(condition.name) for condition in creature.conditions]


def complaint(rules="rulebook", tables=None, **sheet):
    with pytest.raises((AssertionError, FileRefusedError)) as refused:
        Scene("A", fight=False, rules=rules, tables=tables, A=PLAIN | sheet)
    problems = getattr(refused.value, "problems", None)
    return " ".join(ENGLISH(problem.cause) for problem in problems) if problems else str(refused.value)
