"""The form of assets/rules/rulebook/tables.yaml."""

from typing import cast

from game.rules.battle import Battle
from game.rules.forms import Bonus, Roll, Score
from game.rules.sheet import Tables


class RulebookTables(Tables):
    critical_success: Score
    """The highest roll that is a critical success."""
    critical_failure: Score
    """The lowest roll that is a critical failure."""
    critical_multiplier: Score
    repeated_dodge: Bonus
    soak: Roll


def tables_of(battle: Battle) -> RulebookTables:
    return cast(RulebookTables, battle.rules.tables)
