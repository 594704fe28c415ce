"""All that the computer works out once and reuses. Players, battles and hints may share it."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from cachetools import LRUCache

from game.ai.matchups.creature_values import Valuation
from game.ai.matchups.expected_results import DamageOdds
from game.ai.matchups.matchup_odds import Matchups
from game.ai.positioning.tactical_grid import TacticalGrid
from game.board.board import Board
from game.rules.actions.action import Action
from game.rules.battle import Battle
from game.rules.creature import Creature

_SQUARES_KEPT = 40_000


class AiCache:
    """Each figure depends on its key alone, so what was asked before never changes a decision."""

    def __init__(self) -> None:
        self.answers: LRUCache[Hashable, DamageOdds] = LRUCache(10_000)
        """The damage that each choice in each situation makes the chooser suffer."""
        self.matchups = lru_cache(maxsize=1)(Matchups)
        """The cached odds under a ruleset."""
        self._valuation = lru_cache(maxsize=500)(Valuation)
        self._last_valuation: tuple[Hashable, Valuation] | None = None
        # From 2 huge boards to 24 small ones.
        self._grids: LRUCache[Hashable, TacticalGrid] = LRUCache(
            _SQUARES_KEPT,
            lambda grid: min(max(len(grid.board.ground), _SQUARES_KEPT // 24), _SQUARES_KEPT // 2),
        )
        self._last_grids: tuple[tuple[Board, TacticalGrid], ...] = ()
        """A search goes back and forth between the board as it is and with its doors open."""

    def grid(self, board: Board) -> TacticalGrid:
        """Opening a door makes another board each time; equal boards share one grid."""
        for last, grid in self._last_grids:
            if last is board:
                return grid
        key = board.width, board.layers, board.walking_costs, board.doors, board.rooms
        grid = self._grids[key] = self._grids.get(key) or TacticalGrid(board)
        self._last_grids = (board, grid), *self._last_grids[:1]
        return grid

    def valuation(self, battle: Battle, creatures: Iterable[Creature]) -> Valuation:
        """What each of these creatures is worth against the others."""
        key = self.matchups(battle.rules), tuple([(c.id, c.side, c.sheet) for c in creatures])
        # Comparing with the last key is much quicker than hashing every sheet.
        if (last := self._last_valuation) is None or last[0] != key:
            last = self._last_valuation = key, self._valuation(*key)
        return last[1]

    def damage(self, battle: Battle, actor: Creature, action: Action, target: Creature) -> float:
        """The damage to expect between the two, both fresh and alone on open ground."""
        matchups = self.matchups(battle.rules)
        loadout = matchups.loadout(actor.sheet, actor.gear)
        return matchups.exact_damage(loadout, action, matchups.starting_loadout(target.sheet))
