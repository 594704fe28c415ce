"""Draws with our tileset: floors, stamps, and brushes that join up with what is already there."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from game.board.squares import DIRECTIONS, Square, shifted
from game.content.maps.editing.palette import PALETTE
from game.content.maps.editing.tile_layers import LaidTile, TileLayers
from game.content.maps.painting.tileset import CORNERS, HALOS, Piece, TileBlock, WangId

Option = TypeVar("Option")
_SHADE = "shaded floor"
_PART_OF_THE_GROUND = ("blotch", "shadow", "glow", "mist", "moss", _SHADE)
_SIDES = DIRECTIONS[::2]


class LaidStamp(NamedTuple):
    name: str
    block: TileBlock
    corner: Square

    @property
    def squares(self) -> list[Square]:
        offsets = product(range(self.block.width), range(self.block.height))
        return [shifted(self.corner, offset) for offset in offsets]


class TileDrawing:
    def __init__(self, layers: TileLayers) -> None:
        self.layers, self.tileset = layers, layers.tileset

    # Questions

    def is_masonry(self, square: Square) -> bool:
        """A wall a whole square thick, or a window in one."""
        return bool(self.layers.find(square, self._is_masonry))

    def is_structure(self, square: Square) -> bool:
        return bool(self.layers.find(square, _is_structure))

    def top_stamp(self, square: Square) -> LaidStamp | None:
        found = self.layers.find(square, lambda piece: _is_erasable(piece) and not _is_structure(piece))
        return _stamp_of(found[-1]) if found and found[-1].piece.block else None

    def turns_to_wall(self, square: Square) -> int | None:
        """How to turn a stamp that is drawn against a wall at its top."""
        return next((n for n, side in enumerate(_SIDES) if self.is_masonry(shifted(square, side))), None)

    def block(self, name: str, turns: int, near: Square) -> TileBlock:
        blocks = self.tileset.stamps[name]
        turns %= max(block.turns for block in blocks) + 1
        return _variant([block for block in blocks if block.turns == turns], near)

    # Drawing

    def floor(self, name: str, squares: Collection[Square]) -> None:
        for square in squares:
            tile, old = self.block(name, 0, square).tile, self.layers.find(square, _is_floor)
            self.layers.replace(old[-1], tile) if old else self.layers.put("ground", square, tile)
        self._remove(
            squares, lambda piece: piece.name in PALETTE.paths or piece.name.endswith(("blotch", "moss"))
        )

    def path(self, name: str, squares: Collection[Square]) -> None:
        covered = {shifted(square, corner) for square in squares for corner in CORNERS}
        for square in _with_neighbours(squares):
            old = self.layers.find(square, lambda piece: piece.name == name)
            was = old[-1].piece.joins if old else (False,) * 8
            joins: WangId = tuple(
                side
                for number, corner in enumerate(CORNERS)
                for side in (False, was[2 * number + 1] or shifted(square, corner) in covered)
            )
            if joins != was and not self.is_masonry(square):
                tile = _variant(self.tileset.brushes[name].tiles[joins], square)
                self.layers.replace(old[-1], tile) if old else self.layers.put("paths", square, tile)

    def wall(self, name: str, squares: Collection[Square]) -> None:
        self._remove(squares, _is_erasable)
        self._lay("structures", name, squares)
        self._join_up(squares)

    def terrain(self, name: str, squares: Collection[Square]) -> None:
        """It stops at walls."""
        squares = [square for square in squares if not self.is_structure(square)]
        self._remove(squares, lambda piece: _is_terrain(piece) or piece.name in PALETTE.furniture["details"])
        self._lay("terrain", name, squares)
        self._join_up(squares)

    def doorway(self, squares: Collection[Square]) -> None:
        self._remove(squares, _is_erasable)
        for square in squares:
            self.layers.put("details", square, self._across_wall("threshold", square, squares))
        self._join_up(squares)

    def window(self, squares: Collection[Square]) -> None:
        name = "timber window" if self._nearest_wall(squares) == "timber wall" else "stone window"
        self._remove(squares, _is_erasable)
        for square in squares:
            self.layers.put("structures", square, self._across_wall(name, square, squares))
        self._join_up(squares)

    def wall_up(self, squares: Collection[Square]) -> None:
        """With the wall that is beside them, so that nothing shows where a secret door is."""
        self.wall(self._nearest_wall(squares), squares)

    def stamp(self, stamp: LaidStamp) -> None:
        """One that blocks its squares takes the place of any other that does."""
        name, block, corner = stamp
        solid = bool(self.tileset.pieces[block.tile].class_name)
        self._remove(stamp.squares, lambda piece: _is_prop(piece) if solid else piece.name == name)
        self._put_block("props" if solid or name in PALETTE.lights else "details", block, corner)
        if halo := HALOS.get(name):
            self._put_block(halo.layer, self.block(halo.name, 0, corner), shifted(corner, halo.offset))

    def remove_stamp(self, stamp: LaidStamp) -> None:
        parts = [stamp]
        if halo := HALOS.get(stamp.name):
            corner = shifted(stamp.corner, halo.offset)
            parts.append(LaidStamp(halo.name, self.block(halo.name, 0, stamp.corner), corner))
        for part in parts:
            for square in part.squares:
                own = [
                    laid for laid in self.layers.at(square) if laid.piece.block and _stamp_of(laid) == part
                ]
                for laid in own[-1:]:
                    self.layers.replace(laid, None)

    def room(self, style: str, inside: Collection[Square], walls: Collection[Square]) -> None:
        wall, floor = PALETTE.rooms[style]
        self._remove([*inside, *walls], _is_erasable)
        self.floor(floor, [*inside, *walls])
        self._lay("structures", wall, walls)
        self._join_up([*inside, *walls])

    def extend_ground(self, squares: Collection[Square], model: Iterable[Square]) -> None:
        """Lay on new squares the commonest floor of the `model` ones, and finish the walls that they meet."""
        floors = Counter(laid.piece.name for square in model for laid in self.layers.find(square, _is_floor))
        for name, _ in floors.most_common(1):
            self.floor(name, squares)
        self._join_up(squares)

    def erase(self, squares: Collection[Square]) -> None:
        """All but the ground."""
        self._remove(squares, _is_erasable)
        self._join_up(squares)

    def erase_top(self, square: Square) -> None:
        for laid in self.layers.find(square, _is_erasable)[-1:]:
            self._remove_tile(laid)
        self._join_up([square])

    def _remove(self, squares: Iterable[Square], unwanted: Callable[[Piece], bool]) -> None:
        for square in squares:
            while found := self.layers.find(square, unwanted):
                self._remove_tile(found[-1])

    def _remove_tile(self, laid: LaidTile) -> None:
        if laid.piece.block and _is_erasable(laid.piece):
            self.remove_stamp(_stamp_of(laid))
        else:
            self.layers.replace(laid, None)

    def _lay(self, layer: str, name: str, squares: Iterable[Square]) -> None:
        """A brush's tiles are only right once `_join_up` has been called."""
        for square in squares:
            brush = self.tileset.brushes.get(name)
            tile = brush.tiles[(False,) * 8][0] if brush else self.block(name, 0, square).tile
            self.layers.put(layer, square, tile)

    def _put_block(self, layer: str, block: TileBlock, corner: Square) -> None:
        for x, y in product(range(block.width), range(block.height)):
            self.layers.put(layer, shifted(corner, (x, y)), block.tile + x + y * self.tileset.columns)

    def _join_up(self, squares: Collection[Square]) -> None:
        """Choose again the tiles of brushes on these squares and round them, and the shade of walls."""
        layers, size = self.layers, self.layers.document.squares
        near = {square for square in _with_neighbours(squares) if square in layers}
        tiles = {square: layers.at(square) for square in _with_neighbours(near)}
        solid = {at for at, pile in tiles.items() if any(self._is_masonry(laid.piece) for laid in pile)}

        def joining(name: str) -> Callable[[Square], bool]:
            if name == _SHADE:
                return lambda square: square not in solid
            names = (name, name.replace(" wall", " window"))
            return lambda square: any(laid.piece.name in names for laid in tiles[square])

        shade = _with_neighbours(solid) - solid
        for square in near:
            shaded = square in shade
            if shaded and not any(laid.piece.name == _SHADE for laid in tiles[square]):
                self._lay("shadows", _SHADE, [square])
            for laid in layers.find(square, lambda piece: not (piece.block or piece.name in PALETTE.paths)):
                brush = self.tileset.brushes[laid.piece.name]
                joins = brush.joins(square, joining(laid.piece.name), size)
                if laid.piece.name == _SHADE and not shaded:
                    layers.replace(laid, None)
                elif joins != laid.piece.joins:
                    layers.replace(laid, _variant(brush.tiles[joins], square))

    def _is_masonry(self, piece: Piece) -> bool:
        brush = self.tileset.brushes.get(piece.name)
        return piece.class_name == "window" or bool(
            brush and brush.type == "mixed" and piece.class_name == "wall"
        )

    def _nearest_wall(self, squares: Collection[Square]) -> str:
        around = (*squares, *(shifted(square, side) for square in squares for side in _SIDES))
        names = (laid.piece.name for square in around for laid in self.layers.at(square))
        return next((name for name in names if name in PALETTE.walls), PALETTE.walls[0])

    def _across_wall(self, name: str, square: Square, opening: Collection[Square]) -> int:
        east, west = shifted(square, (1, 0)), shifted(square, (-1, 0))
        level = all(side in opening or self.is_structure(side) for side in (east, west))
        return self.block(name, 0 if level else 1, square).tile


