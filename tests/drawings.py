"""Boards drawn as text, and random ones."""

from game.board.board import Board
from game.board.light import grid_of, sight_lines_from
from game.board.squares import Edge
from game.board.terrain import Door, Terrain

SIGNS = {"#": Terrain.WALL, "T": Terrain.OBSTACLE, "O": Terrain.PIT, "=": Terrain.WINDOW}
DOORS = {"+": {}, "/": {"open": True}, "*": {"locked": True}, "?": {"secret": True}}


def signs(drawing):
    return {(x, y): sign for y, row in enumerate(drawing.split()) for x, sign in enumerate(row)}


def draw_board(drawing, **rest):
    """# wall, T furniture, O pit, = window, ~ difficult; doors: + shut, / open, * locked, ? secret."""
    squares = signs(drawing)
    rows = drawing.split()
    return Board(
        len(rows[0]),
        len(rows),
        bytes(SIGNS.get(sign, Terrain.FLOOR) for sign in squares.values()),
        bytes(2 if sign == "~" else 1 for sign in squares.values()),
        doors=tuple(Door((at,), **DOORS[sign]) for at, sign in squares.items() if sign in DOORS),
        **rest,
    )


def random_board(luck, width=11, height=9):
    floor = "." * luck.choice((8, 25, 70))
    drawing = " ".join("".join(luck.choices(floor + "~~###TO=+/", k=width)) for _ in range(height))
    edges = {
        Edge(luck.randrange(width - 1), luck.randrange(height - 1), luck.random() < 0.5): luck.choice(
            (Terrain.WALL, Terrain.WALL, Terrain.WINDOW)
        )
        for _ in range(luck.choice((0, 8, 30)))
    }
    return draw_board(drawing, edges=edges)


def all_squares(board):
    return [(x, y) for y in range(board.height) for x in range(board.width)]


def edge_between(a, b):
    return Edge(*min(a, b), a[1] == b[1])


def visible_from(board, *eyes):
    return list(grid_of(board).squares(sight_lines_from(board, eyes)))
