"""The dialog that starts a map: a bare floor or a generated landscape."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from pygame import FRect

from game.board.squares import footprint
from game.content.maps.editing.own_files import MapFiles, file_stem, folder_beside, make_map
from game.content.maps.editing.palette import PALETTE
from game.content.maps.painting.canvas import TileCanvas
from game.content.maps.painting.landscapes import LANDSCAPES
from game.content.problems import FileRefusedError
from game.practice.skirmish.ground import lay_out
from game.rules.rulesets import DEFAULT, ruleset_names
from game.text import Value, say
from game.ui.app import App
from game.ui.dialogs.base import Dialog
from game.ui.map_editor.panel import choice_name, draw_sample
from game.ui.map_editor.tile_sheet import TileSheet
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Callback, Gui, grid
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.waiting import Progress
from game.ui.toolkit.widgets import ROW, chips, draw_text_box

_SIZES = ((18, 12), (26, 16), (36, 24), (60, 40))


def bare_floor(floor: str, size: tuple[int, int], tileset: str) -> str:
    canvas = TileCanvas(*size, Random())
    canvas.floor(floor, canvas.squares)
    # Large faint stains break up the pattern of the tiles.
    tints = next((each.tints for each in LANDSCAPES.values() if each.ground == floor), ())
    for x, y in canvas.rng.sample(canvas.squares, len(canvas.squares) // 24) if tints else ():
        canvas.stamp("tints", canvas.rng.choice(tints), (x - 1, y - 1))
    for start in footprint((1, size[1] // 2 - 1), 2):
        canvas.mark("start", [start])
    return canvas.tmx(tileset)


def landscape(name: str, tileset: str) -> str:
    return lay_out(LANDSCAPES[name], rng := Random()).tmx(LANDSCAPES[name], rng, tileset)


class NewMapDialog(Dialog):
    width = 760
    first_focus = 0

    def __init__(
        self,
        app: App,
        sheet: TileSheet,
        made: Callable[[MapFiles], object],
        rules: str | None = None,
        like: Path | None = None,
    ) -> None:
        """With no `rules`, it asks for them. The map goes beside the encounter that it is `like`."""
        super().__init__(app, say("map_editor.new"))
        self.sheet, self.made, self.like, self.asks_rules = sheet, made, like, rules is None
        self.rules, self.size, self.name = rules or DEFAULT, _SIZES[1], TextBox(longest=60)
        names = (app.gui.translate(say("map_editor.map_name", number=number)) for number in count(1))
        self.usual_name = next(
            n for n in names if not (folder_beside(like) / f"{file_stem(n)}.yaml").exists()
        )

    def body(self, gui: Gui, rect: FRect) -> float:
        y = rect.y
        draw_text_box(
            gui,
            self._labelled(gui, rect, y, say("field.name")),
            self.name,
            say("field.name"),
            self.usual_name,
        )
        y += ROW + 8
        if self.asks_rules:
            row, rulesets = self._labelled(gui, rect, y, say("field.rules")), ruleset_names()
            choices = [(name, say(f"rules.{name}")) for name in rulesets]
            y += chips(gui, row, choices, self.rules, partial(setattr, self, "rules")) + 6
        sizes, row = (
            [(size, "{} × {}".format(*size)) for size in _SIZES],
            self._labelled(gui, rect, y, say("map_editor.size")),
        )
        y += chips(gui, row, sizes, self.size, partial(setattr, self, "size")) + 8
        floors = [(choice_name(f), f, partial(self._floor, f)) for f in PALETTE.floors]
        y += self._draw_tiles(gui, rect.move_to(top=y), say("map_editor.pick_floor"), floors)
        lands = [
            (
                say(f"map_editor.landscape.{name}"),
                PALETTE.landscapes[name],
                partial(self._make, partial(landscape, name)),
            )
            for name in LANDSCAPES
        ]
        return (
            y + self._draw_tiles(gui, rect.move_to(top=y), say("map_editor.pick_landscape"), lands) - rect.y
        )

    def buttons(self) -> Sequence[Button]:
        return [
            self.cancel_button,
            Button(say("map_editor.create"), partial(self._floor, PALETTE.floors[0]), "plus"),
        ]

    def _labelled(self, gui: Gui, rect: FRect, y: float, label: Value) -> FRect:
        gui.text(label, (rect.x + 4, y + ROW / 2), 16, theme.MUTED, room=84)
        return FRect(rect.x + 94, y, rect.w - 94, ROW)

    def _draw_tiles(
        self, gui: Gui, rect: FRect, heading: Value, tiles: Sequence[tuple[Value, str, Callback]]
    ) -> float:
        gui.text(heading, (rect.x + 4, rect.y + 14), 16, theme.MUTED, room=rect.w)
        boxes, height = grid(rect.move(0, 30), len(tiles), 5, 92, (6, 6))
        for box, (name, sample, click) in zip(boxes, tiles, strict=True):
            gui.blank_button(box, name, click)
            draw_sample(gui, self.sheet, sample, FRect(box.x, box.y + 6, box.w, 60))
            gui.text(name, (box.centerx, box.bottom - 14), 15, align="centre", room=box.w - 8)
        return 30 + height

    def _floor(self, name: str) -> None:
        self._make(partial(bare_floor, name, self.size))

    def _make(self, tmx: Callable[[str], str]) -> None:
        make = partial(make_map, self.name.text.strip() or self.usual_name, self.rules, tmx, self.like)
        try:
            files = self.app.wait_for(make, Progress(say("wait.map")))
        except FileRefusedError as refusal:
            self.error = refusal.problems[0].message
        else:
            self.leave()
            self.made(files)