def _variant(options: Sequence[Option], square: Square) -> Option:
    """The same for a square each time, so that nothing flickers while a drag is redrawn."""
    return options[(hash(square) >> 8) % len(options)]


def _with_neighbours(squares: Iterable[Square]) -> set[Square]:
    return {(x + i, y + j) for x, y in squares for i in (-1, 0, 1) for j in (-1, 0, 1)}


def _stamp_of(laid: LaidTile) -> LaidStamp:
    assert laid.piece.block
    return LaidStamp(laid.piece.name, laid.piece.block, shifted(laid.square, laid.piece.offset, -1))


def _is_floor(piece: Piece) -> bool:
    return piece.name in PALETTE.floors


def _is_structure(piece: Piece) -> bool:
    return piece.name in PALETTE.walls or piece.class_name == "window"


def _is_terrain(piece: Piece) -> bool:
    return piece.name in PALETTE.terrain or (piece.block is None and piece.class_name == "pit")


def _is_prop(piece: Piece) -> bool:
    return bool(piece.block and piece.class_name) and not (_is_structure(piece) or _is_terrain(piece))


def _is_erasable(piece: Piece) -> bool:
    return not (_is_floor(piece) or piece.name in PALETTE.paths or piece.name.endswith(_PART_OF_THE_GROUND))
