"""What the light map is made from: the squares known and seen, the lights, and whose eyes look."""

from enum import Enum, auto
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

import numpy as np
from pygame import Rect

from game.board.bitboard import Bitboard
from game.board.light import Light, Pool, grid_of
from game.board.terrain import Passage
from game.rules.battle import Battle
from game.rules.vision.lighting import obscured, pools_on
from game.rules.vision.senses import senses_of
from game.rules.vision.sight import field_of_view, lines_of_sight, lookouts, sight_span
from game.ui.board.lighting.shadow_map import Mask, ShadowMap, shadow_map
from game.ui.board.lighting.walls import Walls


class Viewer(Enum):
    PLAYERS = auto()
    GM = auto()
    GM_IN_PLAY = auto()
    """The GM, with what the party has yet to find a little darker."""


class Eye(NamedTuple):
    shadows: ShadowMap
    darkvision: int
    """Or any other sense that needs no light."""


class CastLight(NamedTuple):
    """A light, with the shadows that it casts."""

    light: Light
    shadows: ShadowMap
    reach: float
    """How far it is drawn."""
    low_light: bool


class LightScene:
    def __init__(self, battle: Battle, walls: Walls, viewer: Viewer, baked: bool) -> None:
        """Players must be given their own view of the battle."""
        self.battle, self.viewer, self.baked = battle, viewer, baked
        board, grid = battle.board, grid_of(battle.board)
        self.fogged = battle.fog and viewer is Viewer.PLAYERS
        self.opaque = self._mask(board.blockers(Passage.SIGHT).squares)
        everywhere = np.ones_like(self.opaque)
        shows_explored = battle.fog and battle.explored and viewer is not Viewer.GM
        self.explored = self._mask(battle.explored) if shows_explored else everywhere
        watchers = lookouts(battle) if self.fogged else []
        self._fields = [(watcher, field_of_view(battle, watcher).seen) for watcher in watchers]
        self._seen = reduce(or_, (seen for _, seen in self._fields), 0) if self.fogged else grid.whole
        self.obscured = bool(battle.zones and obscured(battle))
        """Whether fog or magical darkness stops sight anywhere."""
        if self.obscured and self.fogged:
            # One sees the cloud itself, if not what is in it.
            lines = reduce(or_, (lines_of_sight(battle, watcher) for watcher in watchers), 0)
            self._seen |= lines & grid.bitboard(obscured(battle))
        self.seen = self._mask(grid.layer(self._seen)) & self.explored if self.fogged else everywhere
        # A wall that the party has not found still holds the light back, but casts no shadow.
        self.walls, self.found = walls, walls.beside(self.explored if self.fogged else everywhere)
        self._casters = walls.lines[self.found]
        self._low_light = any(senses_of(watcher).low_light for watcher in watchers)
        self.sight = sight_span(battle).far
        self._lamps: dict[Light, CastLight] = {}

    def eyes_on(self, squares: Rect) -> tuple[Eye, ...]:
        wanted = self._bitboard(squares)
        return tuple(eye for seen, eye in self._eyes if seen & wanted)

    def lamps_on(self, squares: Rect) -> tuple[CastLight, ...]:
        """Only lights that fall on a square in sight, so that no other changes a pixel."""
        wanted = self._bitboard(squares) & self._seen
        pools = (pool for pool in self._pools if wanted & (pool.faint if self._low_light else pool.dim))
        return tuple(self._lamp(pool.light) for pool in pools)

    @cached_property
    def _pools(self) -> list[Pool]:
        """Sorted, since their order in the battle depends on what is kept from the players."""
        return [] if self.battle.lighting == "day" else sorted(pools_on(self.battle, self._seen))

    @cached_property
    def _eyes(self) -> list[tuple[Bitboard, Eye]]:
        eyes = []
        for watcher, seen in self._fields:
            senses, (x, y), far = senses_of(watcher), watcher.at, watcher.size - 1
            radius = max(0 if senses.blind else senses.darkvision, senses.blindsight)
            reach = max(abs(side - watcher.at[n % 2]) for n, side in enumerate(self._bounds(seen))) + 2
            for across, down in sorted({(0, 0), (far, 0), (0, far), (far, far)}):
                shadows = shadow_map(x + across + 0.5, y + down + 0.5, self._casters, reach)
                eyes.append((seen, Eye(shadows, radius)))
        return eyes

    def _lamp(self, light: Light) -> CastLight:
        if light not in self._lamps:
            reach = light.radius * (4 if self._low_light else 2) + light.size / 2 + 1
            x, y = (corner + light.size / 2 for corner in light.at)
            self._lamps[light] = CastLight(
                light, shadow_map(x, y, self._casters, reach), reach, self._low_light
            )
        return self._lamps[light]

    def _bounds(self, squares: Bitboard) -> tuple[int, int, int, int]:
        return grid_of(self.battle.board).bounds(squares or 1)

    def _bitboard(self, squares: Rect) -> Bitboard:
        return grid_of(self.battle.board).rectangle(*squares.topleft, *squares.bottomright)

    def _mask(self, layer: bytes) -> Mask:
        return np.frombuffer(layer, np.bool_).reshape(self.battle.board.height, self.battle.board.width)
