"""Before a battle: see the map, follow its files as they are edited, place creatures and choose who plays."""

import secrets
from functools import partial
from typing import Any

import pygame
from pygame import Event, FRect

from game.ai.levels import DEFAULT_LEVEL
from game.board.squares import footprint
from game.play.table import Seating
from game.rules.creature import HEROES
from game.rules.deployment import Recruit
from game.saves.game import Game
from game.text import say
from game.ui.app import App
from game.ui.balance.dialog import BalanceDialog
from game.ui.battle.layout import Layout
from game.ui.battle.screen import BattleScreen
from game.ui.battle.session import Session
from game.ui.board.overlay import draw_overlay
from game.ui.board.tokens import Poses, draw_tokens
from game.ui.kit import keys, theme
from game.ui.kit.dialogs import Item
from game.ui.kit.gui import Gui
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Scroll
from game.ui.screens import prepare_panels
from game.ui.screens.bestiary import BestiaryDialog
from game.ui.screens.seating import seating_from, seating_rows
from game.ui.screens.stage import Stage
from game.ui.screens.watching import POLL_MS, Request, Watcher
from game.ui.sheets.company import Company


class Prepare(Screen):
    arrows_move_focus = False

    def __init__(self, app: App, request: Request) -> None:
        super().__init__(app)
        self.watcher, self.scroll = Watcher(app, request), Scroll()
        self.stage: Stage | None = None
        self.choices: dict[str, Any] = {}
        """The rows of the seating form that have been changed."""
        self.show_overlay = self.gm_view = False

    @property
    def seating(self) -> Seating:
        sides = self.stage.encounter.sides() if self.stage else []
        usual = Seating(dict.fromkeys(sides[1:], DEFAULT_LEVEL))
        return seating_from(
            sides, {row.key: row.default for row in seating_rows(sides, usual)} | self.choices
        )

    @property
    def for_players(self) -> bool:
        peeking = self.gm_view or self.show_overlay or pygame.K_p in self.app.held
        return self.stage is not None and self.stage.secretive and not peeking

    def begin(self) -> None:
        if self.stage is None:
            return
        encounter, seed = self.stage.encounter, self.watcher.request.seed
        if not encounter.recruits:
            self.app.notify(say("prepare.empty"))
            return
        art = self.stage.view.art

        def deploy() -> BattleScreen:
            game = Game.begin(encounter, secrets.randbits(62) if seed is None else seed, self.seating)
            screen = BattleScreen(Session(self.app, game, art=art, bestiary=encounter.bestiary))
            screen.playback.replay_opening()
            return screen

        self.app.show(self.app.made_ready(deploy))

    def extras(self) -> list[Item]:
        return [
            Item(say("editor.characters"), self.open_company, "account-edit"),
            Item(say("gm.menu.add"), self.add_creature, "account-plus"),
            Item(say("simulate.title"), self.check_balance, "scale-balance"),
        ]

    def check_balance(self) -> None:
        if self.stage and len(self.stage.encounter.sides()) > 1:
            encounter, levels = self.stage.encounter, self.seating.computer
            self.app.open_slow(
                partial(BalanceDialog, self.app, encounter, levels, for_players=self.for_players)
            )
        else:
            self.app.notify(say("prepare.one_side"))

    def open_company(self) -> None:
        if self.stage:
            self.app.open_slow(
                partial(Company, self.stage, travelling=self.watcher.request.party is not None)
            )

    def add_creature(self) -> None:
        if stage := self.stage:
            encounter = stage.encounter
            self.app.open_slow(
                partial(
                    BestiaryDialog,
                    self.app,
                    encounter.bestiary,
                    stage.view.art.portraits,
                    encounter.sides(),
                    self._enlist,
                )
            )

    def update(self, now: int) -> int | None:
        loaded = self.watcher.poll()
        # Whoever edits the map or the encounter needs to see their secrets. A player may edit the party.
        if self.stage and self.watcher.edited & {self.stage.encounter.file, *self.stage.encounter.map.files}:
            self.gm_view, self.watcher.edited = True, set()
        if loaded and self.stage:
            self.stage = self.stage.follow(loaded)
        elif loaded:
            self.stage = Stage(self.app, loaded)
            self.app.made_ready(lambda: self)
        if self.stage is None:
            if not self.watcher.problems:
                self.app.refresh()
            return now + 30
        wake = now if self.stage.view.camera.glide(now) else self.stage.view.art.painter.next_frame_ms(now)
        if wake is not None and wake <= now:
            self.app.refresh()
        return min(wake or now + POLL_MS, now + POLL_MS)

    def draw(self, gui: Gui) -> None:
        layout = Layout.of(gui.area)
        gui.fill(layout.board, theme.NIGHT)
        layout.draw_frame(gui)
        if self.stage:
            with gui.clipped(layout.board):
                self._draw_board(gui, layout.board, self.stage)
        prepare_panels.draw(self, gui, layout)

    def mouse(self, event: Event) -> None:
        if (stage := self.stage) and (clicked := stage.steering.mouse(event)):
            if clicked == pygame.BUTTON_LEFT:
                self._click(stage)
            elif clicked == pygame.BUTTON_RIGHT:
                self._remove(stage)

    def key(self, event: Event) -> None:
        stage = self.stage
        if event.key == pygame.K_ESCAPE and stage and (stage.in_hand or stage.steering.cursor):
            stage.let_go()
        elif event.key == pygame.K_ESCAPE:
            self.app.go_home()
        elif stage is None or stage.steering.key(
            event, (stage.battle.board.width // 2, stage.battle.board.height // 2)
        ):
            return
        elif event.key in keys.ENTER:
            self._click(stage) if stage.steering.cursor else self.begin()
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._remove(stage)
        elif event.key == pygame.K_o:
            self.show_overlay = not self.show_overlay
        elif event.key == pygame.K_c:
            self.add_creature()

    def _draw_board(self, gui: Gui, rect: FRect, stage: Stage) -> None:
        board_view, for_players = stage.view, self.for_players
        battle = stage.known if for_players else stage.battle
        party = [creature.at for creature in battle.present() if creature.side == battle.party]
        board_view.camera.frame(
            gui.pixels(rect), party[0] if party else None, close=for_players and battle.fog
        )
        board_view.draw_ground(battle, self.app.now, for_players=for_players, grid=self.app.settings.grid)
        if self.show_overlay:
            draw_overlay(board_view.pen, battle.board, stage.encounter.map.starts)
        draw_tokens(board_view.pen, battle, board_view.art.portraits, Poses(), withhold=self.seating.withhold)
        if stage.steering.cursor:
            board_view.pen.brackets(stage.steering.cursor, theme.BRIGHT_GOLD)
        if (recruit := stage.in_hand) and (square := stage.steering.square):
            sheet, objection = stage.lineup.sheet(recruit), stage.lineup.objection(recruit, square)
            board_view.pen.region(footprint(square, sheet.size), theme.BAD if objection else theme.GOOD, 0.4)
            box = board_view.camera.rect(square, sheet.size)
            gui.surface.blit(
                board_view.art.portraits.token(sheet, int(recruit.side != battle.party), box.w), box
            )

    def _enlist(self, recruit: Recruit) -> None:
        if stage := self.stage:
            stage.take(recruit, again=True)
            if start := stage.lineup.free_start(recruit):
                stage.put(start)
                stage.let_go()

    def _pointed(self, stage: Stage) -> Recruit | None:
        square, battle = stage.steering.square, stage.known if self.for_players else stage.battle
        return stage.lineup.recruit_at(square) if square and battle.living_on([square]) else None

    def _click(self, stage: Stage) -> None:
        square = stage.steering.square
        if stage.in_hand and square:
            if objection := stage.lineup.objection(stage.in_hand, square):
                self.app.notify(objection)
            else:
                # Whoever places foes is the GM, and must go on seeing them.
                self.gm_view = self.gm_view or (stage.again and stage.in_hand.side != HEROES)
                stage.put(square)
        elif recruit := self._pointed(stage):
            stage.take(recruit)

    def _remove(self, stage: Stage) -> None:
        if stage.in_hand:
            stage.let_go()
        elif recruit := self._pointed(stage):
            stage.lineup.remove(recruit)
            stage.restage()
