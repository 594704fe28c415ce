"""Who plays each side, as the rows of a dialog or a panel."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from game.ai.players.levels import LEVELS
from game.play.context import Seating
from game.play.log import side_name
from game.rules.actions.action import Setting
from game.rules.battle import Battle
from game.rules.creature import FOES, HEROES
from game.text import say

HUMAN = "human"


def seating_rows(sides: Sequence[str], seating: Seating) -> Iterator[Setting]:
    players = tuple((player, say(f"value.{player}")) for player in (HUMAN, *LEVELS))
    for side in sides:
        name = side_name(side)
        yield Setting(f"seat:{side}", name, seating.computer.get(side, HUMAN), players)
        yield Setting(f"dice:{side}", say("seating.real_dice", side=name), int(side in seating.real_dice))
    yield Setting("withhold", say("seating.withhold"), int(seating.withhold))
    yield Setting("review", say("seating.review"), int(seating.review_tables))


def seating_from(sides: Sequence[str], values: Mapping[str, Any]) -> Seating:
    computer = {side: values[f"seat:{side}"] for side in sides if values[f"seat:{side}"] != HUMAN}
    real_dice = tuple(side for side in sides if values[f"dice:{side}"])
    return Seating(computer, real_dice, bool(values["review"]), bool(values["withhold"]))


def sides_to_list(sides: Iterable[str], shown: Battle) -> list[str]:
    """The very name of a side is a secret while none of it can be seen."""
    known = [side for side in dict.fromkeys(sides) if side in (HEROES, FOES, shown.party, *shown.sides())]
    return sorted(known, key=lambda side: side != shown.party)
