"""The map editor: tools on the right, and a tab for each map that has been opened from an exit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.content.encounter import Encounter
from game.content.loading import load_encounter
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.own_files import MapFiles, add_encounter, editable_files
from game.content.problems import FileRefusedError
from game.saves.game import Game
from game.text import Text, say
from game.ui.app import App
from game.ui.battle.layout import Layout
from game.ui.dialogs.message import Confirmation, show_problems
from game.ui.map_editor.board import draw_objects
from game.ui.map_editor.linking import MapExit, ask_destination
from game.ui.map_editor.name_and_size import ask_name_and_size
from game.ui.map_editor.object_form import WITH_A_FORM, ObjectForm
from game.ui.map_editor.open_map import OpenMap
from game.ui.map_editor.panel import ToolPanel, pick_creature
from game.ui.map_editor.pointer import Pointer
from game.ui.map_editor.tile_sheet import TileSheet
from game.ui.map_editor.tools import TOOLS, CreatureTool, ExitTool, LightTool, Tool
from game.ui.preparation.file_watcher import POLL_MS
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Button, Callback, Gui
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.waiting import Progress

_BAR = 56


class Finish(NamedTuple):
    """The editor's main button. `then` gets the encounter on show, once the editor has closed."""

    name: Text
    icon: str
    then: Callable[[Path], object]


def open_editor(
    app: App,
    encounter: Encounter,
    finish: Finish,
    sheet: TileSheet | None = None,
    game: Game | None = None,
) -> None:
    """Over the screens that are open. The encounter's files must be editable as they are."""
    app.notice = None
    try:
        app.open(app.preload(partial(MapEditorScreen, app, encounter, finish, sheet, game)))
    except FileRefusedError as refusal:
        show_problems(app, refusal.problems)


