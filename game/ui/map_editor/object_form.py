"""The dialog that names an object of the map and sets its properties."""

from pathlib import Path
from typing import Any

from game.board.light import TORCH_RADIUS
from game.content.forms.vocabulary import match_word
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.drawing import Drawing
from game.content.maps.editing.own_files import relative_path
from game.content.maps.editing.survey import DrawnObject
from game.content.maps.pictures import PICTURE_SUFFIXES
from game.content.maps.places import LONGEST_NOTE
from game.content.maps.tiled.document import add_properties
from game.play.log import side_name
from game.rules.actions.action import Setting
from game.rules.creature import FOES, USUAL_SIDES
from game.text import say
from game.ui.dialogs.file_browser import FileBrowser
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.map_editor.open_map import OpenMap
from game.ui.map_editor.panel import choice_name
from game.ui.toolkit.gui import Button
from game.ui.toolkit.text_box import TextBox

WITH_A_FORM = (
    MapClass.ROOM,
    MapClass.DOOR,
    MapClass.CREATURE,
    MapClass.TRAP,
    MapClass.CHEST,
    MapClass.NOTE,
    MapClass.LIGHT,
)


class ObjectForm(InputDialog):
    width = 620

    def __init__(self, open_map: OpenMap, obj: DrawnObject) -> None:
        name = obj.map_class.value.names[0]
        title = say("map_editor.tool.door") if obj.map_class is MapClass.DOOR else choice_name(name)
        super().__init__(open_map.app, title, _rows(obj), self._apply)
        self.open_map, self.obj = open_map, obj
        remove = self.leave_with(open_map.change, lambda drawing: drawing.erase_object(obj))
        handout = [Button(say("map_editor.picture"), self._browse, "image")] * ("picture" in self.values)
        self.others = [Button(say("map_editor.remove"), remove, "delete"), *handout]
        for key, box in self.values.items():
            if isinstance(box, TextBox) and key != "name":
                box.longest = LONGEST_NOTE

    def _browse(self) -> None:
        def choose(file: Path) -> None:
            self.values["picture"].text = str(relative_path(file, self.open_map.files.map.parent))

        self.app.open(FileBrowser(self.app, say("map_editor.picture"), PICTURE_SUFFIXES, choose))

    def _apply(self, values: dict[str, Any]) -> None:
        """Only what was changed is written, so that the rest still comes from its template or its class."""
        changed = {
            row.key: bool(value) if isinstance(value := values[row.key], int) else value
            for row in self.rows
            if values[row.key] != row.default
        }

        def edit(drawing: Drawing) -> None:
            if "name" in changed:
                drawing.document.rename_object(self.obj.id, str(changed.pop("name")))
            add_properties(drawing.document.find_object(self.obj.id), changed)

        self.open_map.change(edit)


def _rows(obj: DrawnObject) -> list[Setting | TextField]:
    def text(key: str, hint: Any = "") -> TextField:
        return TextField(
            key, say(f"map_editor.field.{key}"), str(obj.get(key) or "").removesuffix(".0"), hint
        )

    def box(key: str) -> Setting:
        return Setting(key, say(f"map_editor.field.{key}"), default=int(obj.get(key) is True), high=1)

    name = TextField("name", say("field.name"), obj.feature.name)
    key = text("key", say("map_editor.key_hint"))
    match obj.map_class:
        case MapClass.DOOR:
            return [key]
        case MapClass.CREATURE:
            side = match_word(typed := str(obj.get("side") or FOES), USUAL_SIDES) or typed
            sides = tuple((each, side_name(each)) for each in dict.fromkeys([*USUAL_SIDES, side]))
            return [name, Setting("side", say("field.side"), side, sides), box("hidden"), text("notes")]
        case MapClass.TRAP:
            return [name, text("damage", "1d6"), text("dc", "15")]
        case MapClass.CHEST:
            return [name, text("loot", say("map_editor.loot_hint")), box("locked"), key]
        case MapClass.NOTE:
            return [name, text("text"), text("picture"), box("read_aloud")]
        case MapClass.LIGHT:
            return [text("radius", str(TORCH_RADIUS)), text("colour", "#ffc480")]
    return [name]
