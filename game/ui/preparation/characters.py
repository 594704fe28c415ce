"""The characters on the preparation screen: those on the map, and the user's own who could join them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.creatures.party_file import PartyFile, PartyMember
from game.content.creatures.sheet_values import SheetConverter, SheetValues
from game.content.loading import YAML_SUFFIXES
from game.content.problems import FileRefusedError
from game.rules.creature import HEROES
from game.rules.turns.deployment import Recruit
from game.text import say
from game.ui.board.portraits import Portraits
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.creature_tile import draw_creature_tile
from game.ui.dialogs.message import show_problems
from game.ui.preparation.placement import Placement
from game.ui.sheet_editor.editor import SheetEditor
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, grid


class CharactersDialog(Dialog):
    width = 860

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement.app, say("editor.characters"))
        self.placement = placement
        encounter = placement.encounter
        self.own_file, converter = PartyFile.own(encounter.rules), SheetConverter(encounter.bestiary)
        self.party_file = PartyFile(encounter.party_file, converter) if encounter.party_file else None
        listing = [PartyFile(encounter.file, converter)] * (encounter.file.suffix.lower() in YAML_SUFFIXES)
        self.files = [*filter(None, [self.party_file]), *listing]
        """The encounter's files that may hold a character."""
        self.pictures = dict(encounter.portraits)
        self.portraits = Portraits(self.pictures)
        self.own_characters: list[Recruit] = []
        self._read_own()

    @property
    def heroes(self) -> list[Recruit]:
        everyone = *self.placement.encounter.recruits, *self.placement.encounter.unplaced
        return [recruit for recruit in everyone if recruit.side == self.placement.party]

    def body(self, gui: Gui, rect: FRect) -> float:
        heroes = self.heroes
        on_map = {hero.sheet_json for hero in heroes}
        waiting = [recruit for recruit in self.own_characters if recruit.sheet_json not in on_map]
        y = rect.y
        for heading, recruits in ((say("editor.on_map"), heroes), (say("editor.mine"), waiting)):
            if recruits:
                gui.text(heading, (rect.x, y + 12), 16, theme.MUTED, Typeface.BOLD, room=rect.w)
                tiles, height = grid(rect.move_to(top=y + 28), len(recruits), 3, 58, (8, 6))
                for tile, recruit in zip(tiles, recruits, strict=True):
                    self._draw_tile(gui, tile, recruit, recruits is heroes)
                y += 36 + height
        return y - rect.y or gui.paragraph(say("editor.nobody"), rect.topleft, rect.w, 17, theme.MUTED)

    def buttons(self) -> Sequence[Button]:
        return [Button(say("ui.close"), self.leave), Button(say("editor.new"), self.create, "account-plus")]

    def create(self) -> None:
        file = self.party_file if self.party_file and not self.party_file.shipped else self.own_file
        self._open_editor(file, {}, None, None)

    def edit(self, recruit: Recruit) -> None:
        """In the file that has it. With none, or one that came with the app, as the user's own."""
        try:
            found = [pair for file in self.files for pair in _find(file, recruit)]
        except FileRefusedError as refusal:
            show_problems(self.app, refusal.problems, secret=self.placement.hides_secrets)
            return
        with suppress(FileRefusedError):
            found += _find(self.own_file, recruit)
        # Among twins, the one on this square.
        found.sort(key=lambda pair: (pair[0].shipped, pair[1].recruit.at != recruit.at))
        file, member = found[0] if found and not found[0][0].shipped else (self.own_file, None)
        written = member.written if member else file.converter.from_json(recruit.sheet_json)
        self._open_editor(file, written, member, recruit)

    def _draw_tile(self, gui: Gui, rect: FRect, recruit: Recruit, on_map: bool) -> None:
        sheet, main = self.placement.draft.sheet(recruit), FRect(rect.topleft, (rect.w - 40, rect.h))
        gui.blank_button(main, recruit.name, partial(self.edit, recruit), tip=say("editor.edit"))
        health = say("card.hp", hp=sheet.hp - recruit.wounds, most=sheet.hp)
        draw_creature_tile(gui, main, self.portraits, sheet, recruit.name, health)
        box = FRect(main.right + 3, rect.centery - 17, 34, 34)
        key, icon, click = (
            ("withdraw", "close", self.placement.remove) if on_map else ("enlist", "plus", self._add)
        )
        gui.icon_button(box, icon, say(f"editor.{key}", name=recruit.name), partial(click, recruit))

    def _open_editor(
        self, file: PartyFile, written: SheetValues, was: PartyMember | None, old: Recruit | None
    ) -> None:
        where = (
            say("editor.kept_own") if file is self.own_file else say("editor.kept_in", file=file.path.name)
        )
        save, secret = partial(self._save, file, was, old), self.placement.hides_secrets
        self.app.open_slow(
            partial(SheetEditor, self.app, file.converter, written, self.pictures, save, where, secret)
        )

    def _save(
        self,
        file: PartyFile,
        was: PartyMember | None,
        old: Recruit | None,
        written: SheetValues,
        new: Recruit,
        pictures: Mapping[str, bytes],
    ) -> None:
        placement, draft = self.placement, self.placement.draft
        on_map = old is None or old in self.heroes
        # A hero stays one, whichever side its kind or its file would give it.
        if new.side != placement.party or file.path == placement.encounter.file:
            side = HEROES if file is self.own_file else placement.party
            written = {**written, "side": written.get("side", side)}
        kept = file.write_member(written, was, pictures)
        new = file.converter.check(kept).recruit or new
        self._load_picture(file, new)
        self._read_own()
        if file is not self.own_file:
            return  # The screen follows this file, and will soon show the new sheet by itself.
        if old is None:
            self._add(new)
        elif on_map:
            placement.let_go()
            draft.portraits |= self.pictures
            draft.edit(old, replace(old, name=new.name, sheet_json=new.sheet_json))
            placement.rebuild()

    def _add(self, recruit: Recruit) -> None:
        self.placement.draft.portraits |= self.pictures
        if not self.placement.add(replace(recruit, side=self.placement.party)):
            self.leave()  # It is in hand, to be placed by clicking.

    def _read_own(self) -> None:
        try:
            self.own_characters = [member.recruit for member in self.own_file.members()]
        except FileRefusedError as refusal:
            self.error = refusal.problems[0].message
        for recruit in self.own_characters:
            self._load_picture(self.own_file, recruit)

    def _load_picture(self, file: PartyFile, recruit: Recruit) -> None:
        portrait = self.placement.draft.sheet(recruit).portrait
        if portrait and portrait not in self.pictures and (picture := file.picture(portrait)):
            self.pictures[portrait] = picture


def _find(file: PartyFile, recruit: Recruit) -> list[tuple[PartyFile, PartyMember]]:
    return [(file, member) for member in file.members() if member.recruit.sheet_json == recruit.sheet_json]