class MapEditorScreen(Screen):
    arrows_move_focus = False

    def __init__(
        self, app: App, encounter: Encounter, finish: Finish, sheet: TileSheet | None, game: Game | None
    ) -> None:
        """`game` is the one that is being played, if the map is for it."""
        self.app, self.finish, self.sheet = app, finish, sheet or TileSheet()
        self._house = game.bestiary if game else None
        self._visited = (
            {game.locate(game.maps[n].file): game.maps[n].name for n in game.visited()} if game else {}
        )
        """The game no longer reads their files, so it would not see a way back that was drawn on one."""
        self.tabs = [OpenMap(app, encounter, self.sheet.tileset)]
        self.tools = [tool(app) for tool in TOOLS]
        self.pointer = Pointer(self.tabs[0], self.tools[0], self._open_form)
        self._panel = ToolPanel(self.tools, self.sheet, self.take)
        self._awaiting_return: MapExit | None = None
        """An exit that has just been linked. The next exit drawn on this map leads back to it."""
        self._just_made = False
        """That exit has made this map, whose start squares then follow the way in."""

    @property
    def open_map(self) -> OpenMap:
        return self.pointer.open_map

    def take(self, tool: Tool) -> None:
        if tool.needs_tiles and not self.open_map.has_tiles:
            self.app.notify(say("map_editor.needs_tiles"))
            return
        self.pointer, self._awaiting_return = Pointer(self.open_map, tool, self._open_form), None
        if isinstance(tool, CreatureTool) and tool.sheet is None:
            pick_creature(self.open_map, tool)

    def show(self, open_map: OpenMap) -> None:
        self.open_map.settle()
        tool = self.pointer.tool if open_map.has_tiles or not self.pointer.tool.needs_tiles else self.tools[0]
        for each in self.tools:
            if isinstance(each, CreatureTool) and open_map is not self.open_map:
                each.sheet = None  # The other map may not know that kind.
        self.pointer, self._awaiting_return = Pointer(open_map, tool, self._open_form), None

    def update(self, now: int) -> int | None:
        if not self.pointer.stroke:
            self.open_map.update(now)
        self.pointer.update()
        wake = self.open_map.view.advance(now)
        if wake is not None and wake <= now:
            self.app.refresh()
        return min(wake or now + POLL_MS, now + POLL_MS)

    def draw(self, gui: Gui) -> None:
        layout, open_map, tool = Layout.of(gui.area, bar=_BAR), self.open_map, self.pointer.tool
        layout.draw_frame(gui)
        with gui.clipped(layout.board):
            open_map.view.camera.set_viewport(gui.pixels(layout.board))
            draft = self.pointer.preview or open_map.fresh
            open_map.painter.draft = (draft.tiles.layers, self.sheet) if draft and draft.tiles else None
            open_map.battle.lighting = open_map.lighting if isinstance(tool, LightTool) else "day"
            open_map.view.draw_ground(open_map.battle, self.app.now, for_players=False)
            draw_objects(open_map)
            self.pointer.draw()
        self._draw_top_bar(gui, layout.top)
        self._draw_hint(gui, layout.bar)
        self._panel.draw(
            gui, layout.side, open_map, tool, Button(self.finish.name, self._finish, self.finish.icon)
        )

    def mouse(self, event: Event) -> None:
        self.pointer.mouse(event)

    def key(self, event: Event) -> None:
        open_map, board = self.open_map, self.open_map.survey.battlemap.board
        if event.key == pygame.K_ESCAPE:
            if self.pointer.stroke or open_map.controls.cursor or self._awaiting_return:
                self.pointer.stroke = open_map.controls.cursor = self._awaiting_return = None
            else:
                self._leave()
        elif keys.is_undo(event) or keys.is_redo(event):
            self.pointer.stroke = None
            open_map.undo() if keys.is_undo(event) else open_map.redo()
        elif event.key == pygame.K_r:
            self.pointer.tool.turn()
        elif not open_map.controls.key(event, (board.width // 2, board.height // 2)):
            self.pointer.key(event)

    def other_window(self, event: Event) -> None:
        self.app.screens[0].other_window(event)

    def ask_before_leaving(self, leave: Callback) -> bool:
        for tab in self.tabs:
            tab.try_saving_again()
            if tab.error and tab.edited.saved is not tab.edited.document:
                self.show(tab)
                discard, why = (
                    Button(say("editor.discard"), leave, "delete"),
                    say("map_editor.unsaved", cause=tab.error),
                )
                self.app.open(
                    Confirmation(self.app, say("map_editor.leave"), why, discard, say("map_editor.stay"))
                )
                return True
        return False

    def close(self) -> None:
        for tab in self.tabs:
            tab.settle()

    def _leave(self, then: Callback = lambda: None) -> None:
        def leave() -> None:
            self.app.dismiss(self)
            then()

        if not self.ask_before_leaving(leave):
            leave()

    def _finish(self) -> None:
        self._leave(partial(self.finish.then, self.open_map.files.played))

    # Objects and exits

    def _open_form(self, object_id: str) -> None:
        self.open_map.settle()
        obj = next((obj for obj in self.open_map.survey.objects if obj.id == object_id), None)
        if obj and obj.map_class is MapClass.EXIT:
            way, source, self._awaiting_return = MapExit(self.open_map, obj), self._awaiting_return, None
            if source:
                source.join(way)
                if self._just_made:
                    way.gather_starts()
                self.app.notify(say("map_editor.linked", map=source.open_map.encounter.name))
            else:
                ask_destination(
                    way,
                    self.sheet,
                    self._visited,
                    partial(self._ask_for_return, way),
                    partial(self._visit, way),
                )
        elif obj and obj.map_class in WITH_A_FORM:
            self.app.open(ObjectForm(self.open_map, obj))

    def _ask_for_return(self, way: MapExit, file: Path, new: bool) -> None:
        if file not in self._visited and self._visit(way, file) and self.open_map is not way.open_map:
            self.take(next(tool for tool in self.tools if isinstance(tool, ExitTool)))
            self._awaiting_return, self._just_made = way, new

    def _visit(self, way: MapExit, file: Path) -> bool:
        """Whether the map that it leads to is now on show. If that needs a copy, it leads to the copy."""
        tab = next((tab for tab in self.tabs if file.resolve() in map(Path.resolve, tab.files)), None)
        try:
            if tab is None:
                # A map with no encounter is played under the ruleset of the one that leads to it.
                bare = not MapFiles(file, file).has_encounter
                house = self._house or (way.open_map.encounter.bestiary if bare else None)
                encounter = self.app.wait_for(partial(load_encounter, file, house=house))
                if not MapFiles.of(encounter).editable:
                    encounter = self._editable_copy(encounter)
                    way.lead_to(encounter.file)
                load = partial(OpenMap, self.app, encounter, self.sheet.tileset)
                self.tabs.append(tab := self.app.wait_for(load, Progress(say("wait.map"))))
        except FileRefusedError as refusal:
            show_problems(self.app, refusal.problems)
            return False
        self.show(tab)
        return True

    def _editable_copy(self, encounter: Encounter) -> Encounter:
        """A bare picture or export takes this map's ruleset. Raises FileRefusedError."""
        files = self.app.wait_for(partial(editable_files, encounter), Progress(say("wait.map")))
        if not files.has_encounter:
            files = add_encounter(files, self.open_map.encounter.rules.name)
        self.app.notify(say("map_editor.copied", file=str(files.map)))
        return self.app.wait_for(partial(load_encounter, files.played, house=self._house))

    # Bars

    def _draw_top_bar(self, gui: Gui, rect: FRect) -> None:
        open_map, edited = self.open_map, self.open_map.edited
        gui.icon_button(FRect(10, 10, 40, 40), "arrow-left", say("map_editor.back"), self._leave)
        for x, icon, click, enabled in (
            (rect.right - 96, "undo", open_map.undo, edited.can_undo),
            (rect.right - 52, "redo", open_map.redo, edited.can_redo),
        ):
            gui.icon_button(FRect(x, 10, 40, 40), icon, say(f"top.{icon}"), click, enabled=enabled)
        status = FRect(rect.right - 230, 10, 126, 40)
        key, icon, colour = (
            ("not_saved", "alert", theme.BAD) if open_map.error else ("saved", "check", theme.MUTED)
        )
        gui.cover(status, open_map.error or str(open_map.files.map))
        width = gui.text(say(f"map_editor.{key}"), status.midright, 15, colour, align="right", room=100)
        gui.icon(icon, (status.right - width - 14, status.centery), 18, colour)
        width = min(190, (status.x - 62) / len(self.tabs))
        for number, tab in enumerate(self.tabs):
            box = FRect(58 + number * width, 12, width - 4, 36)
            if tab is open_map:
                ask, tip = partial(ask_name_and_size, tab), say("map_editor.name_and_size")
                gui.button(box, tab.encounter.name, ask, "pencil", "chosen", tip, size=16)
            else:
                gui.button(box, tab.encounter.name, partial(self.show, tab), "map", size=16)

    def _draw_hint(self, gui: Gui, rect: FRect) -> None:
        hint, colour = self.pointer.tool.hint(self.open_map.has_tiles), theme.MUTED
        if self._awaiting_return:
            hint = say("map_editor.hint.return", map=self._awaiting_return.open_map.encounter.name)
            colour = theme.BRIGHT_GOLD
        lines = gui.lines(hint, rect.w - 80, 16, colour)[:2]
        gui.icon("cursor-default-click", (rect.x + 32, rect.centery), 26, theme.GOLD)
        gui.write(lines, (rect.x + 58, rect.centery - 10.5 * len(lines)))
