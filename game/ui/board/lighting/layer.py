"""Lays the light map over the art. It is kept in chunks, and those in tiles at the size of the screen."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import count, product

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
from game.ui.board.lighting.scene import Scene, Viewer
from game.ui.board.lighting.walls import DrawnWalls, Walls
from game.ui.scenery.surface_cache import SurfaceCache
from game.ui.toolkit import theme

_CHUNK_SAMPLES = 128
_TILE_PIXELS = 320
_TILE_BYTES = 32_000_000


class _Chunk:
    def __init__(self, number: int, inputs: ChunkInputs) -> None:
        self.number, self.light_map = number, light_map(inputs)
        self.look = lru_cache(None)(partial(_look, self.light_map, inputs.detail))


class LightLayer:
    def __init__(self, drawn_walls: DrawnWalls, baked: bool) -> None:
        """`baked`: the art already shows the map's darkness and its lights."""
        self._drawn_walls, self._baked = drawn_walls, baked
        self._walls: tuple[Board, Walls] | None = None
        self._scene: tuple[object, Scene] | None = None
        self._in_scene: dict[tuple[int, int, int], _Chunk | None] = {}
        self._origin = (0, 0)
        self._chunks: LRUCache[ChunkInputs, _Chunk] = LRUCache(96)
        self._tiles, self._numbers = SurfaceCache(_TILE_BYTES), count()

    def draw(self, target: Surface, camera: Camera, battle: Battle, viewer: Viewer) -> None:
        if battle.lighting == "day" and (viewer is Viewer.GM or not (battle.fog and battle.explored)):
            return
        scene, side = self._scene_of(battle, viewer), camera.square
        detail = 8 if side >= 36 else 4 if side >= 14 else 2
        span, showing = _CHUNK_SAMPLES // detail, camera.visible_squares()
        step = min(span, 2 ** max(0, (_TILE_PIXELS // side).bit_length() - 1))
        ready = len(self._in_scene)
        board = Rect(camera.origin, camera.size * side).clip(target.get_clip())
        for x, y in _corners(showing, step):
            box = camera.rect((x, y), step)
            if not (shown := box.clip(board)):
                continue
            chunk = self._chunk(scene, Rect(x - x % span, y - y % span, span, span), detail)
            place = x % span, y % span, step
            hidden, plain, has_grey = chunk.look(*place) if chunk else (True, False, False)
            if hidden or not chunk:
                target.fill(theme.NIGHT, shown)
                continue
            area, tile = shown.move(-box.x, -box.y), partial(self._tile, chunk, place, detail, side)
            if has_grey:
                grey = pygame.transform.grayscale(target.subsurface(shown))
                grey.blit(tile(True), (0, 0), area, pygame.BLEND_RGB_MULT)
            if not plain:
                target.blit(tile(False), shown, area, pygame.BLEND_RGB_MULT)
            if gain_of(battle.lighting) > 1:
                target.blit(target.subsurface(shown).copy(), shown, None, pygame.BLEND_RGB_ADD)
            if has_grey:
                target.blit(grey, shown, None, pygame.BLEND_RGB_ADD)
            if scene.fogged and not plain:
                target.fill(theme.NIGHT, shown, pygame.BLEND_RGB_MAX)
        if len(self._in_scene) == ready and camera.origin != self._origin:
            # While the camera pans, a frame with time to spare works out one chunk that is about to show.
            ahead = _corners(showing.inflate(span // 2, span // 2).clip((0, 0), camera.size), span)
            if corner := next((at for at in ahead if (*at, detail) not in self._in_scene), None):
                self._chunk(scene, Rect(corner, (span, span)), detail)
        self._origin = camera.origin

    def in_sight(self, battle: Battle) -> Callable[[Square], bool]:
        """Whether the players see a square, by their view of a battle."""
        seen = self._scene_of(battle, Viewer.PLAYERS).seen
        return lambda square: square in battle.board and bool(seen[square[1], square[0]])

    def _scene_of(self, battle: Battle, viewer: Viewer) -> Scene:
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
            self._scene = key, Scene(battle.copy(), self._walls[1], viewer, self._baked)
            self._in_scene = {}
        return self._scene[1]

    def _chunk(self, scene: Scene, squares: Rect, detail: int) -> _Chunk | None:
        """None if the players know nothing of it."""
        if (place := (squares.x, squares.y, detail)) not in self._in_scene:
            near = squares.inflate(4, 4).clip((0, 0), scene.explored.shape[::-1])
            chunk = None
            if not scene.fogged or scene.explored[near.top : near.bottom, near.left : near.right].any():
                inputs = chunk_inputs(scene, squares, detail)
                chunk = self._chunks[inputs] = self._chunks.get(inputs) or _Chunk(next(self._numbers), inputs)
            self._in_scene[place] = chunk
        return self._in_scene[place]

    def _tile(
        self, chunk: _Chunk, place: tuple[int, int, int], detail: int, side: int, grey: bool
    ) -> Surface:
        make = partial(_stretched, chunk.light_map, place, detail, side, grey)
        return self._tiles.fetch((chunk.number, place, side, grey), make)


def _corners(squares: Rect, step: int) -> Iterator[Square]:
    columns = range(squares.left - squares.left % step, squares.right, step)
    return product(columns, range(squares.top - squares.top % step, squares.bottom, step))


def _part(samples: NDArray[np.uint8], detail: int, x: int, y: int, step: int) -> NDArray[np.uint8]:
    return samples[:, y * detail : (y + step) * detail + 1, x * detail : (x + step) * detail + 1]


def _look(light: LightMap, detail: int, x: int, y: int, step: int) -> tuple[bool, bool, bool]:
    """Whether a tile is all hidden, whether it leaves the art as it is, and whether it has any grey."""
    hidden = light.hidden[y : y + step, x : x + step]
    plain = not hidden.any() and _part(light.tint, detail, x, y, step).min() == 255
    has_grey = light.grey is not None and _part(light.grey, detail, x, y, step).any()
    return bool(hidden.all()), bool(plain), bool(has_grey)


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
