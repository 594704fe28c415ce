"""The light map of one chunk of the board: what the art's colours are multiplied by, sample by sample."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.board.light import Lighting
from game.ui.board.lighting.samples import Samples, blurred, ramp
from game.ui.board.lighting.scene import Eye, Lamp, Scene, Viewer
from game.ui.board.lighting.shadow_map import Floats, Mask

MARGIN = 2
"""Squares worked out round a chunk, so that it meets its neighbours without a seam."""


def _colour(red: float, green: float, blue: float) -> Floats:
    return np.array([red, green, blue], np.float32).reshape(3, 1, 1)


_WHITE, _BLACK = _colour(1, 1, 1), _colour(0, 0, 0)
_DUSK = _colour(0.6, 0.58, 0.74)
_AMBIENT = {"day": _WHITE, "dusk": _DUSK, "dark": _BLACK}
_AMBIENT_WITHOUT_FOG = {"day": _WHITE, "dusk": _colour(0.7, 0.68, 0.82), "dark": _colour(0.5, 0.54, 0.7)}
"""Where nothing is kept from whoever looks, the dark must still be legible."""
_REMEMBERED = {
    "day": _colour(0.48, 0.5, 0.6),
    "dusk": _colour(0.29, 0.31, 0.42),
    "dark": _colour(0.2, 0.23, 0.33),
}
_UNEXPLORED = {"day": 0.6, "dusk": 0.72, "dark": 0.8}
_GREY = 0.62
"""How bright darkvision is."""


class ChunkInputs(NamedTuple):
    """All that a chunk's light map depends on, so that a step redraws only the chunks that it changes."""

    squares: tuple[int, int, int, int]
    """With its margin."""
    board: tuple[int, int]
    detail: int
    lighting: Lighting
    fogged: bool
    marks_unexplored: bool
    baked: bool
    low_light: bool
    sight: int
    masks: bytes
    """Opaque, explored and seen, square by square."""
    lines: bytes
    found: bytes
    cut: bool
    eyes: tuple[Eye, ...]
    lamps: tuple[Lamp, ...]


class LightMap(NamedTuple):
    tint: NDArray[np.uint8]
    """Red, green and blue, by row and column."""
    grey: NDArray[np.uint8] | None
    """The same for a grey copy of the art, which is added."""
    hidden: Mask
    """The squares of which nothing may show."""


def chunk_inputs(scene: Scene, chunk: Rect, detail: int) -> ChunkInputs:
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
        scene.low_light,
        scene.sight,
        masks.tobytes(),
        lines[near].tobytes(),
        scene.found[near].tobytes(),
        bool(as_drawn[near].any()),
        scene.eyes_on(squares),
        scene.lamps_on(squares),
    )


def light_map(inputs: ChunkInputs) -> LightMap:
    (left, top, width, height), detail = inputs.squares, inputs.detail
    opaque, explored, seen = np.frombuffer(inputs.masks, np.bool_).reshape(3, height, width)
    inner = np.s_[..., MARGIN * detail : -MARGIN * detail, MARGIN * detail : -MARGIN * detail]
    inner_squares = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]
    lines = np.frombuffer(inputs.lines, np.float32).reshape(-1, 4) - np.float32([left, top, left, top])
    xs = (left + np.arange(width * detail + 1) / detail).astype(np.float32)
    ys = (top + np.arange(height * detail + 1) / detail).astype(np.float32)[:, None]
    on_board = (xs >= 0) & (xs <= inputs.board[0]) & (ys >= 0) & (ys <= inputs.board[1])
    samples = Samples(opaque, on_board, lines, inputs.cut, detail)

    known = samples.of_squares(explored)
    tint, added = _lit(inputs, xs, ys)
    if inputs.fogged:
        in_sight, darkvision = _in_sight(inputs, xs, ys)
        in_sight *= samples.spread(samples.of_squares(seen), 0.4)
        remembered = _remembered(samples, known) * _REMEMBERED["day" if inputs.baked else inputs.lighting]
        tint, added = tint * in_sight, added * in_sight if added.any() else added
        if inputs.lighting == "dark" and darkvision.any():
            grey = darkvision * in_sight * ramp(tint.max(axis=0), 0.75, 0.1)
            remembered *= 1 - grey
            added = added + grey * (_WHITE if inputs.baked else _WHITE * _GREY)
        tint = np.maximum(tint, remembered)
    elif inputs.marks_unexplored and not explored.all():
        level = _UNEXPLORED[inputs.lighting]
        tint = tint * (level + (1 - level) * _remembered(samples, known))

    faces = ~samples.floor
    if inputs.fogged:
        faces &= known | samples.traced(lines[np.frombuffer(inputs.found, np.bool_)])
    shown = _finished(samples, tint, faces)
    if not inputs.fogged:
        # The depths of the rock, which no light reaches, are part of the picture too.
        depths = _ambient(inputs) * 255 * (_UNEXPLORED[inputs.lighting] if inputs.marks_unexplored else 1)
        marked = inputs.marks_unexplored and not explored.all()
        shown = np.maximum(shown, (depths if marked else _ambient(inputs) * 255).astype(np.uint8))
    off_the_walls = (shown.any(axis=0) & ~samples.thin)[:-1, :-1].reshape(height, detail, width, detail)
    hidden = ~(explored | off_the_walls[:, 1:, :, 1:].any(axis=(1, 3))) & inputs.fogged
    grey_copy = _finished(samples, added, faces)[inner] if added.any() else None
    return LightMap(shown[inner], grey_copy, hidden[inner_squares])


