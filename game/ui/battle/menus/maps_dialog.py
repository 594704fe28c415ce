"""The GM's choice of who goes where: to a visited map, one of their own, a shipped one, or any file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.maps.editing.own_files import own_folder
from game.folders import MAPS
from game.rules.creature import Creature
from game.rules.movement.travel import party_elsewhere, party_on, with_partners
from game.saves.game import Game
from game.session.session import Session
from game.session.travel import Destination
from game.text import Phrase, Text, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.travel import Trip, switch_to
from game.ui.board.portraits import side_indices
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.creature_tile import draw_creature_tile
from game.ui.dialogs.file_browser import BATTLE_SUFFIXES, FileBrowser
from game.ui.map_editor.map_list import maps_in
from game.ui.map_editor.opening import open_new_map_in_play
from game.ui.title.posters import draw_poster, posters
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, grid

_ROW = 44


def open_maps(display: BattleDisplay, session: Session) -> None:
    display.playback.skip()
    if session.match.pending:
        session.refuse(say("travel.pending"))
    else:
        display.app.open_slow(partial(MapsDialog, display, session))


class MapsDialog(Dialog):
    width = 860

    def __init__(self, display: BattleDisplay, session: Session) -> None:
        super().__init__(display.app, say("travel.title"))
        self.session, self.game, self.portraits = session, session.game, display.art.portraits
        shown = self.shown = display.battle
        bystanders = [creature for creature in shown.present() if creature.is_bystander and creature.alive]
        self.candidates = [*party_on(shown, shown.heroes), *bystanders]
        self.going = {creature.id for creature in self.candidates if not creature.is_bystander}
        self.posters = [poster for poster in posters(self.app) if poster.rules == shown.rules.name]
        self.unvisited = _unvisited(self.game, shown.rules.name)
        self.names_shown = not display.for_players
        """The name of a map to come may give away what is there."""
        self.on_drop = self.send_to_file

    def body(self, gui: Gui, rect: FRect) -> float:
        y = self._draw_heading(gui, rect, rect.y, say("travel.who" if self.candidates else "travel.nobody"))
        tiles, height = grid(rect.move_to(top=y), len(self.candidates), 4, 54, (8, 4))
        for tile, creature in zip(tiles, self.candidates, strict=True):
            self._draw_candidate(gui, tile, creature)
        y += height + 10
        if others := sorted(self.session.match.battle.adventure.left):
            y = self._draw_heading(gui, rect, y, say("travel.visited"))
            for number in others:
                self._draw_visited(gui, FRect(rect.x, y, rect.w, _ROW - 4), number)
                y += _ROW
            y += 6
        if self.unvisited:
            y = self._draw_unvisited(gui, rect, self._draw_heading(gui, rect, y, say("travel.unvisited")))
        y = self._draw_heading(gui, rect, y, say("travel.shipped"))
        tiles, height = grid(
            rect.move_to(top=y), len(self.posters), min(4, int(rect.w // 180)), 150, (10, 10)
        )
        for tile, poster in zip(tiles, self.posters, strict=True):
            draw_poster(gui, tile, poster, partial(self.send_to_file, poster.file))
        return y + height - rect.y

    def buttons(self) -> Sequence[Button]:
        draw = partial(open_new_map_in_play, self.app, self.game, self.send_to_file)
        return [
            self.cancel_button,
            Button(say("map_editor.new"), draw, "map-plus"),
            Button(say("library.open_file"), self._browse, "folder-open"),
        ]

    def send_to_file(self, file: Path) -> None:
        self._trip().to_file(file)

    def _trip(self) -> Trip:
        return Trip(self.app, self.session, [c for c in self.candidates if c.id in self.going])

    def _browse(self) -> None:
        self.app.open(FileBrowser(self.app, self.title, BATTLE_SUFFIXES, self.send_to_file))

    def _toggle(self, creature: Creature) -> None:
        pair = {each.id for each in with_partners(self.shown, [creature.id])}
        self.going = self.going - pair if creature.id in self.going else self.going | pair

    def _draw_heading(self, gui: Gui, rect: FRect, y: float, words: Text) -> float:
        gui.text(words, (rect.x, y + 10), 16, theme.MUTED, room=rect.w)
        return y + 28

    def _draw_candidate(self, gui: Gui, tile: FRect, creature: Creature) -> None:
        going, conditions = creature.id in self.going, tuple(each.name for each in creature.conditions)
        toggle = partial(self._toggle, creature)
        gui.blank_button(tile, creature.name, toggle, "chosen" if going else "plain", conditions or None)
        detail = (
            say("card.hp", hp=creature.hp, most=creature.sheet.hp) if creature.is_hero else say("travel.goes")
        )
        side, inside = side_indices(self.shown)[creature.side], FRect(tile.topleft, (tile.w - 22, tile.h))
        draw_creature_tile(
            gui,
            inside,
            self.portraits,
            creature.sheet,
            creature.name,
            detail if going else say("travel.stays"),
            side,
        )
        tick = "checkbox-marked" if going else "checkbox-blank-outline"
        gui.icon(tick, (tile.right - 17, tile.centery), 20, theme.GOLD if going else theme.MUTED)

    def _draw_unvisited(self, gui: Gui, rect: FRect, y: float) -> float:
        buttons = [
            Button(say("plain", text=name), partial(self.send_to_file, file), "map")
            for file, name in self.unvisited.items()
        ]
        if not self.names_shown:
            buttons = [Button(say("travel.show_names"), partial(setattr, self, "names_shown", True), "eye")]
        boxes, height = grid(rect.move_to(top=y), len(buttons), 3, _ROW - 4, (6, 4))
        for box, button in zip(boxes, buttons, strict=True):
            gui.button(box, button.name, button.callback, button.icon, size=16)
        return y + height + 10

    def _draw_visited(self, gui: Gui, row: FRect, number: int) -> None:
        name = self.game.maps[number].name
        there = tuple(c.name for c in party_elsewhere(self.session.match.battle).get(number, ()))
        gui.panel(row, theme.NIGHT, 7)
        width = gui.text(name, (row.x + 12, row.centery), 17, face=Typeface.TITLE, room=260)
        gui.text(there, (row.x + width + 26, row.centery), 15, theme.side_colour(0), room=row.w - width - 390)
        face = FRect(row.right - 174, row.y + 4, 170, row.h - 8)
        send = partial(self._trip().to_map, Destination.visited(self.game, number))
        gui.button(face, say("travel.send"), send, "map-marker-path", size=16)
        if there:
            look = self.leave_with(switch_to, self.session, number)
            gui.button(face.move(-176, 0), say("travel.switch"), look, "swap-horizontal", size=16)


def _unvisited(game: Game, rules: str) -> dict[Path, Phrase]:
    """Those beside the map in play, then those that the GM has drawn. Shipped battles have their posters."""
    here = game.locate(game.here.file)
    beside = maps_in(here.parent, rules) if here.is_file() and here.parent != MAPS.resolve() else {}
    return {
        file: name
        for file, name in (beside | maps_in(own_folder(), rules)).items()
        if not any(game.is_file_of(number, file) for number in game.visited())
    }
