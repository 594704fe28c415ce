"""The form of assets/rules/rulebook/tables.yaml."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, cast

from pydantic import Field

from game.rules.battle import Battle
from game.rules.forms import Bonus, Roll, Score
from game.rules.notation.distances import Distance
from game.rules.notation.lights import ConcealmentRow
from game.rules.notation.named_rows import NamedRow
from game.rules.sheet import Tables


class WeaponRow(NamedRow):
    damage: Roll
    range: Literal["melee", "reach", "ranged"] | Distance = "melee"


class RulebookTables(Tables):
    stats = (*Tables.stats, "for", "con", "hab", "per")
    stat_synonyms: ClassVar[Mapping[str, str]] = {"ac": "defence", "str": "for", "dex": "hab", "wis": "per"}

    critical_success: Score
    """The highest roll that is a critical success."""
    critical_failure: Score
    """The lowest roll that is a critical failure."""
    critical_multiplier: Score
    repeated_dodge: Bonus
    soak: Roll
    concealment: ConcealmentRow = ConcealmentRow(partial=-20, total=-40, unseen_attacker=20)
    rest_divisor: Annotated[int, Field(ge=1, le=999)] = 10
    """A night gives back CON divided by this."""
    weapons: Mapping[str, WeaponRow] = {}


def tables_of(battle: Battle) -> RulebookTables:
    return cast(RulebookTables, battle.rules.tables)