def _ambient(inputs: ChunkInputs) -> Floats:
    if inputs.baked and not (inputs.fogged and inputs.lighting == "dark"):
        return _WHITE
    return (_AMBIENT if inputs.fogged else _AMBIENT_WITHOUT_FOG)[inputs.lighting]


def _lit(inputs: ChunkInputs, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """The light on each sample, and what must be added to a picture that has its darkness painted in."""
    ambient = _ambient(inputs)
    if not inputs.lamps:
        return ambient, _BLACK
    strength, colour = _pools(inputs.lamps, inputs.low_light, xs, ys)
    if not inputs.baked:
        # A flame is pale where it is bright, and takes its full colour where it is dim.
        colour += (1 - colour) * (strength * strength * 0.42)
        return colour * strength + ambient * (1 - strength) ** 2 * (1 + strength), _BLACK
    unpainted = tuple(lamp for lamp in inputs.lamps if not lamp.light.baked)
    added, colour = _pools(unpainted, inputs.low_light, xs, ys)
    return np.maximum(ambient, ramp(strength, 0, 0.35)), colour * added


def _pools(lamps: tuple[Lamp, ...], low_light: bool, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """The strength of these lights together, from 0 to 1, and their mean colour."""
    strongest = np.zeros((len(ys), len(xs)), np.float32)
    summed, colours = strongest + 1e-6, np.zeros((3, *strongest.shape), np.float32)
    for light, shadows, reach in lamps:
        columns = slice(*np.searchsorted(xs, (shadows.x - reach, shadows.x + reach)))
        rows = slice(*np.searchsorted(ys[:, 0], (shadows.y - reach, shadows.y + reach)))
        across, down = xs[columns] - (shadows.x + light.offset[0]), ys[rows] - (shadows.y + light.offset[1])
        distances = np.sqrt(across * across + down * down) - (light.size - 1) / 2
        strength = _falloff(distances, light.radius, low_light) * shadows.reaches(xs[columns], ys[rows])
        np.maximum(strongest[rows, columns], strength, out=strongest[rows, columns])
        summed[rows, columns] += strength
        colours[:, rows, columns] += strength * (_colour(*light.colour) / max(*light.colour, 1))
    # By the rules two dim lights make no bright one, so a second adds only a little.
    return np.minimum(strongest + (summed - strongest).clip(0, 1) * 0.12, 1), colours / summed


def _falloff(distances: Floats, radius: float, low_light: bool) -> Floats:
    """Bright, then a soft step down to dim where the rules have it, then another to nothing."""
    stops = [
        (0, 1),
        (radius * 0.7, 0.93),
        (radius + 0.2, 0.84),
        (radius + 0.9, 0.62),
        (2 * radius + 0.45, 0.42),
    ]
    if low_light:
        stops += [(2 * radius + 1.2, 0.36), (4 * radius + 0.5, 0.33)]
    stops.append((stops[-1][0] + 0.8, 0))
    steps = np.arange(0, stops[-1][0] + 0.1, 1 / 16)
    curve = np.interp(steps, *zip(*sorted(stops), strict=True)).astype(np.float32)
    return curve.take((distances * 16).astype(np.intp), mode="clip")


def _in_sight(inputs: ChunkInputs, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """How far each sample is in someone's line of sight, and within someone's darkvision."""
    in_sight, darkvision = np.zeros((2, len(ys), len(xs)), np.float32)
    for shadows, radius in inputs.eyes:
        across, down = xs - shadows.x, ys - shadows.y
        near = np.minimum(*(ramp(np.abs(way), inputs.sight + 0.9, inputs.sight) for way in (across, down)))
        np.maximum(in_sight, lines := shadows.reaches(xs, ys) * near, out=in_sight)
        if radius:
            within = ramp(np.sqrt(across * across + down * down), radius + 1.1, radius - 0.3)
            np.maximum(darkvision, lines * within, out=darkvision)
    return in_sight, darkvision


def _remembered(samples: Samples, known: Mask) -> Floats:
    """1 on explored floor. Where open ground goes on unexplored it fades, along a curve, not by squares."""
    near = samples.spread(known, 1)
    if not (beyond := near & ~known).any():
        return near.astype(np.float32)
    radius = max(1, samples.detail * 3 // 8)
    return ramp(blurred(blurred(beyond.astype(np.float32), radius), radius), 0.47, 0.08) * near


def _finished(samples: Samples, colours: Floats, faces: Mask) -> NDArray[np.uint8]:
    """Softened on the floor, carried into the faces of walls, and as bytes."""
    floor = samples.floor.astype(np.float32)
    softened = blurred(colours * floor, 1) * (floor * 255 / (blurred(floor, 1) + 1e-6)) + floor / 2
    return samples.into_walls(np.minimum(softened, 255).astype(np.uint8), faces)
