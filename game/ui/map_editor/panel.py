"""The editor's side panel: its tools, and the palette of the one in use."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from pygame import FRect

from game.board.light import Lighting
from game.content.creatures.pasted_kinds import PastedKinds
from game.content.maps.editing.own_kinds import adopt_kind, gives
from game.content.maps.editing.palette import PALETTE
from game.content.maps.tiled.document import add_properties
from game.content.problems import FileRefusedError
from game.play.log import side_name
from game.rules.actions.action import Setting
from game.rules.creature import USUAL_SIDES
from game.rules.errors import FieldError
from game.rules.turns.deployment import Recruit
from game.text import Text, Value, say, term
from game.ui.bestiary.dialog import BestiaryDialog, RecruitPicker
from game.ui.dialogs.creature_tile import draw_creature_tile
from game.ui.dialogs.message import show_problems
from game.ui.map_editor.open_map import OpenMap
from game.ui.map_editor.tile_sheet import TileSheet
from game.ui.map_editor.tools import ICONS, CreatureTool, LightTool, Tool
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui, Style, columns, grid
from game.ui.toolkit.widgets import ROW, Scroll, chips, setting_row, switch

_SHAPE_ICONS = {"line": "vector-line", "box": "rectangle-outline", "freehand": "draw"}
_ROOM_FOR_BOTH = 320
_NAMED_CHOICES = 9
"""A palette with no more than this has room for their names."""


def choice_name(name: str) -> Text:
    return say(f"tile.{name.replace(' ', '_')}")


def draw_sample(gui: Gui, sheet: TileSheet, name: str, box: FRect, turns: int = 0) -> None:
    tileset, pixels = sheet.tileset, gui.pixels(box)
    if name in tileset.stamps or name in tileset.brushes or name in PALETTE.rooms:
        sample = sheet.sample(name, min(pixels.size), turns)
        gui.surface.blit(sample, sample.get_rect(center=pixels.center))
    else:
        gui.icon(ICONS[name], box.center, 30, theme.GOLD)


class ToolPanel:
    def __init__(self, tools: Sequence[Tool], sheet: TileSheet, take: Callable[[Tool], object]) -> None:
        self._tools, self._sheet, self._take = tools, sheet, take
        self._scrolls = {tool: Scroll() for tool in tools}

    def draw(self, gui: Gui, rect: FRect, open_map: OpenMap, tool: Tool, finish: Button) -> None:
        rect = rect.inflate(-28, -24)
        pane, scroll = rect.move_to(h=rect.h - 62), self._scrolls[tool]
        tools_scroll_too = pane.h < _ROOM_FOR_BOTH
        if not tools_scroll_too:
            used = self._draw_tools(gui, pane, open_map, tool)
            pane = FRect(pane.x, pane.y + used, pane.w, pane.h - used)
        with scroll.pane(gui, pane) as top:
            used = self._draw_tools(gui, pane.move_to(top=top), open_map, tool) if tools_scroll_too else 0
            scroll.height = used + self._draw_palette(gui, pane.move_to(top=top + used), open_map, tool)
        box = FRect(rect.x, rect.bottom - 52, rect.w, 52)
        gui.button(box, finish.name, finish.callback, finish.icon, "primary", size=21)

    def _draw_tools(self, gui: Gui, rect: FRect, open_map: OpenMap, tool: Tool) -> float:
        boxes, height = grid(rect, len(self._tools), 4, 54, (4, 4))
        for box, each in zip(boxes, self._tools, strict=True):
            self._draw_tool(gui, box, each, each is tool, open_map.has_tiles or not each.needs_tiles)
        gui.fill(FRect(rect.x, rect.y + height + 6, rect.w, 1), theme.EDGE)
        return height + 16

    def _draw_tool(self, gui: Gui, box: FRect, tool: Tool, chosen: bool, enabled: bool) -> None:
        name, colour = say(f"map_editor.tool.{tool.key}"), theme.TEXT if enabled else theme.FAINT
        gui.blank_button(box, name, partial(self._take, tool), "chosen" if chosen else "plain")
        gui.icon(tool.icon, (box.centerx, box.y + 19), 24, theme.BRIGHT_GOLD if chosen else colour)
        gui.text(name, (box.centerx, box.bottom - 12), 13, colour, Typeface.BOLD, "centre", box.w - 4)

    def _draw_palette(self, gui: Gui, rect: FRect, open_map: OpenMap, tool: Tool) -> float:
        if isinstance(tool, CreatureTool):
            return _draw_creature(gui, rect, open_map, tool)
        y, tiles = rect.y, open_map.has_tiles
        if len(tool.shapes) > 1:
            for box, shape in zip(
                columns(rect.move_to(h=ROW), len(tool.shapes), 4), tool.shapes, strict=True
            ):
                style: Style = "chosen" if shape == tool.shape else "plain"
                pick = partial(setattr, tool, "shape", shape)
                gui.button(box, say(f"map_editor.shape.{shape}"), pick, _SHAPE_ICONS[shape], style, size=14)
            y += ROW + 8
        if tool.turns is not None and tiles:
            gui.button(rect.move_to(top=y, h=ROW), say("map_editor.turn"), tool.turn, "rotate-right", size=15)
            y += ROW + 8
        for heading, names in tool.choices(tiles).items():
            if heading:
                gui.text(say(f"map_editor.heading.{heading}"), (rect.x + 4, y + 11), 15, theme.MUTED)
                y += 24
            y += self._draw_choices(gui, rect.move_to(top=y), tool, names, tool.chosen(tiles))
        if isinstance(tool, LightTool):
            lightings = tuple((name, say(f"map_editor.lighting.{name}")) for name in get_args(Lighting))
            row, now = Setting("lighting", say("field.lighting"), choices=lightings), open_map.lighting
            y += 4 + setting_row(gui, rect.move_to(top=y + 4), row, now, partial(_set_lighting, open_map))
        return y - rect.y

    def _draw_choices(self, gui: Gui, rect: FRect, tool: Tool, names: Sequence[str], chosen: str) -> float:
        named = len(names) <= _NAMED_CHOICES and len(tool.choices(tiles=True)) < 2
        boxes, height = grid(rect, len(names), 3 if named else 5, 84 if named else 55, (4, 4))
        for box, name in zip(boxes, names, strict=True):
            words = choice_name(name)
            style: Style = "chosen" if name == chosen else "plain"
            gui.blank_button(box, words, partial(tool.choose, name), style, None if named else words)
            if box.bottom > 0 and box.top < gui.area.h:
                picture = box.inflate(-10, -10).move_to(h=box.h - (30 if named else 10), top=box.y + 5)
                draw_sample(gui, self._sheet, name, picture, tool.turns or 0)
            if named:
                gui.text(words, (box.centerx, box.bottom - 13), 13, align="centre", room=box.w - 6)
        return height


def _set_lighting(open_map: OpenMap, lighting: str) -> None:
    try:
        if open_map.lighting_is_fixed:
            raise FieldError(say("map_editor.lighting_fixed", file=open_map.files.played.name))
        open_map.change(lambda drawing: add_properties(drawing.document.root, {"lighting": lighting}))
    except FieldError as error:
        open_map.app.notify(error.cause)


def pick_creature(open_map: OpenMap, tool: CreatureTool) -> None:
    app, rules, files = open_map.app, open_map.encounter.rules, open_map.files

    def adopt(kind: str, recruit: Recruit) -> str:
        own = open_map.encounter.bestiary
        if not files.has_encounter or (kind not in own.own_kinds() and gives(own, kind, recruit)):
            return kind
        return adopt_kind(files.played, kind, recruit, [own, PastedKinds(rules).bestiary()])

    def take(recruit: Recruit) -> None:
        sheet = rules.read(recruit.sheet_json, rules.sheet_form)
        open_map.settle()
        try:
            tool.kind = app.wait_for(partial(adopt, sheet.kind or "", recruit))
        except FileRefusedError as refusal:
            show_problems(app, refusal.problems)
        else:
            tool.sheet, tool.side, tool.hidden = sheet, recruit.side, recruit.hidden
            tool.rules = None if files.has_encounter else rules.name

    # A pasted kind is copied to the encounter's bestiary, which a map alone does not have.
    picker = BestiaryDialog if files.has_encounter else RecruitPicker
    app.open_slow(
        partial(picker, app, open_map.encounter.bestiary, open_map.view.art.portraits, (), take, tool.side)
    )


def _draw_creature(gui: Gui, rect: FRect, open_map: OpenMap, tool: CreatureTool) -> float:
    pick: Callback = partial(pick_creature, open_map, tool)
    gui.button(rect.move_to(h=38), say("map_editor.bestiary"), pick, "book-open-page-variant", size=16)
    if tool.sheet is None:
        return 38
    name: Value = term(tool.sheet.name)
    health, tile = say("bestiary.hp", hp=tool.sheet.hp), rect.move_to(top=rect.y + 46, h=54)
    draw_creature_tile(gui, tile, open_map.view.art.portraits, tool.sheet, name, health, 1)
    sides, y = [(side, side_name(side)) for side in USUAL_SIDES], tile.bottom + 8
    y += chips(gui, rect.move_to(top=y), sides, tool.side, partial(setattr, tool, "side")) + 4
    switch(
        gui, rect.move_to(top=y, h=ROW), say("field.hidden"), tool.hidden, partial(setattr, tool, "hidden")
    )
    return y + ROW - rect.y
