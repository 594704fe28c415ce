"""Checks any file that a GM writes."""

from collections.abc import Sequence
from pathlib import Path

from game.content.loading import Loading
from game.content.problems import FileRefusedError, Problem
from game.content.roster import load_roster
from game.rules.systems import ruleset_names


def check_file(
    path: Path, rules: str | None = None, squares: tuple[int, int | None] | None = None
) -> Sequence[Problem]:
    try:
        if load_roster(path, rules, ruleset_names()):
            return ()
        return Loading(path, thorough=True).encounter(rules, squares).warnings
    except FileRefusedError as refusal:
        return refusal.problems
