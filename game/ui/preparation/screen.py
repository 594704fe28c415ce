"""Before a battle: see the map, follow its files as they are edited, place creatures and choose who plays."""

import secrets
from collections.abc import Sequence
from functools import partial
from importlib import import_module

import pygame
from pygame import Event

from game.play.context import Seating
from game.practice.simulation import fighting_sides
from game.rules.creature import FOES
from game.rules.turns.deployment import Recruit
from game.saves.game import Game
from game.text import say
from game.ui.app import App
from game.ui.balance.dialog import BalanceDialog
from game.ui.battle.layout import Layout
from game.ui.bestiary.dialog import BestiaryDialog
from game.ui.dialogs.message import Confirmation, Message
from game.ui.dialogs.seating import seating_rows
from game.ui.preparation.board import draw_board
from game.ui.preparation.characters import CharactersDialog
from game.ui.preparation.file_watcher import POLL_MS, FileWatcher, Request
from game.ui.preparation.files import EncounterFiles, UnsavedCreatures
from game.ui.preparation.objectives import ObjectivesDialog
from game.ui.preparation.panels import ProblemBanner, SidePanel, draw_bottom_bar, draw_top_bar
from game.ui.preparation.placement import Placement
from game.ui.preparation.seats import Seats
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Button, Callback, Gui
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.waiting import Progress, draw_progress


