"""One window's picture of the board: its camera, and everything drawn in order."""

from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.board.areas import around
from game.board.board import Board
from game.board.squares import Square
from game.board.terrain import Terrain
from game.content.scenery import Scenery
from game.rules.battle import Battle
from game.ui.board import map_features
from game.ui.board.camera import Camera
from game.ui.board.lighting.ashes import paint_out_flames
from game.ui.board.lighting.layer import LightLayer
from game.ui.board.lighting.scene import Viewer
from game.ui.board.lighting.walls import DrawnWalls
from game.ui.board.marks import MarkLayer
from game.ui.board.objectives import draw_objective_places
from game.ui.board.painter import BoardPainter
from game.ui.board.places import draw_exits
from game.ui.board.portraits import Portraits
from game.ui.board.zones.layer import ZoneLayer
from game.ui.scenery import ScenePainter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas


class Art:
    """What every picture of one map shares."""

    def __init__(self, scenery: Scenery, portraits: Mapping[str, bytes], board: Board) -> None:
        """`board` is the map as its art shows it, before anything was changed."""
        self.scenery, self.board = scenery, board
        self.painter, self.portraits = ScenePainter(scenery), Portraits(portraits)
        self.drawn_walls = DrawnWalls(scenery.layout.wall_lines, board)
        self._unpainted = lru_cache(1)(self._find_unpainted)

    def unpainted(self, board: Board) -> set[Square]:
        """Where the art does not show the terrain: it never did, or the GM has changed it since."""
        return self._unpainted(board.ground, board.costs)

    def _find_unpainted(self, ground: bytes, costs: bytes) -> set[Square]:
        width, squares = self.board.width, set(self.scenery.unpainted)
        first = self.board if self.scenery.has_art else Board.open_ground(width, self.board.height)
        for then, now in ((first.ground, ground), (first.costs, costs)):
            pairs = zip(then, now, strict=True) if then != now else ()
            squares.update((i % width, i // width) for i, (old, new) in enumerate(pairs) if old != new)
        return squares


class BoardView:
    def __init__(self, canvas: Canvas, art: Art) -> None:
        self.art, self.camera = art, Camera(art.board)
        self._light = LightLayer(art.drawn_walls, art.scenery.layout.baked_lighting)
        self._zones, self._marks, self.painter = ZoneLayer(), MarkLayer(), BoardPainter(canvas, self.camera)

    def advance(self, now: int) -> int | None:
        """Move the camera on; when the next frame is due, for its sake or the art's."""
        return now if self.camera.glide(now) else self.art.painter.next_frame_ms(now)

    def draw_ground(
        self, battle: Battle, now: int = 0, *, for_players: bool, grid: bool = True, in_play: bool = False
    ) -> None:
        """All that lies beneath marks and tokens. `in_play`, the GM is shown what the party has explored."""
        painter, camera, board, surface = self.painter, self.camera, battle.board, self.painter.canvas.surface
        surface.fill(theme.NIGHT, camera.viewport)
        whole = Rect(camera.origin, Vector2(board.width, board.height) * camera.square)
        if not self.art.scenery.has_art:
            surface.fill(map_features.FLOOR, whole.clip(surface.get_clip()))
        self.art.painter.draw(surface, camera.origin, camera.square, now)
        paint_out_flames(surface, camera, battle.lights)
        map_features.draw_unpainted_terrain(painter, board, self.art.unpainted(board))
        showing = camera.visible_squares().inflate(4, 4)
        doors = [door for door in board.doors if any(map(showing.collidepoint, door.near))]
        for square in (square for door in doors if door.open or not door.secret for square in door.squares):
            # The art has a wall where the door was secret.
            if board.ground[board.index(square)] == Terrain.WALL:
                pygame.draw.rect(surface, map_features.FLOOR, camera.rect(square))
        if grid:
            map_features.draw_grid(painter)
        explored = battle.explored if for_players and battle.fog else b""
        self._zones.draw_under_light(painter, battle)
        map_features.draw_traps(painter, battle)
        map_features.draw_chests(painter, battle)
        viewer = Viewer.PLAYERS if for_players else Viewer.GM_IN_PLAY if in_play else Viewer.GM
        self._light.draw(surface, camera, battle, viewer)
        self._zones.draw_over_light(painter, battle, explored)
        draw_exits(painter, battle)  # The way out must be easy to find again in the dark.
        draw_objective_places(painter, battle)
        in_sight = self._light.in_sight(battle) if explored else board.__contains__

        def known(square: Square) -> bool:
            return not explored or (square in board and bool(explored[board.index(square)]))

        # Walls and doors lie over the fog, since one side of them is enough to see them from.
        map_features.draw_thin_walls(painter, board, known, pieces := self.art.drawn_walls.pieces)
        for door in doors:
            if any(map(known, door.near)):
                beside = (*door.near, *(at for square in door.squares for at in around(board, square, 1)))
                map_features.draw_door(
                    painter, board, door, known, pieces, faded=not any(map(in_sight, beside))
                )
        if not for_players:
            map_features.draw_fixed_lights(painter, battle)
        self._marks.draw(painter, battle.marks, explored)
