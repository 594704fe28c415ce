"""Choosing among the maps of a folder, as for where an exit leads."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from pygame import FRect

from game.content.forms.reader import Reader
from game.content.forms.yaml_file import read_yaml
from game.content.loading import YAML_SUFFIXES, read_header
from game.content.maps.files import locate
from game.content.problems import FileRefusedError
from game.text import Phrase, say, term
from game.ui.app import App
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.file_browser import BATTLE_SUFFIXES, FileBrowser
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Callback, Gui, grid

_MOST_FILES = 60


def maps_in(folder: Path, rules: str | None = None) -> dict[Path, Phrase]:
    """The encounters in it or one folder down, and the Tiled maps that have none. The newest come first.

    With `rules`, encounters under others are left out.
    """
    names, used = dict[Path, Phrase](), set[Path]()
    with suppress(OSError):
        files = [
            file
            for file in (*folder.iterdir(), *folder.glob("*/*"))
            if file.suffix.lower() in (*YAML_SUFFIXES, ".tmx")
        ]
        for file in sorted(files, key=lambda file: -file.lstat().st_mtime)[: 2 * _MOST_FILES]:
            with suppress(FileRefusedError):
                if file.suffix.lower() == ".tmx":
                    names[file.resolve()] = file.stem
                elif (header := read_header(Reader(file), read_yaml(file))[0]).map:
                    if rules is None or header.rules in (None, rules):
                        names[file.resolve()] = term(header.name) if header.name else file.stem
                    used.add(locate(header.map, file.parent))
    return {file: name for file, name in names.items() if file not in used}


class MapListDialog(Dialog):
    """The maps of a folder to choose from, or any other file."""

    width = 700

    def __init__(
        self,
        app: App,
        key: str,
        maps: Mapping[Path, Phrase],
        choose: Callable[[Path], object],
        others: Iterable[Button] = (),
        current: Path | None = None,
    ) -> None:
        super().__init__(app, say(key))
        self.about = say(f"{key}.about" if maps else f"{key}.empty")
        self.maps, self.choose, self.others, self.current = maps, choose, list(others), current

    def body(self, gui: Gui, rect: FRect) -> float:
        y = rect.y + gui.paragraph(self.about, rect.topleft, rect.w, 16, theme.MUTED) + 10
        boxes, height = grid(rect.move_to(top=y), len(self.maps), 3, 44, (6, 6))
        for box, (file, name) in zip(boxes, self.maps.items(), strict=True):
            click: Callback = self.leave_with(self.choose, file)
            gui.button(box, name, click, "map", "chosen" if file == self.current else "plain", file.name, 16)
        return y + height - rect.y

    def buttons(self) -> Sequence[Button]:
        browse = Button(say("map_editor.other_file"), self._browse, "folder-open")
        others = (button._replace(callback=self.leave_with(button.callback)) for button in self.others)
        return [*super().buttons(), browse, *others]

    def _browse(self) -> None:
        def choose(file: Path) -> None:
            self.leave()
            self.choose(file)

        self.app.open(FileBrowser(self.app, self.title, BATTLE_SUFFIXES, choose))
