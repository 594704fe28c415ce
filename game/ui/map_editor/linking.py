"""Joining two maps with a pair of exits, without a path being typed."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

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
        """Each then leads to the other."""
        for near, far in ((self, other), (other, self)):
            near.lead_to(far.open_map.files.played, far.exit.feature.name)


def ask_destination(
    way: MapExit,
    sheet: TileSheet,
    visited: Mapping[Path, Phrase],
    linked: Callable[[Path], object],
    visit: Callable[[Path], object],
) -> None:
    """`linked` is told of the map that is chosen. `visit` opens the one that the exit leads to already."""
    open_map, app, files = way.open_map, way.open_map.app, way.open_map.files

    def choose(file: Path) -> None:
        way.lead_to(file)
        linked(file)

    def new_map() -> None:
        rules = open_map.encounter.rules.name
        app.open(NewMapDialog(app, sheet, lambda made: choose(made.played), rules, files.played))

    maps = {**visited, **app.wait_for(partial(maps_in, files.played.parent))}
    maps.pop(files.played.resolve(), None)
    buttons = [Button(say("map_editor.new"), new_map, "plus")]
    if way.destination:
        buttons.append(Button(say("map_editor.go_there"), partial(visit, way.destination), "arrow-right"))
    app.open(MapListDialog(app, "map_editor.destination", maps, choose, buttons, way.destination))
