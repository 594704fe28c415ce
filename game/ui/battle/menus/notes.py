"""The GM's menus and dialogs for notes, handouts and exits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from pygame import FRect

from game.board.places import Exit, Note
from game.board.squares import Square
from game.content.creatures.portraits import read_portrait
from game.content.maps.files import path_to_text
from game.content.maps.pictures import PICTURE_SUFFIXES
from game.content.maps.places import LONGEST_NOTE, handout_name
from game.content.problems import FileRefusedError
from game.rules import gm
from game.rules.adventure import Handout
from game.rules.creature import Creature
from game.rules.movement.travel import party_on
from game.session.session import Session
from game.text import Phrase, Text, say, term
from game.ui.app import App
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.handout import decoded_picture
from game.ui.battle.tools.gm_tools import SquarePicker
from game.ui.battle.tools.tool import Tool
from game.ui.battle.travel import Trip
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.file_browser import BATTLE_SUFFIXES, FileBrowser
from game.ui.dialogs.menu import Menu
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.widgets import GAP, ROW, draw_text_box

Items = list[Button | Text]


class NoteMenus:
    def __init__(self, display: BattleDisplay, session: Session, pick_tool: Callable[[Tool], object]) -> None:
        self._app, self._display, self._session, self._pick_tool = display.app, display, session, pick_tool

    def general(self) -> Items:
        return [
            Button(say("handout.open"), self._compose_handout, "presentation"),
            Button(say("note.add"), partial(self._pick_square, "note.pick", self._add_note), "note-plus"),
            Button(say("exit.add"), partial(self._pick_square, "exit.pick", self._add_exit), "stairs"),
        ]

    def of_creature(self, creature: Creature) -> Items:
        """None in the players' view, since the dialog shows the note."""

        def save(note: Note) -> None:
            self._session.try_play(gm.SetCreatureNote(creature.id, note.text))

        def edit() -> None:
            note = Note((), text=creature.sheet.notes)
            self._app.open(NoteDialog(self._app, creature.name, note, save))

        return [] if self._display.for_players else [Button(say("note.edit"), edit, "note-edit")]

    def of_square(self, square: Square) -> Items:
        battle, items = self._display.battle, Items()
        for note in battle.notes:
            items += self._of_note(note) if square in note.squares else []
        for number, way in enumerate(battle.exits):
            items += self._of_exit(number) if square in way.squares else []
        return items

    def _of_note(self, note: Note) -> Items:
        play = self._session.try_play
        text, picture = Handout(text=term(note.text)), Handout(picture=note.picture)
        return [
            say("plain", text=term(note.name)) if note.name else say("note.title"),
            Button(say("note.edit"), partial(self._edit_note, note), "note-edit"),
            *[Button(say("note.show_text"), partial(play, gm.ShowHandout(text)), "presentation")]
            * bool(note.text),
            *[Button(say("note.show_picture"), partial(play, gm.ShowHandout(picture)), "image")]
            * bool(note.picture),
            Button(say("note.delete"), partial(self._replace_note, note, None), "delete"),
        ]

    def _of_exit(self, number: int) -> Items:
        session, battle = self._session, self._session.match.battle
        trip = Trip(self._app, session, party_on(battle, battle.heroes), number, by_gm=True)
        others = (*battle.exits[:number], *battle.exits[number + 1 :])
        return [
            say("exit.title"),
            *[Button(say("exit.send"), trip.through_exit, "exit-run")] * bool(battle.exits[number].to),
            Button(say("exit.delete"), partial(session.try_play, gm.SetExits(others)), "delete"),
        ]

    def _pick_square(self, prompt: str, pick: Callable[[Square], object]) -> None:
        self._pick_tool(SquarePicker(self._display, say(prompt), lambda square: [square], pick))

    def _add_note(self, square: Square) -> None:
        self._edit_note(Note((square,)))

    def _edit_note(self, note: Note) -> None:
        save = partial(self._replace_note, note)
        self._app.open(NoteDialog(self._app, say("note.title"), note, save, self._session.game.portraits))

    def _replace_note(self, old: Note, new: Note | None) -> None:
        kept = tuple(note for note in self._session.match.battle.notes if note != old)
        self._session.try_play(
            gm.SetNotes((*kept, new) if new and (new.name or new.text or new.picture) else kept)
        )

    def _compose_handout(self) -> None:
        def show(note: Note) -> None:
            if note.name or note.text or note.picture:
                self._session.try_play(gm.ShowHandout(Handout(note.name, note.text, note.picture)))

        pictures = self._session.game.portraits
        self._app.open(NoteDialog(self._app, say("handout.title"), Note(()), show, pictures, "handout.show"))

    def _add_exit(self, square: Square) -> None:
        app, session, game = self._app, self._session, self._session.game

        def add(file: Path) -> None:
            session.try_play(
                gm.SetExits((*session.match.battle.exits, Exit((square,), to=path_to_text(file))))
            )

        browser = FileBrowser(app, say("exit.where"), BATTLE_SUFFIXES, lambda file: add(file.resolve()))
        visited = (game.maps[number] for number in sorted(session.match.battle.adventure.left))
        choices = [Button(each.name, partial(add, each.file), "map") for each in visited]
        browse = Button(say("library.open_file"), partial(app.open, browser), "folder-open")
        app.open(
            Menu(
                app, self._display.view.painter.points(square).topright, [say("exit.where"), *choices, browse]
            )
        )


