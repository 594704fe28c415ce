"""An encounter: a map, a ruleset and creatures, ready to be played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from game.content.battlemap import BattleMap
from game.content.bestiary import Bestiary
from game.content.problems import Problem
from game.rules.battle import Battle, Trap
from game.rules.creature import HEROES
from game.rules.deployment import Deploy, Recruit
from game.rules.quick_table import QuickTable
from game.rules.ruleset import Ruleset
from game.rules.scouting import look
from game.text import Phrase


@dataclass(frozen=True)
class Encounter:
    file: Path
    name: Phrase
    rules: Ruleset
    map: BattleMap
    bestiary: Bestiary
    description: Phrase = ""
    recruits: tuple[Recruit, ...] = ()
    bench: tuple[Recruit, ...] = ()
    """Those with no square yet, to be placed by clicking."""
    traps: tuple[Trap, ...] = ()
    portraits: Mapping[str, bytes] = field(default_factory=dict)
    """The user's own pictures, by what sheets call them."""
    party_file: Path | None = None
    warnings: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()
    """Every file that was read."""

    def sides(self) -> list[str]:
        """The heroes first."""
        return sorted(
            dict.fromkeys(recruit.side for recruit in self.recruits), key=lambda side: side != HEROES
        )

    def deployment(self, party: str | None = None, *, fog: bool | None = None) -> Deploy:
        party = party or next(iter(self.sides()), HEROES)
        return Deploy(self.recruits, self.traps, party, self.rules.options.fog if fog is None else fog)

    def empty_battle(self) -> Battle:
        return Battle(self.rules, self.map.board)

    def battle(self, *, fog: bool = False) -> Battle:
        """Everyone in place, before any initiative."""
        table = QuickTable(self.empty_battle(), Random(0).random)
        self.deployment(fog=fog).run(table)
        look(table)
        return table.battle
