"""The editor's tools: what each offers in the palette, and what a stroke of it draws."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import count
from math import dist

from game.board.light import TORCH_RADIUS
from game.board.paths import fits
from game.board.squares import Square, footprint
from game.board.terrain import Passage
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.doors import DOOR_TYPES, draw_door
from game.content.maps.editing.drawing import Drawing
from game.content.maps.editing.erasing import erase_area, erase_at
from game.content.maps.editing.palette import PALETTE
from game.content.maps.editing.rectangles import border_of
from game.content.maps.editing.survey import Survey
from game.content.maps.geometry import Point, square_at
from game.content.maps.tiled.document import add_properties
from game.rules.creature import FOES
from game.rules.errors import FieldError
from game.rules.sheet import Sheet
from game.text import Text, say
from game.ui.app import App
from game.ui.map_editor.stroke import Stroke, StrokeShape

Choices = Mapping[str, Sequence[str]]
"""By heading, which may be empty."""
ICONS = {
    "door": "door",
    "locked door": "lock",
    "secret door": "eye-off",
    "open door": "door-open",
    "window": "window-closed-variant",
    "thin wall": "vector-line",
    "wall": "wall",
    "difficult": "dots-hexagon",
    "obstacle": "table-furniture",
    "light": "lightbulb-on",
    "exit": "exit-run",
    "start": "flag",
    "trap": "alert-decagram",
    "cache": "treasure-chest",
    "note": "note-text",
}
"""For the choices that are no tile of ours."""
_EVERY_SHAPE: tuple[StrokeShape, ...] = ("line", "box", "freehand")


class Tool(ABC):
    key: str
    icon: str
    shapes: tuple[StrokeShape, ...] = ("box",)
    """Those that a drag can have. The first is chosen at first."""
    shows_on_hover = False
    """What a click would draw follows the mouse."""
    needs_tiles = False
    turns: int | None = None
    """Quarter turns of what it puts down, if that can be turned."""

    def __init__(self, app: App) -> None:
        self.app, self.shape, self._chosen = app, self.shapes[0], ""

    def choices(self, tiles: bool) -> Choices:
        """`tiles`: the map is one that our tileset can be painted on."""
        return {}

    def chosen(self, tiles: bool) -> str:
        offered = [name for names in self.choices(tiles).values() for name in names]
        return self._chosen if self._chosen in offered or not offered else offered[0]

    def choose(self, name: str) -> None:
        self._chosen = name

    def turn(self) -> None:
        self.turns = None if self.turns is None else (self.turns + 1) % 4

    def hint(self, tiles: bool) -> Text:
        return say(f"map_editor.hint.{self.key}")

    def squares(self, stroke: Stroke, tiles: bool) -> list[Square]:
        """Those to light up during the stroke."""
        return stroke.squares(self.shape)

    def line(self, stroke: Stroke, tiles: bool) -> list[Point]:
        return []

    @abstractmethod
    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> str | None:
        """Returns the id of an object whose form should then open. Raises FieldError."""


class RoomTool(Tool):
    key, icon = "room", "floor-plan"

    def choices(self, tiles: bool) -> Choices:
        return {"": list(PALETTE.rooms)} if tiles else {}

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        name = unused_name(self.app, drawing.survey, "map_editor.room_name")
        drawing.room(choice, stroke.squares("box"), name)


class WallTool(Tool):
    key, icon, shapes = "wall", "wall", _EVERY_SHAPE

    def choices(self, tiles: bool) -> Choices:
        return {"": (*PALETTE.walls, "thin wall") if tiles else ("thin wall", "wall")}

    def hint(self, tiles: bool) -> Text:
        return say("map_editor.hint.thin_wall") if self._is_thin(tiles) else super().hint(tiles)

    def squares(self, stroke: Stroke, tiles: bool) -> list[Square]:
        squares = [] if self._is_thin(tiles) else stroke.squares(self.shape)
        # Only rock is solid all through.
        hollow = self.shape == "box" and self.chosen(tiles) not in ("cliff", "wall")
        return border_of(squares) if squares and hollow else squares

    def line(self, stroke: Stroke, tiles: bool) -> list[Point]:
        return stroke.line(self.shape) if self._is_thin(tiles) else []

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        if choice == "thin wall":
            drawing.thin_wall(stroke.line(self.shape))
        elif drawing.tiles:
            drawing.wall(choice, self.squares(stroke, tiles=True))
        else:
            drawing.cover("wall", stroke.squares(self.shape))

    def _is_thin(self, tiles: bool) -> bool:
        return self.chosen(tiles) == "thin wall"


class DoorTool(Tool):
    key, icon, shapes = "door", "door", ("line",)

    def choices(self, tiles: bool) -> Choices:
        return {"": DOOR_TYPES}

    def squares(self, stroke: Stroke, tiles: bool) -> list[Square]:
        return stroke.squares("line") if tiles else []

    def line(self, stroke: Stroke, tiles: bool) -> list[Point]:
        if tiles or not stroke.is_click:
            return [] if tiles else stroke.line("line")
        (x, y), (left, top) = stroke.start, square_at(stroke.start)
        upright = abs(x - round(x)) < abs(y - round(y))
        return [(round(x), top), (round(x), top + 1)] if upright else [(left, round(y)), (left + 1, round(y))]

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        draw_door(drawing, choice, stroke.start, stroke.start if stroke.is_click else stroke.end)


class FloorTool(Tool):
    key, icon, shapes, needs_tiles = "floor", "texture-box", ("box", "line", "freehand"), True

    def choices(self, tiles: bool) -> Choices:
        return {"": PALETTE.floors, "paths": PALETTE.paths}

    def choose(self, name: str) -> None:
        super().choose(name)
        self.shape = "freehand" if name in PALETTE.paths else "box"

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        assert drawing.tiles
        lay = drawing.tiles.path if choice in PALETTE.paths else drawing.tiles.floor
        lay(choice, stroke.squares(self.shape))


class TerrainTool(Tool):
    key, icon, shapes = "terrain", "waves", ("freehand", "box", "line")

    def choices(self, tiles: bool) -> Choices:
        return {"": PALETTE.terrain if tiles else ("difficult", "pit", "obstacle")}

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        (drawing.tiles.terrain if drawing.tiles else drawing.cover)(choice, stroke.squares(self.shape))


class _PointTool(Tool):
    """It puts one thing down, where the stroke ends."""

    def squares(self, stroke: Stroke, tiles: bool) -> list[Square]:
        return [square_at(stroke.end)]


class FurnitureTool(_PointTool):
    key, icon, shows_on_hover, needs_tiles, turns = "furniture", "table-furniture", True, True, 0

    def choices(self, tiles: bool) -> Choices:
        return PALETTE.furniture

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        drawing.furnish(choice, self.turns or 0, square_at(stroke.end))


class LightTool(_PointTool):
    key, icon, shows_on_hover = "light", "torch", True

    def choices(self, tiles: bool) -> Choices:
        return {"": (*(PALETTE.lights if tiles else ()), "light")}

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        square = square_at(stroke.end)
        if drawing.tiles and choice != "light":
            if choice == "torch" and drawing.tiles.is_masonry(square):
                square = _foot_of_wall(drawing, stroke.end)
            drawing.furnish(choice, drawing.tiles.turns_to_wall(square) or 0, square)
        else:
            drawing.mark("light", [square], "", {"radius": float(TORCH_RADIUS)})


class CreatureTool(_PointTool):
    key, icon = "creature", "account-plus"
    kind = ""
    sheet: Sheet | None = None
    """That of the kind in hand."""
    side, hidden = FOES, False
    rules: str | None = None
    """For a map with no encounter, which must say whose bestiary its kinds are from."""

    def squares(self, stroke: Stroke, tiles: bool) -> list[Square]:
        return list(footprint(square_at(stroke.end), self.sheet.size if self.sheet else 1))

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        if self.sheet is None:
            raise FieldError(say("map_editor.pick_creature"))
        squares = self.squares(stroke, tiles=False)
        _refuse_blocked(drawing, squares)
        if drawing.objects_on(squares, MapClass.CREATURE):
            raise FieldError(say("refusal.taken"))
        if self.rules and drawing.survey.battlemap.rules != self.rules:
            add_properties(drawing.document.root, {"rules": self.rules})
        hidden = {"hidden": True} if self.hidden else {}
        drawing.mark("creature", squares, "", {"kind": self.kind, "side": self.side, **hidden})


class ExitTool(Tool):
    key, icon = "exit", "stairs"
    turns = 0

    def choices(self, tiles: bool) -> Choices:
        return {"": (*(PALETTE.exits if tiles else ()), "exit")}

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> str:
        squares = stroke.squares("box")
        if there := drawing.objects_on(squares, MapClass.EXIT):
            return there[0].id
        _refuse_blocked(drawing, squares)
        for square in squares if choice != "exit" else ():
            drawing.furnish(choice, self.turns or 0, square)
        return drawing.mark("exit", squares, unused_name(self.app, drawing.survey, "map_editor.exit_name"))


class MarkerTool(Tool):
    key, icon = "marker", "map-marker"

    def choices(self, tiles: bool) -> Choices:
        return {"": ("start", "trap", "chest", "cache", "note")}

    def squares(self, stroke: Stroke, tiles: bool) -> list[Square]:
        return stroke.squares("box") if self.chosen(tiles) in ("start", "trap") else [square_at(stroke.end)]

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> str | None:
        squares = self.squares(stroke, drawing.tiles is not None)
        if choice in ("start", "trap"):
            _refuse_blocked(drawing, squares)
        if choice == "start":
            drawing.move_start(squares)
            return None
        if choice == "chest" and drawing.tiles:
            drawing.furnish("chest", drawing.tiles.turns_to_wall(squares[0]) or 0, squares[0])
        if choice == "cache":
            return drawing.mark("chest", squares, "", {"hidden": True})
        return drawing.mark(choice, squares)


class SelectTool(_PointTool):
    key, icon = "select", "cursor-move"

    def line(self, stroke: Stroke, tiles: bool) -> list[Point]:
        ends = dict.fromkeys(map(square_at, (stroke.start, stroke.end)))
        return [(x + 0.5, y + 0.5) for x, y in ends] if len(ends) > 1 else []

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> str | None:
        obj, stamp = drawing.pick(stroke.start)
        if not (obj or stamp):
            raise FieldError(say("map_editor.nothing_here"))
        if square_at(stroke.start) == square_at(stroke.end):
            return obj.id if obj else None
        drawing.move(stroke.start, stroke.end)
        return None


class EraseTool(Tool):
    key, icon = "erase", "eraser"

    def draw(self, drawing: Drawing, stroke: Stroke, choice: str) -> None:
        erase_at(drawing, stroke.start) if stroke.is_click else erase_area(drawing, stroke.squares("box"))


TOOLS: tuple[type[Tool], ...] = (
    *(RoomTool, WallTool, DoorTool, FloorTool),
    *(TerrainTool, FurnitureTool, LightTool, CreatureTool),
    *(ExitTool, MarkerTool, SelectTool, EraseTool),
)


def _foot_of_wall(drawing: Drawing, point: Point) -> Square:
    """The open square beside the face of a wall that is pointed at; the wall's own if there is none."""
    x, y = wall = square_at(point)
    beside = [at for at in ((x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1)) if fits(drawing.board, at)]
    return min(beside, key=lambda at: dist((at[0] + 0.5, at[1] + 0.5), point), default=wall)


def unused_name(app: App, survey: Survey, key: str) -> str:
    taken = {obj.feature.name for obj in survey.objects}
    return next(name for n in count(1) if (name := app.gui.translate(say(key, number=n))) not in taken)


def _refuse_blocked(drawing: Drawing, squares: Sequence[Square]) -> None:
    if not all(at in drawing.board and drawing.board.terrain(at) not in Passage.WALK.value for at in squares):
        raise FieldError(say("map_editor.blocked"))
