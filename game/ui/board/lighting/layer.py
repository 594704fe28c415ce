"""Lays the light map over the art. It is kept in chunks, and those in tiles at the size of the screen."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame
from cachetools import LRUCache
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.board.board import Board
from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.vision.lighting import lights_of
from game.rules.vision.sight import lookouts
from game.ui.board.camera import Camera
from game.ui.board.lighting.light_map import ChunkInputs, LightMap, chunk_inputs, gain_of, light_map
from game.ui.board.lighting.pools import pools
from game.ui.board.lighting.scene import LightScene, Viewer
from game.ui.board.lighting.walls import DrawnWalls, Walls
from game.ui.scenery.surface_cache import SurfaceCache
from game.ui.toolkit import theme

_CHUNK_SAMPLES = 128
_TILE_PIXELS = 320
_TILE_BYTES = 32_000_000


class _Look(NamedTuple):
    """What drawing a tile may skip."""

    hidden: bool
    plain: bool
    """It leaves the art as it is."""
    has_grey: bool
    contents: bytes
    """Its samples, so that a tile that a step leaves as it was is not stretched again."""


class _Chunk:
    def __init__(self, inputs: ChunkInputs) -> None:
        self.light_map = light_map(inputs)
        self.look = lru_cache(None)(partial(_look, self.light_map, inputs.detail))


class LightLayer:
    def __init__(self, drawn_walls: DrawnWalls, baked: bool) -> None:
        """`baked`: the art already shows the map's darkness and its lights."""
        self._drawn_walls, self._baked = drawn_walls, baked
        self._walls: tuple[Board, Walls] | None = None
        self._scene: tuple[object, LightScene] | None = None
        self._in_scene: dict[tuple[Square, int], _Chunk | None] = {}
        self._last_frame = (0, 0), 0, 0
        """Its camera's origin, the side of its squares, and its detail."""
        self._anchor: Square = (0, 0)
        """A corner of the grid of chunks and tiles."""
        self._party_squares: list[Square] = []
        self._half_done: tuple[Square, int] | None = None
        self._chunks: LRUCache[ChunkInputs, _Chunk] = LRUCache(96)
        self._tiles = SurfaceCache(_TILE_BYTES)

    def draw(self, target: Surface, camera: Camera, battle: Battle, viewer: Viewer) -> None:
        if battle.lighting == "day" and (viewer is Viewer.GM or not (battle.fog and battle.explored)):
            return
        scene, side, showing = self._scene_of(battle, viewer), camera.square, camera.visible_squares()
        detail = wanted = 8 if side >= 36 else 4 if side >= 14 else 2
        origin, last_side, last_detail = self._last_frame
        if 0 < abs(side - last_side) < side / 4:
            # While the zoom moves, the chunks at hand serve until those of the new detail are ready.
            detail = min(wanted, last_detail, key=lambda each: len(self._missing(showing, each)))
        if (party_squares := [watcher.at for watcher in lookouts(battle)]) != self._party_squares:
            self._party_squares = party_squares
            self._align_chunks(showing, _CHUNK_SAMPLES // detail)
        ready = len(self._in_scene)
        self._draw_tiles(target, camera, scene, detail)
        if len(self._in_scene) == ready and camera.origin != origin:
            ahead = showing.inflate([_CHUNK_SAMPLES // detail // 2] * 2) if detail == wanted else showing
            self._work_ahead(scene, ahead.clip((0, 0), camera.size), wanted)
        self._last_frame = camera.origin, side, detail

    def in_sight(self, battle: Battle) -> Callable[[Square], bool]:
        """Whether the players see a square, by their view of a battle."""
        seen = self._scene_of(battle, Viewer.PLAYERS).seen
        return lambda square: square in battle.board and bool(seen[square[1], square[0]])

    def _align_chunks(self, showing: Rect, span: int) -> None:
        """A step outdates nearly every chunk in view, so the grid moves to where the fewest cover it."""
        anchor = min(self._anchor, showing.topleft, key=lambda at: len([*_corners(showing, span, at)]))
        if anchor != self._anchor:
            self._anchor, self._in_scene = anchor, {}

    def _draw_tiles(self, target: Surface, camera: Camera, scene: LightScene, detail: int) -> None:
        side, span = camera.square, _CHUNK_SAMPLES // detail
        step = min(span, 2 ** max(0, (_TILE_PIXELS // side).bit_length() - 1))
        board = Rect(camera.origin, camera.size * side).clip(target.get_clip())
        for x, y in _corners(camera.visible_squares(), step, self._anchor):
            box = camera.rect((x, y), step)
            if not (shown := box.clip(board)):
                continue
            across, down = (x - self._anchor[0]) % span, (y - self._anchor[1]) % span
            chunk, place = self._chunk(scene, (x - across, y - down), detail), (across, down, step)
            if chunk is None or (look := chunk.look(*place)).hidden:
                target.fill(theme.NIGHT, shown)
                continue
            area, tile = shown.move(-box.x, -box.y), partial(self._tile, chunk, place, detail, side)
            if look.has_grey:
                grey = pygame.transform.grayscale(target.subsurface(shown))
                grey.blit(tile(True), (0, 0), area, pygame.BLEND_RGB_MULT)
            if not look.plain:
                target.blit(tile(False), shown, area, pygame.BLEND_RGB_MULT)
            if gain_of(scene.battle.lighting) > 1:
                target.blit(target.subsurface(shown).copy(), shown, None, pygame.BLEND_RGB_ADD)
            if look.has_grey:
                target.blit(grey, shown, None, pygame.BLEND_RGB_ADD)
            if scene.fogged and not look.plain:
                target.fill(theme.NIGHT, shown, pygame.BLEND_RGB_MAX)

    def _missing(self, squares: Rect, detail: int) -> list[Square]:
        corners = _corners(squares, _CHUNK_SAMPLES // detail, self._anchor)
        return [at for at in corners if (at, detail) not in self._in_scene]

    def _work_ahead(self, scene: LightScene, squares: Rect, detail: int) -> None:
        """While the camera moves, a frame with time to spare does half of a chunk that is about to show."""
        for corner in self._missing(squares, detail)[:1]:
            if self._half_done == (corner, detail):
                self._chunk(scene, corner, detail)
            elif inputs := _inputs(scene, corner, detail):
                pools(inputs.lamps, inputs.squares, detail)  # Each lamp's pool is kept.
            self._half_done = corner, detail

    def _scene_of(self, battle: Battle, viewer: Viewer) -> LightScene:
        watchers = [(c.at, c.size, c.sheet, c.conditions) for c in lookouts(battle)]
        lights = (
            battle.lights,
            battle.glimpsed,
            battle.zones,
            [*lights_of(battle.creatures.values(), battle.ground_items)],
        )
        key = viewer, battle.board, battle.fog, battle.explored, battle.lighting, lights, watchers
        if self._scene is None or self._scene[0] != key:
            if self._walls is None or self._walls[0] is not battle.board:
                self._walls = battle.board, self._drawn_walls.walls_of(battle.board)
            # A copy, since chunks are worked out as they come into view, while the battle goes on.
            self._scene = key, LightScene(battle.copy(), self._walls[1], viewer, self._baked)
            self._in_scene = {}
        return self._scene[1]

    def _chunk(self, scene: LightScene, corner: Square, detail: int) -> _Chunk | None:
        if (corner, detail) not in self._in_scene:
            chunk = None
            if inputs := _inputs(scene, corner, detail):
                chunk = self._chunks[inputs] = self._chunks.get(inputs) or _Chunk(inputs)
            self._in_scene[corner, detail] = chunk
        return self._in_scene[corner, detail]

    def _tile(
        self, chunk: _Chunk, place: tuple[int, int, int], detail: int, side: int, grey: bool
    ) -> Surface:
        make = partial(_stretched, chunk.light_map, place, detail, side, grey)
        return self._tiles.fetch((chunk.look(*place).contents, detail, side, grey), make)


def _inputs(scene: LightScene, corner: Square, detail: int) -> ChunkInputs | None:
    """None if the players know nothing of that chunk."""
    squares = Rect(corner, [_CHUNK_SAMPLES // detail] * 2)
    near = squares.inflate(2, 2).clip((0, 0), scene.explored.shape[::-1])
    if scene.fogged and not scene.explored[near.top : near.bottom, near.left : near.right].any():
        return None
    return chunk_inputs(scene, squares, detail)


def _corners(squares: Rect, step: int, anchor: Square) -> Iterator[Square]:
    left, top = (side - (side - start) % step for side, start in zip(squares.topleft, anchor, strict=True))
    return product(range(left, squares.right, step), range(top, squares.bottom, step))


def _part(samples: NDArray[np.uint8], detail: int, x: int, y: int, step: int) -> NDArray[np.uint8]:
    return samples[:, y * detail : (y + step) * detail + 1, x * detail : (x + step) * detail + 1]


def _look(light: LightMap, detail: int, x: int, y: int, step: int) -> _Look:
    hidden = light.hidden[y : y + step, x : x + step]
    tint, *grey = (_part(each, detail, x, y, step) for each in (light.tint, light.grey) if each is not None)
    plain, has_grey = not hidden.any() and tint.min() == 255, any(each.any() for each in grey)
    contents = b"".join(each.tobytes() for each in (hidden, tint, *grey))
    return _Look(bool(hidden.all()), bool(plain), has_grey, contents)


def _stretched(light: LightMap, place: tuple[int, int, int], detail: int, side: int, grey: bool) -> Surface:
    x, y, step = place
    samples = _part(light.grey if grey and light.grey is not None else light.tint, detail, *place)
    small = Surface(samples.shape[1:], depth=32)
    pygame.surfarray.blit_array(small, np.broadcast_to(samples.T, (*small.size, 3)))
    # `smoothscale` puts the first and last samples on the tile's very sides, so tiles join.
    tile = pygame.transform.smoothscale(small, (step * side, step * side))
    for row, hidden in enumerate(light.hidden[y : y + step, x : x + step]):
        for run in re.finditer(b"\1+", hidden.tobytes()):
            tile.fill(0, (run.start() * side, row * side, len(run[0]) * side, side))
    return tile
