"""Paints a board with a landscape's tiles. The resulting map reads back as the same board."""

from collections.abc import Sequence
from itertools import product
from math import dist
from random import Random

from game.board.board import Board
from game.board.squares import DIRECTIONS, Square, shifted
from game.board.terrain import Terrain
from game.content.maps.painting.canvas import TileCanvas
from game.content.maps.painting.landscapes import Landscape
from game.content.maps.painting.tileset import HALOS

_SIDES = DIRECTIONS[::2]
_FENCE_LENGTH = 4


def paint(board: Board, landscape: Landscape, rng: Random, road: Sequence[Square] = ()) -> TileCanvas:
    """`road` is the squares that a track passes through."""
    painter = _Painter(board, landscape, rng)
    painter.paint_ground(road)
    painter.paint_walls()
    painter.paint_obstacles()
    painter.scatter_litter()
    return painter.canvas


class _Painter:
    def __init__(self, board: Board, landscape: Landscape, rng: Random) -> None:
        self.board, self.landscape, self.rng = board, landscape, rng
        self.canvas = TileCanvas(board.width, board.height, rng)
        self.squares = self.canvas.squares
        self.indoors = {square for room in board.rooms for square in room.squares}
        around = {shifted(square, direction) for square in self.indoors for direction in DIRECTIONS}
        self.built = (self.indoors | around).intersection(self.squares)
        """The rooms with their walls."""

    def paint_ground(self, road: Sequence[Square]) -> None:
        canvas, landscape, rng = self.canvas, self.landscape, self.rng
        outdoors = set(self.squares) - self.built
        canvas.floor(landscape.ground, outdoors)
        canvas.floor(landscape.indoor_floor, self.built)
        for x, y in rng.sample(self.squares, len(self.squares) // 24):
            if self.built.isdisjoint(product(range(x - 1, x + 3), range(y - 1, y + 3))):
                canvas.stamp("tints", rng.choice(landscape.tints), (x - 1, y - 1))
        if landscape.patches:
            spots = [(at, rng.uniform(1, 2.3)) for at in rng.sample(self.squares, len(self.squares) // 45)]
            canvas.patch(landscape.patches, lambda at: any(dist(at, c) <= r for c, r in spots), outdoors)
        if landscape.road:
            corners = {shifted(square, corner) for square in road for corner in product((0, 1), (0, 1))}
            canvas.patch(landscape.road, corners.__contains__, outdoors)
        canvas.brush("terrain", landscape.pit, self._squares_of(Terrain.PIT))
        rough = {square for square in self.squares if self.board.cost(square) > 1}
        if landscape.rough:
            canvas.brush("terrain", landscape.rough, rough)
        else:
            self._cover("terrain", rough, ["rubble"])

    def paint_walls(self) -> None:
        canvas, landscape = self.canvas, self.landscape
        walls, windows = self._squares_of(Terrain.WALL), self._squares_of(Terrain.WINDOW)
        canvas.brush("structures", f"{landscape.masonry} wall", walls & self.built, windows)
        loose = walls - self.built
        self._cover("props", loose, landscape.groves)
        lone = {at for at in loose if not any(shifted(at, side) in loose for side in _SIDES)}
        loose -= lone
        self._cover("props", lone, [landscape.lone_wall])
        canvas.brush("structures", landscape.wall, loose)
        solid = walls & self.built | windows
        if canvas.tileset.brushes[landscape.wall].type == "mixed":
            solid |= loose
        lit = set(self.squares) - solid
        shaded = {at for at in lit if any(shifted(at, direction) in solid for direction in DIRECTIONS)}
        canvas.brush("shadows", "shaded floor", shaded, lit)
        for window in sorted(windows):
            turns = self._quarter_turns(window, solid)
            canvas.stamp("structures", f"{landscape.masonry} window", window, turns)
        for door in self.board.doors:
            canvas.stamp("details", "threshold", door.squares[0], self._quarter_turns(door.squares[0], solid))
            canvas.mark("door", door.squares, flags=["open"] * door.open)
        for room in self.board.rooms:
            canvas.mark("room", room.squares, room.name)

    def paint_obstacles(self) -> None:
        obstacles = self._squares_of(Terrain.OBSTACLE)
        rows = ({shifted(at, side, n) for n in range(_FENCE_LENGTH)} for at in obstacles for side in _SIDES)
        fences = {at for row in rows if row <= obstacles for at in row}
        self.canvas.brush("structures", self.landscape.fence, fences)
        self._cover("props", (obstacles - fences) & self.built, self.landscape.furniture)
        self._cover("props", obstacles - fences - self.built, self.landscape.obstacles)

    def scatter_litter(self) -> None:
        outdoors = sorted(self._squares_of(Terrain.FLOOR) - self.built)
        bare = [square for square in outdoors if self.canvas.is_bare(square, "terrain", "paths")]
        for square in self.rng.sample(bare, len(bare) // 7):
            self._cover("details", {square}, [self.rng.choice(self.landscape.litter)])

    def _squares_of(self, terrain: Terrain) -> set[Square]:
        return {square for square in self.squares if self.board.ground[self.board.index(square)] == terrain}

    def _cover(self, layer: str, squares: set[Square], names: Sequence[str]) -> None:
        """Put the largest stamps that fit on `squares`, which loses those covered."""
        stamps = self.canvas.tileset.stamps
        for at in sorted(squares):
            picks = [(name, stamp) for name in names for stamp in stamps[name]]
            # Each name has the same chance, however many ways it can face.
            order = self.rng.sample(names, len(names))
            self.rng.shuffle(picks)
            picks.sort(key=lambda pick: (-pick[1].width * pick[1].height, order.index(pick[0])))
            for name, stamp in picks:
                under = {shifted(at, offset) for offset in product(range(stamp.width), range(stamp.height))}
                if under <= squares:
                    squares -= under
                    self.canvas.put_stamp(layer, stamp, at)
                    if halo := HALOS.get(name):
                        self.canvas.stamp(halo.layer, halo.name, shifted(at, halo.offset))
                    break

    @staticmethod
    def _quarter_turns(opening: Square, solid: set[Square]) -> int:
        return 0 if {shifted(opening, (-1, 0)), shifted(opening, (1, 0))} <= solid else 1
