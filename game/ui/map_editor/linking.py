"""Joining two maps with a pair of exits, without a path being typed."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.board.paths import Reach, Walker
from game.board.squares import distance
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.drawing import Drawing
from game.content.maps.editing.own_files import relative_path
from game.content.maps.editing.survey import DrawnObject
from game.content.maps.files import locate
from game.content.maps.tiled.document import add_properties
from game.text import Phrase, say
from game.ui.map_editor.map_list import MapListDialog, maps_in
from game.ui.map_editor.new_map import NewMapDialog
from game.ui.map_editor.open_map import OpenMap
from game.ui.map_editor.tile_sheet import TileSheet
from game.ui.toolkit.gui import Button

_STARTS = 4


class MapExit(NamedTuple):
    open_map: OpenMap
    exit: DrawnObject

    @property
    def destination(self) -> Path | None:
        return locate(str(to), self.open_map.files.map.parent) if (to := self.exit.get("to")) else None

    def lead_to(self, file: Path, arrive: str = "") -> None:
        def edit(drawing: Drawing) -> None:
            to = relative_path(file, self.open_map.files.map.parent)
            arrival = {"arrive": arrive} if arrive or self.exit.get("arrive") else {}
            add_properties(drawing.document.find_object(self.exit.id), {"to": to, **arrival})

        self.open_map.change(edit)

    def join(self, other: "MapExit") -> None:
        """Each then leads to the other, and names it if the two maps have another way between them."""
        for near, far in ((self, other), (other, self)):
            exits = (obj for obj in far.open_map.survey.objects if obj.map_class is MapClass.EXIT)
            ways = {MapExit(far.open_map, obj).destination for obj in exits if obj.id != far.exit.id}
            several = not ways.isdisjoint(file.resolve() for file in near.open_map.files)
            near.lead_to(far.open_map.files.played, far.exit.feature.name if several else "")

    def gather_starts(self) -> None:
        """Bring the start squares beside it."""
        board, squares = self.open_map.survey.battlemap.board, self.exit.squares
        near = [at for at in Reach(board, Walker(squares[0]), 2).costs() if at not in squares]
        near.sort(key=lambda at: distance(at, squares[0]))
        self.open_map.change(lambda drawing: drawing.move_start(near[:_STARTS]))


def ask_destination(
    way: MapExit,
    sheet: TileSheet,
    visited: Mapping[Path, Phrase],
    linked: Callable[[Path, bool], object],
    visit: Callable[[Path], object],
) -> None:
    """`linked` gets the map that is chosen, and whether it is new. `visit` opens the exit's present one."""
    open_map, app, files = way.open_map, way.open_map.app, way.open_map.files

    def choose(file: Path, new: bool = False) -> None:
        way.lead_to(file)
        linked(file, new)

    def new_map() -> None:
        rules = open_map.encounter.rules.name
        app.open(NewMapDialog(app, sheet, lambda made: choose(made.played, new=True), rules, files.played))

    maps = {**visited, **app.wait_for(partial(maps_in, files.played.parent))}
    maps.pop(files.played.resolve(), None)
    buttons = [Button(say("map_editor.new"), new_map, "plus")]
    if way.destination:
        buttons.append(Button(say("map_editor.go_there"), partial(visit, way.destination), "arrow-right"))
    app.open(MapListDialog(app, "map_editor.destination", maps, choose, buttons, way.destination))
