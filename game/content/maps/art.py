"""Makes a drawing's `Scenery`: what Tiled shows, and what may be shown in play."""

from __future__ import annotations

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import compress

from game.board.board import Board
from game.board.squares import Square
from game.board.terrain import Terrain
from game.content.maps.drawing import Figure, FigureSheet, TileSheet
from game.content.maps.meanings.senses import Sense
from game.content.maps.meanings.survey import Survey
from game.content.maps.meanings.words import Meaning
from game.content.scenery import Layer, Layout, Scenery, StampLayer, TileLayer, write_grid

_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
_SEARCH = 6
"""How far, in squares, to look for a wall tile that can stand in for a secret door."""


def scenery_of(found: Survey, board: Board) -> Scenery:
    drawing = found.drawing
    shown = [layer for layer in drawing.layers if layer.sheet.visible and layer.sheet.opacity]
    stage = _Stage(found, board, shown)
    grids: dict[bytes, int] = {}
    numbers = defaultdict(int, {gid: tile.look + 1 for gid, tile in drawing.tiles.items()})

    def tile_layer(layer: TileSheet, gids: array[int]) -> Iterator[Layer]:
        if any(gids):
            grid = grids.setdefault(write_grid(map(numbers.__getitem__, gids)), len(grids))
            yield TileLayer(grid, layer.sheet.offset, layer.sheet.opacity, layer.sheet.tint)

    in_tiled: list[Layer] = []
    in_play: list[Layer] = []
    for layer in shown:
        if isinstance(layer, TileSheet):
            whole = list(tile_layer(layer, layer.gids))
            in_tiled += whole
            in_play += whole if stage.gids[layer] == layer.gids else tile_layer(layer, stage.gids[layer])
        else:
            in_tiled += _stamp_layer(layer, layer.figures)
            in_play += _stamp_layer(layer, stage.figures[layer])
    layout = Layout(
        squares=drawing.squares,
        tile=drawing.tile_size,
        canvas=drawing.canvas,
        looks=drawing.looks,
        in_tiled=tuple(in_tiled),
        in_play=tuple(in_play),
        leftward=drawing.render_order.startswith("left"),
        upward=drawing.render_order.endswith("up"),
        background=drawing.background,
        unpainted=stage.unpainted(),
    )
    return Scenery(layout, tuple(picture.data for picture in drawing.pictures), tuple(grids))


def _stamp_layer(layer: FigureSheet, figures: Iterable[Figure]) -> Iterator[Layer]:
    stamps = [figure.stamp for figure in figures if figure.stamp]
    if stamps:
        faded = (replace(stamp, opacity=stamp.opacity * layer.sheet.opacity) for stamp in stamps)
        yield StampLayer(tuple(faded), layer.sheet.tint)


def _is_secret(sense: Sense | None) -> bool:
    hidden = (Meaning.CREATURE, Meaning.TRAP, Meaning.START)
    return sense is not None and (sense.meaning in hidden or "secret" in sense.flags)


def _is_door(sense: Sense | None) -> bool:
    return sense is not None and sense.meaning is Meaning.DOOR


