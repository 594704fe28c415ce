"""What the app draws over a map's own art: the grid, thin walls, doors, traps, chests and dropped things."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from math import dist

import pygame
from pygame import Surface, Vector2

from game.board.board import Board
from game.board.light import FLAME
from game.board.squares import Edge, Square, shifted
from game.board.terrain import Door, Passage, Terrain
from game.content.maps.geometry import Segment
from game.rules.actions.gear import item_icon
from game.rules.battle import Battle
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Colour

Known = Callable[[Square], bool]
"""Whether a square may be shown."""
Pieces = Mapping[Edge, Sequence[Segment]]
"""Where each edge that stands for a line off the grid was really drawn."""
FLOOR = (96, 90, 82)
_TERRAIN_LOOKS: dict[Terrain, tuple[Colour, str]] = {
    Terrain.WALL: ((52, 53, 63), "wall"),
    Terrain.OBSTACLE: ((112, 80, 48), "table-furniture"),
    Terrain.PIT: ((8, 8, 12), "arrow-down-bold-circle-outline"),
    Terrain.WINDOW: ((84, 132, 164), "window-closed-variant"),
}
_TALLEST_PILE = 3
_WOOD, _GLASS, _STONE = (168, 112, 58), (150, 210, 244), (44, 44, 52)


def draw_grid(painter: BoardPainter) -> None:
    camera, surface = painter.camera, painter.canvas.surface
    if camera.square < 14:
        return
    showing, shade = camera.visible_squares(), (214, 214, 214)
    area = surface.get_clip().clip(camera.point(*showing.topleft), Vector2(showing.size) * camera.square)
    for x in range(showing.left + 1, showing.right):
        surface.fill(shade, area.clip(camera.point(x, 0).x, area.y, 1, area.h), pygame.BLEND_RGB_MULT)
    for y in range(showing.top + 1, showing.bottom):
        surface.fill(shade, area.clip(area.x, camera.point(0, y).y, area.w, 1), pygame.BLEND_RGB_MULT)


def draw_unpainted_terrain(painter: BoardPainter, board: Board, squares: Iterable[Square]) -> None:
    """Terrain that the map's art does not show."""
    showing, legible = painter.camera.visible_squares(), painter.camera.square >= 14
    for square in filter(showing.collidepoint, squares):
        box, terrain = painter.camera.rect(square), Terrain(board.ground[board.index(square)])
        colour, icon = _TERRAIN_LOOKS.get(terrain, (FLOOR, "dots-hexagon" if board.cost(square) > 1 else ""))
        if terrain is not Terrain.FLOOR or not icon:
            pygame.draw.rect(painter.canvas.surface, colour, box)
        if icon and legible:
            painter.icon(icon, Vector2(box.center), theme.mix(colour, theme.WHITE, 0.3), 0.8)


def draw_thin_walls(painter: BoardPainter, board: Board, known: Known, pieces: Pieces) -> None:
    showing = painter.camera.visible_squares().inflate(2, 2)
    doorways = {edge for door in board.doors for edge in door.edges}
    # Sorted, so that a secret door overlaps its neighbours as any wall does.
    edges = sorted(
        (terrain, *edge)
        for edge, terrain in board.edges.items()
        if showing.collidepoint(edge[:2]) and edge not in doorways and any(map(known, edge.squares))
    )
    if pieces:
        drawn = {Edge(x, y, east): terrain for terrain, x, y, east in edges if (x, y, east) in pieces}
        edges = [edge for edge in edges if edge[1:] not in drawn]
        for edge in drawn:
            if Terrain.WALL not in map(board.terrain, filter(known, edge.squares)):
                _black_out_behind(painter, edge, pieces[edge], known)
        for edge, terrain in drawn.items():
            for start, end in pieces[edge]:
                colour = _GLASS if terrain is Terrain.WINDOW else _STONE
                painter.line(painter.camera.point(*start), painter.camera.point(*end), colour, 0.09)
    # Thousands may be in view, so each is a copy of one picture.
    side, (left, top), inset = painter.camera.square, painter.camera.origin, painter.thickness(0.15) // 2
    for terrain in sorted({edge[0] for edge in edges}):
        south = _thin_wall(painter, _GLASS if terrain is Terrain.WINDOW else _STONE)
        east = pygame.transform.rotate(south, 90)
        painter.canvas.surface.fblits(
            (east, (left + (x + 1) * side - inset, top + y * side))
            if on_east
            else (south, (left + x * side, top + (y + 1) * side - inset))
            for other, x, y, on_east in edges
            if other == terrain
        )


