"""The light map of one chunk of the board: what the art's colours are multiplied by, sample by sample."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.board.light import Lighting
from game.ui.board.lighting.pools import pools
from game.ui.board.lighting.samples import Samples, SquareBox, box_sum, coordinates, ramp
from game.ui.board.lighting.scene import CastLight, Eye, LightScene, Viewer
from game.ui.board.lighting.shadow_map import Floats, Mask

MARGIN = 2
"""Squares worked out round a chunk, so that it meets its neighbours without a seam."""


def _colour(red: float, green: float, blue: float) -> Floats:
    return np.array([red, green, blue], np.float32).reshape(3, 1, 1)


_WHITE, _BLACK = _colour(1, 1, 1), _colour(0, 0, 0)
_DUSK = _colour(0.6, 0.58, 0.74)
_AMBIENT = {"day": _WHITE, "dusk": _DUSK, "dark": _BLACK}
_AMBIENT_WITHOUT_FOG = {"day": _WHITE, "dusk": _colour(0.7, 0.68, 0.82), "dark": _colour(0.54, 0.59, 0.78)}
"""Where nothing is kept from whoever looks, the dark must still be legible."""
_REMEMBERED = {
    "day": _colour(0.48, 0.5, 0.6),
    "dusk": _colour(0.32, 0.34, 0.46),
    "dark": _colour(0.29, 0.33, 0.47),
}
_UNEXPLORED = {"day": 0.6, "dusk": 0.72, "dark": 0.8}
_SLIVER = 0.4
"""How far the edge of a shadow may go into a square that is not seen: never as far as its middle."""
_BRIGHTEST = 1.3
_GREY = 0.72
"""How bright darkvision is."""


class ChunkInputs(NamedTuple):
    """All that a chunk's light map depends on, so that a step redraws only the chunks that it changes."""

    squares: SquareBox
    """With its margin."""
    board: tuple[int, int]
    detail: int
    lighting: Lighting
    fogged: bool
    marks_unexplored: bool
    baked: bool
    obscured: bool
    sight: int
    masks: bytes
    """Opaque, explored and seen, square by square."""
    lines: bytes
    found: bytes
    cut: bool
    eyes: tuple[Eye, ...]
    lamps: tuple[CastLight, ...]


class LightMap(NamedTuple):
    tint: NDArray[np.uint8]
    """Red, green and blue, by row and column."""
    grey: NDArray[np.uint8] | None
    """One channel, for a grey copy of the art that is added."""
    hidden: Mask
    """The squares of which nothing may show."""


def chunk_inputs(scene: LightScene, chunk: Rect, detail: int) -> ChunkInputs:
    squares, board = chunk.inflate(2 * MARGIN, 2 * MARGIN), scene.battle.board
    rows = np.arange(squares.top, squares.bottom).clip(0, board.height - 1)[:, None]
    columns = np.arange(squares.left, squares.right).clip(0, board.width - 1)
    masks = np.stack([mask[rows, columns] for mask in (scene.opaque, scene.explored, scene.seen)])
    lines, _, as_drawn = scene.walls
    xs, ys = lines[:, 0], lines[:, 1]
    near = (xs >= squares.left) & (xs <= squares.right) & (ys >= squares.top) & (ys <= squares.bottom)
    return ChunkInputs(
        (*squares.topleft, *squares.size),
        (board.width, board.height),
        detail,
        scene.battle.lighting,
        scene.fogged,
        scene.viewer is Viewer.GM_IN_PLAY,
        scene.baked,
        scene.obscured,
        scene.sight,
        masks.tobytes(),
        lines[near].tobytes(),
        scene.found[near].tobytes(),
        bool(as_drawn.any()),
        scene.eyes_on(squares),
        scene.lamps_on(squares),
    )


def light_map(inputs: ChunkInputs) -> LightMap:
    (left, top, width, height), margin = inputs.squares, MARGIN * inputs.detail
    opaque, explored, seen = np.frombuffer(inputs.masks, np.bool_).reshape(3, height, width)
    lines = np.frombuffer(inputs.lines, np.float32).reshape(-1, 4) - np.array([left, top] * 2, np.float32)
    xs, ys = coordinates(inputs.squares, inputs.detail)
    on_board = (xs >= 0) & (xs <= inputs.board[0]) & (ys >= 0) & (ys <= inputs.board[1])
    samples = Samples(opaque, on_board, lines, inputs.cut, inputs.detail)
    if inputs.fogged:
        found = samples.traced(lines[np.frombuffer(inputs.found, np.bool_)])
        tint, grey, hidden = _under_fog(inputs, samples, explored, seen, found)
    else:
        tint, grey, hidden = _without_fog(inputs, samples, explored), None, np.zeros_like(explored)
    inner = np.s_[:, margin:-margin, margin:-margin]
    grey = None if grey is None else grey[inner]
    return LightMap(tint[inner], grey, hidden[MARGIN:-MARGIN, MARGIN:-MARGIN])


def gain_of(lighting: Lighting) -> int:
    """What the art is multiplied by after the light map, so that a flame can be brighter than daylight."""
    return 1 if lighting == "day" else 2


