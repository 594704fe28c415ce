"""The dialog in which a sheet is made or changed. It closes only once the sheet is saved, or given up."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.creatures.creature_files import battle_without_map
from game.content.creatures.portraits import portrait_name, read_portrait
from game.content.creatures.sheet_values import SheetCheck, SheetConverter, SheetValues, as_text
from game.content.forms.validation_errors import FieldPath
from game.content.problems import FileRefusedError
from game.rules.errors import RefusalError
from game.rules.ruleset import Ruleset
from game.rules.sheet import Sheet
from game.rules.turns.deployment import Recruit
from game.text import Text, Value, say
from game.ui.app import App
from game.ui.board.portraits import Portraits
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.message import Confirmation, show_problems
from game.ui.sheet_editor.choices import Choices
from game.ui.sheet_editor.drafts import Group, draft_of, written_of
from game.ui.sheet_editor.fields import title_of, with_field_label
from game.ui.sheet_editor.portrait_picker import PortraitPicker
from game.ui.sheet_editor.sheet_panel import SheetPanel
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui

Saver = Callable[[SheetValues, Recruit, Mapping[str, bytes]], object]
"""Takes a valid sheet and the pictures that it may name. Raises FileRefusedError or RefusalError."""


class SheetEditor(Dialog):
    width = 1120
    first_focus = 0

    def __init__(
        self,
        app: App,
        converter: SheetConverter,
        written: SheetValues,
        pictures: Mapping[str, bytes],
        save: Saver,
        where: Value,
        for_players: bool = False,
    ) -> None:
        """With nothing written, it makes a new character. `where` tells where the sheet will be saved."""
        super().__init__(app, say("editor.edit" if written else "editor.new"))
        self.converter, self.save, self.where, self.on_drop = converter, save, where, self._load_portrait
        self.original, self.pictures = written, dict(pictures)
        self.portraits = Portraits(self.pictures)
        self.choices = Choices(app, converter.bestiary, self.portraits, for_players)
        self.panel = self._panel_of(written)
        self._initial = self.written
        self._validated: tuple[SheetValues, SheetCheck] | None = None
        self._figures: tuple[Text, ...] = ()
        self._shows_errors = False
        """Mistakes show once saving has been tried, and not while a first word is half typed."""

    @property
    def written(self) -> SheetValues:
        return self.converter.abbreviate(written_of(self.panel.root), self.original)

    def body(self, gui: Gui, rect: FRect) -> float:
        self._validate()
        height = self.panel.draw(gui, rect)
        portrait = FRect(rect.x, rect.y, 120, 58)
        gui.blank_button(
            portrait, say("field.portrait"), self._pick_portrait, "quiet", say("editor.portrait.tip")
        )
        box = gui.pixels(FRect(portrait.x + 2, portrait.y + 1, 56, 56))
        gui.surface.blit(self.portraits.token(self._portrait_clues(), 0, box.w), box)
        gui.icon("image-edit", (portrait.x + 82, portrait.centery), 24, theme.MUTED)
        gui.fill(FRect(rect.x, rect.y + height, rect.w, 1), theme.RAISED)
        gui.text(say("editor.in_play"), (rect.x, rect.y + height + 19), 16, theme.GOLD, Typeface.BOLD)
        height += 9 + gui.paragraph(self._figures, (rect.x + 132, rect.y + height + 9), rect.w - 132)
        gui.text(self.where, (rect.x, rect.y + height + 18), 14, theme.MUTED, room=rect.w)
        return height + 30

    def buttons(self) -> Sequence[Button]:
        pick_kind = partial(self.choices.open_kinds, self._start_from)
        kinds = Button(say("editor.start_from"), pick_kind, "book-open-variant")
        return [
            *[kinds] * (not self.original),
            Button(say("editor.add_part"), self._offer_parts, "playlist-plus"),
            self.cancel_button,
            Button(say("editor.save"), self._save, "content-save"),
        ]

    def leave(self) -> None:
        if not self.ask_before_leaving(super().leave):
            super().leave()

    def ask_before_leaving(self, leave: Callback) -> bool:
        if changed := self.written != self._initial:
            discard, stay = Button(say("editor.discard"), leave, "delete"), say("editor.go_on")
            self.app.open(Confirmation(self.app, self.title, say("editor.unsaved"), discard, stay))
        return changed

    def _load_portrait(self, file: Path) -> None:
        try:
            picture = read_portrait(file)
        except FileRefusedError as refusal:
            show_problems(self.app, refusal.problems)
        else:
            self.pictures[name := portrait_name(file.name, picture)] = picture
            self._set_portrait(name)

    def _panel_of(self, written: SheetValues) -> SheetPanel:
        root: Group = draft_of(self.converter.expand(written), self.converter.creature)
        # Where it stands and whose side it is on are kept, though they are not shown.
        root.slot = self.converter.sheet
        return SheetPanel(self.choices, root)

    def _validate(self) -> SheetCheck:
        written = self.written
        if self._validated is None or self._validated[0] != written:
            verdict = self.converter.check(written)
            self._validated = written, verdict
            self._update_totals(written)
            if self._shows_errors:
                self.panel.mistakes = verdict.mistakes
                messages = (self.app.gui.translate(_error_message(*mistake)) for mistake in verdict.mistakes)
                self.error = "\n".join(messages) or None
                self.app.lay_out_again()
        return self._validated[1]

    def _update_totals(self, written: SheetValues) -> None:
        """Blanks show what they come to, even before the sheet has a name or hit points."""
        for placeholders in ({"name": "?"}, {"name": "?", "hp": "1"}):
            if recruit := self.converter.check(placeholders | written).recruit:
                self.panel.totals = as_text(json.loads(recruit.sheet_json) | dict.fromkeys(placeholders))
                self._figures = _figures_of(self.converter.rules, recruit)
                return

    def _save(self) -> None:
        self._shows_errors, self._validated = True, None
        if (recruit := self._validate().recruit) is None:
            return
        try:
            if not self.original or self.written != self._initial:
                self.save(self.written, recruit, self.pictures)
        except FileRefusedError as refusal:
            self.error = refusal.problems[0].message
        except RefusalError as refusal:
            self.error = refusal.reason
        else:
            super().leave()

    def _portrait_clues(self) -> Sheet:
        """Enough of a sheet to choose a portrait by."""
        clues = {name: written_of(self.panel.root.get(name)) for name in ("name", "kind", "portrait")}
        return Sheet.model_construct(**clues)

    def _pick_portrait(self) -> None:
        self.app.open(PortraitPicker(self.app, self.portraits, self._set_portrait, self._load_portrait))

    def _set_portrait(self, portrait: str) -> None:
        self.panel.root.values["portrait"] = portrait

    def _offer_parts(self) -> None:
        root = self.panel.root
        name, icon = ("fewer", "chevron-up") if root.unfolded else ("more", "dots-horizontal")
        unfold = Button(say(f"editor.{name}"), partial(setattr, root, "unfolded", not root.unfolded), icon)
        parts = (
            Button(name, partial(self._add_part, key), "plus")
            for key, name in self.panel.parts_to_add().items()
        )
        items, (x, y) = [*parts, unfold], self.app.gui.mouse
        self.app.open(Menu(self.app, (x - 120, y - Menu.LINE * len(items) - 40), items))

    def _add_part(self, key: str) -> None:
        self.panel.add_part(key)
        # New parts come at the end, and the pane scrolls no further than that.
        self.scroll.offset = self.scroll.height = self.scroll.height + 1000

    def _start_from(self, kind: str) -> None:
        """What has been typed already is kept."""
        self.panel = self._panel_of(self.written | {"kind": kind})
        self._validated, self.app.gui.focus = None, 0


def _error_message(trail: FieldPath, cause: Text) -> Text:
    words, names_field = with_field_label(cause), "field" in cause.values
    return say("editor.figure", name=title_of(trail), value=words) if len(trail) > names_field else words


def _figures_of(rules: Ruleset, recruit: Recruit) -> tuple[Text, ...]:
    """What its card will show in battle."""
    battle = battle_without_map(rules, [Recruit(recruit.name, recruit.side, recruit.sheet_json)])
    figures = rules.card_stats(battle, battle.creatures[0])
    return tuple(say("editor.figure", name=figure.name, value=figure.value) for figure in figures)
