"""Paints the drills' maps into maps/drills: python -m tools.art.drill_maps"""

from random import Random

from game.board.board import Board
from game.board.terrain import Room, Terrain
from game.content.maps.painting.landscapes import LANDSCAPES
from game.content.maps.painting.painter import paint
from game.folders import MAPS

TERRAIN = {
    "#": Terrain.WALL,
    "o": Terrain.OBSTACLE,
    "x": Terrain.OBSTACLE,
    "P": Terrain.PIT,
    "W": Terrain.WINDOW,
}

# Besides terrain: ~ is difficult, = is a road, _ is a room's floor and x its furniture.
# The lesson covers the top two rows, so nothing happens there.
LAYOUTS = {
    "budget": ("farm", """
        ##..##.o..##..##
        ##..##.o..##..##
        ..o....o~.....o.
        .......o~~......
        ......~o~~~.....
        ====.~~.~~.=====
        ....=.oo..=.....
        ....===.==....##
        .#.....o....o.##
        ...oo..o......##
    """),
    "reach": ("woods", """
        ##.##..##.##..##
        ##.##..##.##..##
        ..o.......o.....
        .....~~......#..
        ......~.....o...
        ============.o..
        ............o...
        ##....o........#
        ##.~~....PPP.##.
        ..~~~.#.PPPP.##.
    """),
    "lines": ("crypt", """
        ################
        ################
        #o......PP....o#
        #.......PP.....#
        #....o..PP.....#
        #....o..PP.....#
        #.......PP.....#
        #..~..#.PP..#..#
        #o.~~.......oo.#
        ################
    """),
    "dodging": ("woods", """
        ##..##.##..##.##
        ##..##.##..##.##
        ..o......~~.....
        .......o..~..#..
        ................
        ================
        ................
        ##......o.....o.
        ##.PPP.....##...
        ..PPPPP.#..##.~~
    """),
    "trapping": ("farm", """
        ............oo..
        ...####W####W##.
        .o.#x___xx___x#.
        ...#__________#.
        ===___________W.
        ...W__________#.
        .o.#________x_#.
        ...#xx____x___#.
        ##.####W#######.
        ##..............
    """),
    "door": ("woods", """
        ##.......##...##
        ##.......##...##
        .##W###.......o.
        .#x__x#...~~....
        .#____#.........
        .W____==========
        .#____#.........
        .#xx__#..o....##
        .######.....~.##
        o........o..~~..
    """),
    "torch": ("crypt", """
        ################
        ################
        #o..PP......o.o#
        #...PP.........#
        #...PP.........#
        #...PP.........#
        #...PP.........#
        #.~.PP..#......#
        #o~~~~~......oo#
        ################
    """),
    "shadows": ("crypt", """
        ################
        ################
        #..#.o.....o#..#
        #..............#
        #..#........#..#
        #..#........#..#
        #..#........#..#
        #..............#
        #o.#..~~..o.#.o#
        ################
    """),
    "retreat": ("mountain", """
        ################
        #######..#######
        ###.~.......~.##
        #.....o.........
        ================
        ................
        .o.......P...o..
        ...~....PPP.....
        PP..PPPPPPPP..PP
        PPPPPPPPPPPPPPPP
    """),
    "charge": ("farm", """
        ##..##....##..##
        ##..##....##..##
        .ooooooo..ooooo.
        ................
        ................
        ================
        ================
        ................
        ..~~....oo....##
        ..~~~.o.......##
    """),
}  # fmt: skip


def document(name: str) -> str:
    landscape, layout = LAYOUTS[name]
    rows = layout.split()
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    ground = bytes(TERRAIN.get(symbol, Terrain.FLOOR) for symbol in symbols.values())
    costs = bytes(1 + (symbol == "~") for symbol in symbols.values())
    # A doorway lies between two walls, and is no part of its room.
    indoors = frozenset(
        (x, y)
        for (x, y), symbol in symbols.items()
        if symbol in "_x" and not (symbols[x, y - 1] in "#W" and symbols[x, y + 1] in "#W")
    )
    board = Board(len(rows[0]), len(rows), ground, costs, rooms=(Room("Room", indoors),) if indoors else ())
    road = [square for square, symbol in symbols.items() if symbol == "="]
    return paint(board, LANDSCAPES[landscape], Random(name), road).tmx("../../assets/tiles/escarmouche.tsx")


if __name__ == "__main__":
    for drill in LAYOUTS:
        (MAPS / "drills" / f"{drill}.tmx").write_text(document(drill), encoding="utf-8", newline="\n")