def _without_fog(inputs: ChunkInputs, samples: Samples, explored: Mask) -> NDArray[np.uint8]:
    scale = 255 / gain_of(inputs.lighting)
    tint, unlit = _lit(inputs) * scale, _ambient(inputs) * scale
    if inputs.marks_unexplored and not explored.all():
        level, known = _UNEXPLORED[inputs.lighting], _rounded_off(samples, samples.of_squares(explored))
        tint, unlit = tint * (level + (1 - level) * known), unlit * level
    # The depths of the rock, which no light reaches, are part of the picture too.
    return np.maximum(samples.finished(tint, ~samples.floor), (unlit + 0.5).astype(np.uint8))


def _under_fog(inputs: ChunkInputs, samples: Samples, explored: Mask, seen: Mask, found: Mask) -> LightMap:
    """`found` are the samples on the thin walls that the party knows of."""
    known, looked_at = samples.of_squares(explored), samples.of_squares(seen)
    faces = ~samples.floor & (known | found)
    allowed = samples.spread(known, _SLIVER) | faces
    in_sight, darkvision = _in_sight(inputs)
    in_sight *= samples.spread(looked_at, _SLIVER)
    if inputs.obscured:
        # A cloud is no wall, so its shadow has only these squares for an outline.
        in_sight *= _rounded_off(samples, looked_at)
    tint, grey = _lit(inputs) * in_sight, None
    remembered = _rounded_off(samples, known) * _REMEMBERED["day" if inputs.baked else inputs.lighting]
    if inputs.lighting == "dark" and (darkvision := darkvision * in_sight).any():
        darkvision *= ramp(tint.max(axis=0), 0.95, 0.1)
        remembered *= 1 - darkvision
        grey = samples.finished(darkvision[None] * (255 if inputs.baked else 255 * _GREY), faces) * allowed
    scale = 255 / gain_of(inputs.lighting)
    shown = samples.finished(np.maximum(tint, remembered) * scale, faces) * allowed
    return LightMap(shown, grey, ~(explored | samples.squares_with(shown.any(axis=0) | (in_sight > 0))))


def _ambient(inputs: ChunkInputs) -> Floats:
    if inputs.baked and not (inputs.fogged and inputs.lighting == "dark"):
        return _WHITE
    return (_AMBIENT if inputs.fogged else _AMBIENT_WITHOUT_FOG)[inputs.lighting]


def _lit(inputs: ChunkInputs) -> Floats:
    """The colour of the light on each sample."""
    ambient = _ambient(inputs)
    if not inputs.lamps:
        return ambient
    strength, colour = pools(inputs.lamps, inputs.squares, inputs.detail)
    if inputs.baked:
        # What is lit shows as it was painted, and only lights that the picture lacks are added to it.
        unpainted = tuple(lamp for lamp in inputs.lamps if not lamp.light.baked)
        added, colour = pools(unpainted, inputs.squares, inputs.detail)
        lit: Floats = colour * added + np.maximum(ambient, ramp(strength, 0, 0.35))
    else:
        # A flame is pale where it is bright, and takes its full colour where it is dim.
        colour = colour + (1 - colour) * (strength * strength * 0.22)
        lit = colour * (strength * _BRIGHTEST) + ambient * (1 - strength) ** 2
    return lit


def _in_sight(inputs: ChunkInputs) -> tuple[Floats, Floats]:
    """How far each sample is in someone's line of sight, and within someone's darkvision."""
    xs, ys = coordinates(inputs.squares, inputs.detail)
    in_sight, darkvision = np.zeros((2, len(ys), len(xs)), np.float32)
    for eye in inputs.eyes:
        lines, within = _sight_of(eye, inputs.sight, inputs.squares, inputs.detail)
        np.maximum(in_sight, lines, out=in_sight)
        if within is not None:
            np.maximum(darkvision, within, out=darkvision)
    return in_sight, darkvision


@lru_cache(maxsize=64)
def _sight_of(eye: Eye, sight: int, squares: SquareBox, detail: int) -> tuple[Floats, Floats | None]:
    """It is kept, since a step moves only one of the party."""
    xs, ys = coordinates(squares, detail)
    across, down, radius = xs - eye.shadows.x, ys - eye.shadows.y, eye.darkvision
    lines = eye.shadows.reaches(xs, ys) * ramp(np.abs(across), sight + 0.9, sight)
    lines *= ramp(np.abs(down), sight + 0.9, sight)
    if not radius:
        return lines, None
    return lines, lines * ramp(np.sqrt(across * across + down * down), radius + 1.1, radius - 0.3)


def _rounded_off(samples: Samples, known: Mask) -> Floats:
    """1 on a mask's floor. Where open ground goes on past it, it fades along a curve and not by squares."""
    near = samples.spread(known, 1)
    if not (beyond := near & ~known).any():
        return near.astype(np.float32)
    radius = max(1, samples.detail * 3 // 8)
    share = box_sum(box_sum(beyond.astype(np.uint16), radius), radius) * np.float32((2 * radius + 1) ** -4)
    return ramp(share, 0.47, 0.08) * near