class _Stage:
    """The visible layers with the GM's secrets taken out, and the holes that this leaves mended."""

    def __init__(self, found: Survey, board: Board, shown: list[TileSheet | FigureSheet]) -> None:
        self._found, self._board, self._grid = found, board, found.plan.grid
        self.gids: dict[TileSheet, array[int]] = {}
        self.figures: dict[FigureSheet, list[Figure]] = {}
        self._pictured: set[Square] = set()
        """Squares under an image layer or a tile object."""
        self._all_pictured = False
        self._holes: list[tuple[TileSheet, Square]] = []
        for layer in shown:
            if isinstance(layer, TileSheet):
                self._add_tiles(layer)
            else:
                self._add_figures(layer)
        hidden_doors = {square for door in board.doors if door.secret for square in door.squares}
        holed = {square: layer for layer, square in self._holes}
        for square in sorted(hidden_doors):
            self._mend_wall(square, hidden_doors, holed.get(square))
        for layer, square in self._holes:
            if not self._has_art(square):
                self._mend_floor(layer, square)

    def unpainted(self) -> tuple[Square, ...]:
        board = self._board
        if self._all_pictured:
            return ()
        special = bytes(map(max, board.ground, board.costs.translate(b"\0\0" + b"\1" * 254)))
        if not any(special):
            return ()
        stacks = list(zip(*self.gids.values(), strict=True)) or [()] * len(special)
        floors = set(compress(stacks, special.translate(b"\1" + bytes(255))))
        floors.add((0,) * len(self.gids))
        indexes = [index for index in compress(range(len(special)), special) if stacks[index] in floors]
        squares = ((index % board.width, index // board.width) for index in indexes)
        return tuple(square for square in squares if square not in self._pictured)

    def _add_tiles(self, layer: TileSheet) -> None:
        senses, gids = self._found.tiles[layer], layer.gids
        taken = {gid for gid, sense in senses.items() if _is_secret(sense) or _is_door(sense)}
        kept = array("I", gids) if taken else gids
        across, down = self._found.shift(layer)
        for index in compress(range(len(gids)), map(taken.__contains__, gids)) if taken else ():
            square = index % self._board.width + across, index // self._board.width + down
            if _is_secret(senses[gids[index]]) or self._has_art(square):
                kept[index] = 0
                self._holes.append((layer, square))
        self.gids[layer] = kept

    def _add_figures(self, layer: FigureSheet) -> None:
        self.figures[layer] = []
        for figure in layer.figures:
            sense = self._found.figures.get(figure)
            if not figure.stamp or _is_secret(sense):
                continue
            shape = self._found.in_squares(figure.shape)
            if _is_door(sense) and all(map(self._has_art, self._grid.taken(shape))):
                continue
            self.figures[layer].append(figure)
            left, top, right, bottom = shape.bounds
            across = figure.stamp.repeat[0] or (left < 0.5 and right >= self._grid.width - 0.5)
            down = figure.stamp.repeat[1] or (top < 0.5 and bottom >= self._grid.height - 0.5)
            self._all_pictured |= across and down
            if not self._all_pictured:
                self._pictured.update(self._grid.taken(shape))

    def _index(self, layer: TileSheet, square: Square) -> int | None:
        across, down = self._found.shift(layer)
        cell = square[0] - across, square[1] - down
        return self._board.index(cell) if cell in self._board else None

    def _gid(self, layer: TileSheet, square: Square) -> int:
        index = self._index(layer, square)
        return 0 if index is None else self.gids[layer][index]

    def _put(self, layer: TileSheet, square: Square, gid: int) -> None:
        if (index := self._index(layer, square)) is not None:
            if self.gids[layer] is layer.gids:
                self.gids[layer] = array("I", layer.gids)
            self.gids[layer][index] = gid

    def _has_art(self, square: Square) -> bool:
        return (
            self._all_pictured
            or square in self._pictured
            or any(self._gid(layer, square) for layer in self.gids)
        )

    def _is_wall(self, square: Square) -> bool:
        return square not in self._board or self._board.ground[self._board.index(square)] == Terrain.WALL

    def _means_wall(self, layer: TileSheet, square: Square) -> bool:
        sense = self._found.tiles[layer].get(self._gid(layer, square))
        return sense is not None and sense.meaning is Meaning.WALL

    def _mend_wall(self, door: Square, doors: set[Square], holed: TileSheet | None) -> None:
        """Give a secret door the tiles of a nearby wall, if possible one that runs the same way."""
        if any(self._means_wall(layer, door) for layer in self.gids):
            return
        x, y = door
        self._grid.spend((2 * _SEARCH + 1) ** 2)

        def joins(square: Square) -> list[bool]:
            return [self._is_wall((square[0] + across, square[1] + down)) for across, down in _SIDES]

        span = range(-_SEARCH, _SEARCH + 1)
        near = [(x + across, y + down) for across in span for down in span]
        walls = [at for at in near if at in self._board and self._is_wall(at) and at not in doors]
        tiled = [at for at in walls if any(self._means_wall(layer, at) for layer in self.gids)]
        own = joins(door)
        if not walls:
            return
        model = min(tiled or walls, key=lambda at: (joins(at) != own, abs(at[0] - x) + abs(at[1] - y)))
        for layer in self.gids:
            gid = self._gid(layer, model)
            # Where only a hidden layer says what is wall, any tile that the door's square lacks may be it.
            missing = not tiled and not self._gid(layer, door) and (holed is layer or not self._all_pictured)
            if self._means_wall(layer, model) or (gid and missing):
                self._put(layer, door, gid)

    def _mend_floor(self, layer: TileSheet, hole: Square) -> None:
        """A trap painted into the only layer would leave a black square: lay the floor from around it."""
        senses = self._found.tiles[layer]
        for reach in (1, 2, 3):
            span = range(-reach, reach + 1)
            self._grid.spend(len(span) ** 2)
            around = [
                self._gid(layer, (hole[0] + across, hole[1] + down)) for across in span for down in span
            ]
            if floors := Counter(gid for gid in around if gid and gid not in senses):
                self._put(layer, hole, floors.most_common(1)[0][0])
                return