def draw_door(
    painter: BoardPainter, board: Board, door: Door, known: Known, pieces: Pieces, *, faded: bool
) -> None:
    """A shut leaf fills the gap; an open one stands at its hinge. One that is only remembered is `faded`."""
    leaves = [
        (painter.camera.point(*edge.ends[0]), painter.camera.point(*edge.ends[1])) for edge in door.edges
    ]
    if door.edges and all(edge in pieces for edge in door.edges):
        points = sorted({end for edge in door.edges for piece in pieces[edge] for end in piece})
        first, last = max(combinations(points, 2), key=lambda pair: dist(*pair))
        leaves = [(painter.camera.point(*first), painter.camera.point(*last))]
    wood, brass = (theme.mix(colour, theme.NIGHT, 0.55 * faded) for colour in (_WOOD, theme.BRIGHT_GOLD))
    for x, y in door.squares:
        across = sum(_is_jamb(board, shifted((x, y), side), known) for side in ((-1, 0), (1, 0)))
        down = sum(_is_jamb(board, shifted((x, y), side), known) for side in ((0, -1), (0, 1)))
        ends = ((x, y + 0.5), (x + 1, y + 0.5)) if across >= down else ((x + 0.5, y), (x + 0.5, y + 1))
        # Of a double door, each leaf hangs from its own wall.
        before = shifted((x, y), (-1, 0) if across >= down else (0, -1))
        second = known(before) and any(before in other.squares for other in board.doors)
        leaves.append((painter.camera.point(*ends[second]), painter.camera.point(*ends[not second])))
    for hinge, latch in leaves:
        if door.open:
            swing = (latch - hinge).rotate(90)
            latch = hinge + Vector2(abs(swing.x), abs(swing.y)) * 0.7 + (latch - hinge) * 0.08
        _draw_leaf(painter, hinge, latch, theme.GM if door.secret else wood, 0.13 if door.open else 0.24)
        if painter.camera.square < 14 or door.open:
            continue
        if door.secret:
            painter.badge("eye-off", hinge.lerp(latch, 0.5), theme.GM)
        elif door.locked:
            painter.badge("lock", hinge.lerp(latch, 0.5), theme.GOLD)
        else:
            seam = theme.mix(wood, theme.NIGHT, 0.4)
            painter.line(hinge.lerp(latch, 0.04), hinge.lerp(latch, 0.96), seam, 0.02)
            painter.disc(hinge.lerp(latch, 0.78), painter.camera.square * 0.06, brass)


def draw_traps(painter: BoardPainter, battle: Battle) -> None:
    for trap in battle.traps:
        colour = theme.GM if trap.hidden else theme.MUTED if trap.sprung else theme.WARNING
        painter.region(trap.squares, colour, 0.2, outline=not trap.sprung)
        for square in trap.squares:
            painter.icon("alert-decagram", painter.camera.middle(square), colour)


def draw_chests(painter: BoardPainter, battle: Battle) -> None:
    """A badge, since the map's art may show nothing there."""
    for chest in battle.chests:
        colour = theme.GM if chest.hidden else theme.FAINT if chest.searched else theme.GOLD
        centre = sum(map(painter.camera.middle, chest.squares), Vector2()) / len(chest.squares)
        painter.badge("treasure-chest", centre, colour, 0.52)
        if chest.locked:
            painter.badge("lock", centre + Vector2(0.26) * painter.camera.square, colour, 0.32)


def draw_fixed_lights(painter: BoardPainter, battle: Battle) -> None:
    """For the GM, who must find them to change them: the map's art may show nothing there."""
    showing = painter.camera.visible_squares()
    for light in battle.lights if battle.lighting != "day" and painter.camera.square >= 14 else ():
        if showing.collidepoint(light.at):
            icon, colour = ("lightbulb-on", light.colour) if light.lit else ("lightbulb-off", theme.MUTED)
            painter.badge(icon, painter.camera.point(light.at[0] + 0.82, light.at[1] + 0.82), colour, 0.3)


def range_opacity(battle: Battle) -> float:
    """Any more would make grass look like water or, in the dark, hide which squares are lit."""
    return 0.17 if battle.lighting == "day" else 0.05


def draw_ground_items(painter: BoardPainter, battle: Battle) -> None:
    """In a corner of the square and over the tokens, so that neither hides the other."""
    piles: dict[Square, list[tuple[str, Colour]]] = {}
    for at, item in battle.ground_items:
        piles.setdefault(at, []).append((item_icon(item), FLAME if item.lit else theme.TEXT))
    for (x, y), icons in piles.items():
        inset, size = (0, 0.28) if battle.living_on([(x, y)]) else (0.14, 0.4)
        for height, (icon, colour) in enumerate(
            icons if len(icons) <= _TALLEST_PILE else [("sack", theme.TEXT)], 1
        ):
            painter.badge(icon, painter.camera.point(x + inset, y + 0.8 - 0.22 * height), colour, size)


def _black_out_behind(painter: BoardPainter, edge: Edge, pieces: Sequence[Segment], known: Known) -> None:
    """The light map is coarser than a wall off the grid, and spills a little past it."""
    near, far = sorted(edge.squares, key=known, reverse=True)
    for start, end in () if known(far) else pieces:
        first, last = painter.camera.point(*start), painter.camera.point(*end)
        along = (Vector2(end) - start).normalize() * painter.camera.square * 0.13
        ours, theirs = (along.cross(painter.camera.middle(square) - first) > 0 for square in (near, far))
        if ours != theirs:
            behind = along.rotate(90 if theirs else -90)
            painter.line(first + behind - along / 3, last + behind + along / 3, theme.NIGHT, 0.26)


def _is_jamb(board: Board, square: Square, known: Known) -> bool:
    if square in board and not known(square):
        return False
    return board.terrain(square) in Passage.BLAST.value or any(square in door.squares for door in board.doors)


def _thin_wall(painter: BoardPainter, colour: Colour) -> Surface:
    wall, core = Surface((painter.camera.square + 1, painter.thickness(0.15)), 0, 32), painter.thickness(0.09)
    wall.fill(theme.mix(colour, theme.WHITE, 0.35) if colour == _STONE else theme.NIGHT)
    wall.fill(colour, (0, (wall.height - core) // 2, wall.width, core))
    return wall


def _draw_leaf(painter: BoardPainter, start: Vector2, end: Vector2, colour: Colour, share: float) -> None:
    painter.line(start, end, theme.NIGHT, share + 0.06)
    painter.line(start, end, colour, share)
