"""Reads a map's lighting, and its lights: the class `light`, and whatever has a `light` property."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import compress, islice
from typing import NamedTuple, cast, get_args

from PIL import ImageColor

from game.board.board import Board
from game.board.light import FLAME, LARGEST_RADIUS, MOST_LIGHTS, TORCH_RADIUS, Light, LightColour, Lighting
from game.board.squares import DIRECTIONS, Square, shifted
from game.board.terrain import Passage
from game.content.forms.vocabulary import match_word, unknown_word
from game.content.maps.classes.classifier import Feature
from game.content.maps.classes.definitions import MapClass
from game.content.maps.classes.properties import PropertyReader
from game.content.maps.classes.scan import ScannedMap
from game.content.maps.geometry import (
    Point,
    Segment,
    ShapeType,
    segments_by_square,
    segments_cross,
    square_at,
)
from game.content.maps.tiled.parsed import ObjectLayer
from game.rules.errors import FieldError
from game.rules.notation.distances import in_squares
from game.rules.notation.lights import LAMP_RADIUS
from game.text import say


class _Drawn(NamedTuple):
    feature: Feature
    layer: str
    middle: Point
    radius: float = TORCH_RADIUS
    """Unless a property gives another."""


def read_lighting(properties: PropertyReader) -> Lighting | None:
    if not (typed := properties.text("lighting")):
        return None
    if (word := match_word(typed, get_args(Lighting))) is None:
        cause = unknown_word("form.unknown_value", typed, get_args(Lighting))
        properties.reader.error(say("map.light.lighting", cause=cause))
    return cast(Lighting | None, word)


def read_lights(scanned: ScannedMap, board: Board, baked: bool) -> tuple[Light, ...]:
    reader, lights = scanned.builder.reader, []
    on_board = (each for each in _drawn_lights(scanned) if square_at(each.middle) in board)
    if len(drawn := list(islice(on_board, MOST_LIGHTS + 1))) > MOST_LIGHTS:
        reader.error(say("light.too_many", limit=MOST_LIGHTS))
        return ()
    walls_by_square = segments_by_square(
        scanned.builder.wall_lines if drawn else (), board.width, board.height
    )
    for feature, layer, (x, y), radius in drawn:
        values = PropertyReader(reader, feature.properties, layer, square_at((x, y)))
        if feature.map_class is MapClass.LIGHT:
            values.warn_of_typos(("radius", "colour", "lit"))
        if radius := _radius(values, radius):
            at = _square_lit_first(board, walls_by_square, (x, y))
            across, down = (min(0.5, max(-0.5, gap - 0.5)) for gap in (x - at[0], y - at[1]))
            lit = values.get("lit") is None or values.flag("lit")
            lights.append(
                Light(
                    at, radius, _colour(values), lit, offset=(round(across, 2), round(down, 2)), baked=baked
                )
            )
    return tuple(lights)


def _drawn_lights(scanned: ScannedMap) -> Iterator[_Drawn]:
    width = scanned.builder.grid.width
    for layer, features in scanned.tiles.items():
        across, down = scanned.shift(layer)
        if shining := {gid for gid, feature in features.items() if feature.shines}:
            for index in compress(range(len(layer.gids)), map(shining.__contains__, layer.gids)):
                middle = index % width + across + 0.5, index // width + down + 0.5
                yield _Drawn(features[layer.gids[index]], layer.info.name, middle)
    for each in scanned.parsed.layers:
        for obj in each.objects if isinstance(each, ObjectLayer) else ():
            if (feature := scanned.objects.get(obj)) and feature.shines:
                shape = scanned.in_squares(obj.shape)
                left, top, right, bottom = shape.bounds
                # A circle larger than a square shows how far the bright light goes.
                across_it = max(right - left, bottom - top) if shape.type is ShapeType.ROUND else 0
                radius = round(across_it / 2, 1) if across_it > 1.5 else TORCH_RADIUS
                yield _Drawn(feature, each.info.name, shape.middle, radius)


def _radius(values: PropertyReader, usual: float) -> float:
    """0, once reported, if it is wrong. Tiled gives a number that nobody has filled in the value 0."""
    word = "light" if values.get("light") else "radius"
    written = values.get(word)
    if written is True or not written:
        written = usual
    elif lamp := match_word(str(written), LAMP_RADIUS):
        written = LAMP_RADIUS[lamp]
    with suppress(ValueError, FieldError):
        radius = float(str(in_squares(written)).replace(",", "."))
        if 0 <= radius <= LARGEST_RADIUS:
            return radius
    # Other games' tilesets have a `light` property too, which must not keep a map from opening.
    report = values.reader.warn if word == "light" else values.reader.error
    cause = say("map.light.radius", name=word, value=str(written)[:40], most=LARGEST_RADIUS)
    report(cause, values.layer, values.square)
    return 0


def _colour(values: PropertyReader) -> LightColour:
    if not (written := values.text("colour")):
        return FLAME
    try:
        # Tiled writes the opacity first.
        red, green, blue = ImageColor.getrgb(re.sub(r"^#..(?=.{6}$)", "#", written))[:3]
    except ValueError:
        values.reader.warn(say("map.light.colour", value=written[:40]), values.layer, values.square)
        return FLAME
    return min(red, 255), min(green, 255), min(blue, 255)


def _square_lit_first(board: Board, walls_by_square: Mapping[Square, list[Segment]], point: Point) -> Square:
    """A lamp set in a wall, or by one that cuts its square, shines from the nearest square on its side."""
    own = square_at(point)

    def centre(square: Square) -> Point:
        return square[0] + 0.5, square[1] + 0.5

    # Of squares that are equally near, the southern one: art shows a wall's south face.
    around = sorted(
        (shifted(own, way) for way in DIRECTIONS), key=lambda at: (math.dist(centre(at), point), -at[1])
    )
    walls = [wall for square in (own, *around) for wall in walls_by_square.get(square, ())]
    for square in (own, *around):
        if board.terrain(square) not in Passage.SIGHT.value and not any(
            segments_cross((point, centre(square)), wall) for wall in walls
        ):
            return square
    return own
