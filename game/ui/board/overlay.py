"""What the app has understood of a map: walls, costs, doors, rooms and start squares."""

from collections.abc import Sequence

from pygame import Vector2

from game.board.squares import Square
from game.board.terrain import Terrain
from game.rules.battle import Battle
from game.text import term
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Colour

LEGEND: dict[str, tuple[Colour, str]] = {
    "wall": (theme.BAD, "wall"),
    "obstacle": (theme.WARNING, "table-furniture"),
    "pit": (theme.GM, "arrow-down-bold"),
    "window": (theme.MOVE, "window-closed-variant"),
    "door": (theme.GOOD, "door"),
    "difficult": (theme.BRIGHT_GOLD, "numeric-2"),
    "start": (theme.WHITE, "flag"),
}


def draw_overlay(
    painter: BoardPainter, battle: Battle, starts: Sequence[Square], *, with_rooms: bool
) -> None:
    board, occupied = battle.board, {square for creature in battle.present() for square in creature.squares}
    camera, showing, legible = painter.camera, painter.camera.visible_squares(), painter.camera.square >= 18
    marked: dict[str, set[Square]] = {feature: set() for feature in LEGEND}
    names = [terrain.name.lower() for terrain in Terrain]
    for y in range(showing.top, showing.bottom):
        for x in range(showing.left, showing.right):
            if ground := board.ground[y * board.width + x]:
                marked[names[ground]].add((x, y))
            elif board.walking_costs[y * board.width + x] > 1:
                marked["difficult"].add((x, y))
    marked["door"].update(square for door in board.doors for square in door.squares)
    marked["wall"] -= marked["door"]
    marked["start"].update(starts)
    for feature, squares in marked.items():
        colour, icon = LEGEND[feature]
        painter.region(squares, colour, 0.35, outline=legible)
        for square in squares if legible and feature != "wall" else ():
            if feature == "difficult":
                painter.label(board.cost(square), camera.middle(square), colour, 13)
            else:
                painter.icon(icon, camera.middle(square), colour, 0.5)
    edges = dict(board.edges) | {edge: Terrain.DOOR for door in board.doors for edge in door.edges}
    for edge, terrain in edges.items():
        if showing.collidepoint(edge[:2]):
            start, end = (camera.point(*corner) for corner in edge.ends)
            painter.line(start, end, LEGEND[names[terrain]][0], 0.12)
    for room in board.rooms if with_rooms else ():
        painter.region(room.squares, theme.TEXT, 0.04)
        if room.name and room.squares:
            # The name goes on the row nearest the centre where no token would hide it.
            centre = sum(map(Vector2, room.squares), Vector2()) / len(room.squares)
            x, rows = round(centre.x), sorted({y for _, y in room.squares}, key=lambda y: abs(y - centre.y))
            free = (y for y in rows if not any((x + dx, y) in occupied for dx in (-1, 0, 1)))
            painter.label(term(room.name), camera.point(centre.x + 0.5, next(free, centre.y) + 0.5))