class PreparationScreen(Screen):
    arrows_move_focus = False

    def __init__(self, app: App, request: Request) -> None:
        self.app = app
        self.watcher, self.seats = FileWatcher(app, request), Seats()
        self.placement: Placement | None = None
        """None until the files have been read without an error."""
        self.files: EncounterFiles | None = None
        self._side, self._banner = SidePanel(self.watcher, self.seats), ProblemBanner(app, self.watcher)
        self._begun = False

    def ask_before_leaving(self, leave: Callback) -> bool:
        if (files := self.files) is None or self._begun:
            return False
        files.save_if_own()
        if files.unsaved:
            self.app.open(UnsavedCreatures(files, leave))
        return files.unsaved

    def update(self, now: int) -> int | None:
        loaded = self.watcher.poll()
        if loaded and self.placement:
            self.placement.reload(loaded)
        elif loaded:
            self.placement = Placement(self.app, loaded)
            self.files = EncounterFiles(self.placement, self.watcher)
            self.app.preload(lambda: self)
            self.files.tell_on_opening()
            # The battle's screen is imported while people look at the map.
            self.app.in_background(partial(import_module, "game.ui.battle.screen"))
        if (placement := self.placement) is None:
            if not self.watcher.problems:
                self.app.refresh()
            return now + 30
        placement.peeking &= pygame.K_p in self.app.held
        wake = placement.view.advance(now)
        if wake is not None and wake <= now:
            self.app.refresh()
        return min(wake or now + POLL_MS, now + POLL_MS)

    def draw(self, gui: Gui) -> None:
        layout, placement = Layout.of(gui.area), self.placement
        gui.fill(layout.board, theme.NIGHT)
        layout.draw_frame(gui)
        if placement:
            encounter, sides = placement.encounter, placement.sides(placement.shown)
            seating = self._seating(placement, sides)
            with gui.clipped(layout.board):
                draw_board(gui, layout.board, placement, withhold=seating.withhold)
            buttons = self.files.buttons() if self.files else []
            draw_top_bar(gui, layout.top, encounter.name, encounter.rules.name, self.app.go_home, buttons)
            draw_bottom_bar(gui, layout.bar, placement)
            rows, begin = seating_rows(sides, seating), partial(self.begin, placement)
            self._side.draw(gui, layout.side, placement, rows, self._buttons(placement), begin)
        else:
            title = say("ui.refused") if self.watcher.problems else ""
            draw_top_bar(gui, layout.top, title, None, self.app.go_home)
            if not self.watcher.problems:
                draw_progress(gui, Progress(say("ui.loading")), self.app.now)
        self._banner.draw(gui, layout.board, placement)

    def mouse(self, event: Event) -> None:
        if placement := self.placement:
            clicked = placement.controls.mouse(event)
            if clicked == pygame.BUTTON_LEFT:
                placement.click()
            elif clicked == pygame.BUTTON_RIGHT:
                placement.right_click()

    def key(self, event: Event) -> None:
        placement = self.placement
        if (
            event.key == pygame.K_ESCAPE
            and placement
            and (placement.in_hand or placement.controls.cursor or placement.wants_square)
        ):
            placement.let_go()
        elif event.key == pygame.K_ESCAPE:
            self.app.go_home()
        elif placement:
            board = placement.battle.board
            if not placement.controls.key(event, (board.width // 2, board.height // 2)):
                self._shortcut(placement, event)

    def _shortcut(self, placement: Placement, event: Event) -> None:
        if event.key in keys.ENTER:
            placement.click() if placement.controls.cursor else self.begin(placement)
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            placement.right_click()
        elif event.key == pygame.K_o:
            placement.set_overlay(not placement.wants_overlay)
        elif event.key == pygame.K_p and not keys.control(event):
            placement.peeking = True
        elif event.key == pygame.K_c:
            self._open_bestiary(placement)

    def _seating(self, placement: Placement, sides: Sequence[str]) -> Seating:
        party, foes, *_ = placement.sides(placement.known)
        return self.seats.seating(sides, party, foes)

    def _buttons(self, placement: Placement) -> list[Button]:
        characters = partial(self.app.open_slow, partial(CharactersDialog, placement))
        return [
            Button(say("editor.characters"), characters, "account-edit"),
            Button(say("gm.menu.add"), partial(self._open_bestiary, placement), "account-plus"),
            Button(say("field.objectives"), partial(self._open_objectives, placement), "flag-variant"),
            Button(say("simulate.title"), partial(self._check_balance, placement), "scale-balance"),
        ]

    def _open_bestiary(self, placement: Placement) -> None:
        def add(recruit: Recruit) -> None:
            if placement.add(recruit, repeat=True):
                placement.let_go()

        bestiary, portraits = placement.encounter.bestiary, placement.view.art.portraits
        sides = placement.sides(placement.shown)
        side = FOES if placement.party in placement.encounter.sides() else placement.party
        secret = placement.hides_secrets
        self.app.open_slow(partial(BestiaryDialog, self.app, bestiary, portraits, sides, add, side, secret))

    def _open_objectives(self, placement: Placement) -> None:
        def open_as_gm() -> None:
            placement.gm_view |= placement.hides_secrets
            self.app.open(ObjectivesDialog(placement))

        if placement.hides_secrets:
            show, warning = (
                Button(say("prepare.as_gm"), open_as_gm, "incognito"),
                say("objective.shows_secrets"),
            )
            self.app.open(Confirmation(self.app, say("field.objectives"), warning, show, say("ui.cancel")))
        else:
            open_as_gm()

    def _check_balance(self, placement: Placement) -> None:
        def simulate() -> None:
            if len(fighting_sides(placement.battle)) > 1:
                levels = self._seating(placement, placement.encounter.sides()).computer
                self.app.open_slow(partial(BalanceDialog, self.app, placement.encounter, levels))
            else:
                self.app.notify(say("prepare.one_side"))

        if placement.hides_secrets:
            show, warning = Button(say("prepare.as_gm"), simulate, "incognito"), say("prepare.balance_tells")
            self.app.open(Confirmation(self.app, say("simulate.title"), warning, show, say("ui.cancel")))
        else:
            simulate()

    def begin(self, placement: Placement) -> None:
        encounter, missing = placement.encounter, placement.unplaced(placement.for_players)
        if placement.unplaced(for_players=True) and placement.party not in encounter.sides():
            placement.place_the_rest()
            self.app.notify(say("prepare.place_first"))
        elif missing or encounter.unplaced:
            self._ask_about_missing(placement, missing)
        elif encounter.recruits:
            self._start_battle(placement)
        else:
            self.app.notify(say("prepare.empty"))

    def _ask_about_missing(self, placement: Placement, missing: Sequence[Recruit]) -> None:
        paragraphs = [say("prepare.unplaced", names=tuple(r.name for r in missing))] if missing else []
        if len(placement.unplaced(placement.for_players)) < len(placement.encounter.unplaced):
            paragraphs.append(say("prepare.others_unplaced"))
        buttons = [Button(say("prepare.place_them"), placement.place_the_rest, "account-plus")]
        if placement.encounter.recruits:
            buttons.insert(0, Button(say("prepare.begin_without"), partial(self._start_battle, placement)))
        self.app.open(Message(self.app, say("prepare.not_everyone"), paragraphs, buttons))

    def _start_battle(self, placement: Placement) -> None:
        from game.ui.battle.screen import start_battle

        if self.files:
            self.files.save_if_own()
        encounter, request = placement.encounter, self.watcher.request
        sides = list(dict.fromkeys([*encounter.sides(), *placement.sides(placement.known)]))
        seating = self._seating(placement, sides)
        seed = secrets.randbits(62) if request.seed is None else request.seed
        self._begun = True
        start_battle(self.app, partial(Game.begin, encounter, seed, seating), placement.view.art)
