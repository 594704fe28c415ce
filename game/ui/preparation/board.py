"""The board of the preparation screen."""

import pygame
from pygame import FRect

from game.board.squares import footprint
from game.text import say
from game.ui.board.overlay import draw_overlay
from game.ui.board.places import draw_notes, draw_what_is_told
from game.ui.board.portraits import side_indices
from game.ui.board.tokens import TokenOverrides, draw_tokens
from game.ui.preparation.placement import Placement
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui


def draw_board(gui: Gui, rect: FRect, placement: Placement, *, withhold: bool) -> None:
    """`withhold` keeps the hit points of other sides out of the players' view."""
    app, battle, for_players = placement.app, placement.shown, placement.for_players
    painter, camera, portraits = placement.view.painter, placement.view.camera, placement.view.art.portraits
    party = (creature.at for creature in battle.present() if creature.side == battle.party)
    camera.set_viewport(gui.pixels(rect), next(party, None), close=placement.fogged)
    placement.view.draw_ground(battle, app.now, for_players=for_players, grid=app.settings.grid)
    if placement.all_dark:
        _explain_darkness(gui, rect, placement)
    if placement.overlay_shows:
        draw_overlay(painter, battle, placement.encounter.map.starts, with_rooms=not placement.hides_secrets)
    draw_tokens(painter, battle, portraits, TokenOverrides(), withhold=for_players and withhold)
    draw_notes(painter, battle)
    draw_what_is_told(gui, painter, battle, placement.controls.square)
    if placement.wants_square and (pointed := placement.controls.square):
        painter.region({pointed}, theme.BRIGHT_GOLD, 0.4)
    if placement.controls.cursor:
        painter.brackets(placement.controls.cursor, theme.BRIGHT_GOLD)
    if (recruit := placement.in_hand) and (square := placement.controls.square):
        sheet, refusal = placement.draft.sheet(recruit), placement.refusal(recruit, square)
        painter.region(footprint(square, sheet.size), theme.BAD if refusal else theme.GOOD, 0.4)
        # Over the one just placed, the next in hand would seem to have taken its square.
        if not refusal:
            box = camera.rect(square, sheet.size)
            side = side_indices(battle).get(recruit.side, 1)
            gui.surface.blit(portraits.token(sheet, side, box.w), box)


def _explain_darkness(gui: Gui, board: FRect, placement: Placement) -> None:
    camera, in_hand = placement.view.camera, placement.in_hand
    pygame.draw.rect(gui.surface, theme.EDGE, (camera.origin, camera.size * camera.square), 1)
    placing = in_hand.side == placement.party if in_hand else bool(placement.unplaced(for_players=True))
    lines = gui.lines(say("prepare.dark.placing" if placing else "prepare.dark"), min(520, board.w - 40), 19)
    top = board.centery - 13 * len(lines) - 30
    bottom = top + gui.write(lines, (board.centerx, top), 19, "centre")
    if not placing:
        box = FRect(0, bottom + 16, 260, 44).move_to(centerx=board.centerx)
        gui.button(box, say("prepare.as_gm"), placement.set_gm_view, "incognito")
