"""Picking a kind from the bestiary: a search, its filters, and the card of the kind pointed at."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Event, FRect

from game.catalogue import LANGUAGES, Catalogue
from game.content.creatures.bestiary import Bestiary
from game.fuzzy_match import fold
from game.text import Value, say
from game.ui.app import App
from game.ui.bestiary.kind_card import KindCard
from game.ui.bestiary.listing import KindFilter, ListedKind, bands_of, type_name
from game.ui.board.portraits import Portraits
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.creature_tile import draw_creature_tile
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.message import Message
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, Hotspot, grid
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.widgets import GAP, ROW, Scroll, draw_text_box, switch

_CARD_WIDTH, _TILE_WIDTH, _FRAME = 330, 220, 164
_LOADS_A_FRAME = 2
_NARROWEST_LIST = 480
"""With less room, as large text leaves, the card goes beneath the list."""


class KindPicker(Dialog):
    width = 1140
    first_focus = 0

    def __init__(
        self,
        app: App,
        bestiary: Bestiary,
        portraits: Portraits,
        choose: Callable[[str], object],
        for_players: bool,
    ) -> None:
        """`for_players` leaves out the GM's own kinds until the GM asks for them."""
        super().__init__(app, say("field.bestiary"))
        self.rules, self.portraits, self.choose, self.for_players = (
            bestiary.rules,
            portraits,
            choose,
            for_players,
        )
        translate, own = app.gui.translate, bestiary.own_kinds()
        self.languages = [translate, *(Catalogue(each) for each in LANGUAGES if each != translate.language)]
        self.kinds = [
            ListedKind(bestiary, key, "own" if key in own else "ours", self.languages)
            for key in bestiary.kinds()
        ]
        self.box, self.search, self.side_index, self.list_scroll = TextBox(), KindFilter(), 0, Scroll()
        self.found: list[ListedKind] = []
        self.fresh: set[ListedKind] = set()
        """Those just pasted, which come first and are no secret."""
        self.card: KindCard | None = None
        self._lit: set[int] = set()
        """The places in the list that the mouse and the keyboard are on."""
        self._loaded: set[tuple[ListedKind, int]] = set()
        """Each kind whose sheet has been read, with each side for which its token has been made."""
        self._loads_left = len(self.kinds)
        """In this frame. The first is drawn before the dialog opens, so it may take its time."""
        self._filter()

    def body(self, gui: Gui, rect: FRect) -> float:
        rect = rect.move_to(h=min(640, gui.area.h - _FRAME))
        left = rect.move_to(w=rect.w - _CARD_WIDTH - 22)
        card = FRect(rect.right - _CARD_WIDTH - 8, rect.y, _CARD_WIDTH, rect.h)
        if left.w < _NARROWEST_LIST:
            left, card = rect, rect.move(0, rect.h + 8)
        if self.box.text != self.search.text:
            self._filter(text=self.box.text)
        self._draw_filters(gui, left.move_to(h=ROW))
        bottom = rect.bottom - self._draw_settings(gui, left)
        self._draw_tiles(gui, FRect(left.x, top := left.y + ROW + 10, left.w, bottom - top))
        if self.card:
            self.card.draw(gui, card)
        return card.bottom - rect.y

    def buttons(self) -> Sequence[Button]:
        secret = any(map(self._is_secret, self.kinds))
        reveal = [Button(say("bestiary.reveal"), self._reveal, "incognito")] * secret
        best = self.found[:1] if self.search.text else []
        return [
            *reveal,
            self.cancel_button,
            *(Button(kind.name, partial(self._pick, kind), "plus") for kind in best),
        ]

    def key(self, event: Event) -> None:
        if event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.list_scroll.offset += 360 if event.key == pygame.K_PAGEDOWN else -360
        else:
            super().key(event)

    def _draw_settings(self, gui: Gui, rect: FRect) -> float:
        """At the bottom of `rect`; their height."""
        return 0

    def _draw_tile_button(self, gui: Gui, rect: FRect, kind: ListedKind) -> None:
        """In the corner of a tile."""
        if kind.origin != "ours":
            gui.icon("star", rect.center, 14, theme.GOLD)

    def _take(self, kind: ListedKind) -> None:
        self.choose(kind.key)

    def _pick(self, kind: ListedKind) -> None:
        if kind.recruit:
            self.leave_with(self._take, kind)()
        else:
            self.app.open(Message(self.app, kind.name, kind.mistakes))

    def _shown(self) -> list[ListedKind]:
        shown = (kind for kind in self.kinds if not self._is_secret(kind))
        return sorted(
            shown, key=lambda kind: (kind not in self.fresh, kind.origin == "ours", fold(kind.name))
        )

    def _is_secret(self, kind: ListedKind) -> bool:
        return self.for_players and kind.origin != "ours" and kind not in self.fresh

    def _reveal(self) -> None:
        self.for_players = False
        self._filter()

    def _filter(self, **changes: Any) -> None:
        self.search = self.search._replace(**changes)
        self.found, self.list_scroll.offset = self.search.among(self._shown()), 0
        self.card = KindCard(self.found[0], self.rules, self.portraits) if self.found else None

    def _draw_filters(self, gui: Gui, row: FRect) -> None:
        width, search, hint = min(170, row.w / 4 - GAP), self.search, say("bestiary.search")
        draw_text_box(gui, row.move_to(w=row.w - 3 * (width + GAP)), self.box, hint, hint)
        types, bands, own = (FRect(row.right - n * (width + GAP) + GAP, row.y, width, ROW) for n in (3, 2, 1))
        for rect, chosen, any_one, open_menu in (
            (types, search.type and type_name(search.type), say("bestiary.any_type"), self._choose_type),
            (bands, search.band and search.band.name, say("bestiary.any_strength"), self._choose_band),
        ):
            name = gui.translate.heading(chosen or any_one)
            gui.button(
                rect, name, partial(open_menu, rect), "menu-down", "chosen" if chosen else "plain", size=15
            )
        mine = say("bestiary.own")
        switch(
            gui, own, mine, search.own_only, lambda on: self._filter(own_only=on), say("bestiary.own.hint")
        )

    def _choose_type(self, under: FRect) -> None:
        types = self.app.wait_for(lambda: {kind.sheet.creature_type for kind in self._shown() if kind.sheet})
        names = {each: self.app.gui.translate.heading(type_name(each)) for each in types}
        self._open_menu(
            under,
            "type",
            [(None, say("bestiary.any_type")), *sorted(names.items(), key=lambda p: fold(p[1]))],
        )

    def _choose_band(self, under: FRect) -> None:
        bands = [(band, band.name) for band in self.app.wait_for(lambda: bands_of(self._shown()))]
        self._open_menu(under, "band", [(None, say("bestiary.any_strength")), *bands])

    def _open_menu(self, under: FRect, field: str, choices: Sequence[tuple[object, Value]]) -> None:
        chosen = getattr(self.search, field)
        entries = [
            Button(name, partial(self._filter, **{field: value}), "check" * (value == chosen))
            for value, name in choices
        ]
        self.app.open(Menu(self.app, (under.x, under.bottom + 2), entries))

    def _draw_tiles(self, gui: Gui, rect: FRect) -> None:
        with self.list_scroll.pane(gui, rect) as top:
            across = max(1, int(rect.w // _TILE_WIDTH))
            tiles, self.list_scroll.height = grid(
                rect.move_to(top=top), len(self.found), across, 54, (GAP, GAP)
            )
            for place, (tile, kind) in enumerate(zip(tiles, self.found, strict=True)):
                if tile.colliderect(rect):
                    self._draw_tile(gui, tile, kind, place)
                else:
                    # The keyboard can still reach it.
                    gui.add_hotspot(Hotspot(tile, kind.name, partial(self._pick, kind)))
        self._loads_left = _LOADS_A_FRAME
        if not self.found:
            gui.text(say("bestiary.nothing"), rect.center, 17, theme.MUTED, align="centre")

    def _may_load(self, kind: ListedKind) -> bool:
        """Whether its sheet and its token are ready, or there is time in this frame to make them."""
        if (kind, self.side_index) not in self._loaded:
            if not self._loads_left:
                self.app.refresh()
                return False
            self._loads_left -= 1
            self._loaded.add((kind, self.side_index))
        return True

    def _draw_tile(self, gui: Gui, tile: FRect, kind: ListedKind, place: int) -> None:
        on_card = self.card is not None and self.card.kind is kind
        lit = gui.blank_button(tile, kind.name, partial(self._pick, kind), "chosen" if on_card else "plain")
        # The card follows whichever of the mouse and the keyboard has just come to a tile.
        if lit and place not in self._lit:
            self.card = KindCard(kind, self.rules, self.portraits)
            self.app.refresh()
        (self._lit.add if lit else self._lit.discard)(place)
        if not self._may_load(kind):
            gui.text(
                kind.name,
                (tile.x + tile.h + 2, tile.centery - 9),
                17,
                face=Typeface.BOLD,
                room=tile.w - tile.h - 8,
            )
        elif kind.sheet:
            draw_creature_tile(gui, tile, self.portraits, kind.sheet, kind.name, kind.detail, self.side_index)
        else:
            gui.text(kind.name, (tile.x + 12, tile.centery - 9), 17, theme.MUTED, room=tile.w - 24)
            gui.text(kind.detail, (tile.x + 12, tile.centery + 11), 14, theme.BAD)
        self._draw_tile_button(gui, FRect(tile.right - 27, tile.bottom - 27, 24, 24), kind)