class NoteDialog(Dialog):
    """A text and, if there are `pictures` to add to, a title and a picture too."""

    width = 680

    def __init__(
        self,
        app: App,
        title: Phrase,
        note: Note,
        accept: Callable[[Note], object],
        pictures: dict[str, bytes] | None = None,
        verb: str = "editor.save",
    ) -> None:
        super().__init__(app, title)
        self.note, self.accept, self.pictures, self.verb = note, accept, pictures, verb
        self.name = TextBox(app.gui.translate(term(note.name)))
        self.text = TextBox(app.gui.translate(term(note.text)), LONGEST_NOTE)
        self.picture = pictures.get(note.picture) if pictures else None
        self._decoded = lru_cache(1)(decoded_picture)
        # A field with the focus is replaced by the first key pressed.
        self.first_focus = None if note.text else int(pictures is not None)
        self.on_drop = self._load_picture if pictures is not None else lambda file: None

    def body(self, gui: Gui, rect: FRect) -> float:
        y = rect.y
        fields = [(self.name, "note.name")] * (self.pictures is not None) + [(self.text, "note.text")]
        for box, key in fields:
            draw_text_box(gui, FRect(rect.x, y, rect.w, ROW), box, say(key), say(key))
            y += ROW + GAP
        if "\n" in self.text.text or gui.width(self.text.text, 17) > rect.w - 20:
            y += (
                gui.paragraph(self.text.text, (rect.x + 9, y), rect.w - 18, 16, theme.MUTED, LONGEST_NOTE)
                + GAP
            )
        if self.pictures is not None:
            face = FRect(rect.x, y + 4, 250, ROW + 4)
            if self.picture:
                gui.button(face, say("note.remove_picture"), self._remove_picture, "image-remove", size=16)
                if thumbnail := self._decoded(self.picture):
                    gui.picture(
                        thumbnail,
                        FRect(thumbnail.get_rect()).fit(FRect(face.right + 16, face.y, 240, 130)),
                        4,
                    )
            else:
                gui.button(face, say("note.add_picture"), self._browse, "image-plus", size=16)
            y += 138 if self.picture else ROW + 10
        return y - rect.y

    def buttons(self) -> Sequence[Button]:
        return [self.cancel_button, Button(say(self.verb), self.leave_with(self._submit))]

    def _submit(self) -> None:
        name = ""
        if self.picture and self.pictures is not None:
            self.pictures[name := handout_name(self.picture)] = self.picture
        self.accept(
            replace(self.note, name=self.name.text.strip(), text=self.text.text.strip(), picture=name)
        )

    def _browse(self) -> None:
        self.app.open(FileBrowser(self.app, say("note.add_picture"), PICTURE_SUFFIXES, self._load_picture))

    def _load_picture(self, file: Path) -> None:
        try:
            self.picture, self.error = self.app.wait_for(partial(read_portrait, file)), None
        except FileRefusedError as refusal:
            self.error = refusal.problems[0].message

    def _remove_picture(self) -> None:
        self.picture = None
