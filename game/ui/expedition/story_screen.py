"""The story of an expedition: at its end, or so far."""

from collections.abc import Sequence

import pygame
from pygame import Event, FRect

from game.practice.expedition.run import Expedition
from game.practice.expedition.story import Chapter
from game.practice.expedition.tables import expedition_tables
from game.text import say, term
from game.ui.app import App
from game.ui.board.portraits import Portraits
from game.ui.expedition.map_screen import MapScreen, draw_notes
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui

_PLACE = 220


class StoryScreen(MapScreen):
    def __init__(
        self, app: App, run: Expedition, portraits: Portraits, back: Button, others: Sequence[Button] = ()
    ) -> None:
        super().__init__(app, run, portraits, back)
        self._buttons = [*others, back]

    def draw_party(self, gui: Gui, rect: FRect) -> float:
        y = rect.y + self.roster.draw(gui, rect) + 4
        for button in self._buttons:
            first = button is self._buttons[0]
            gui.button(FRect(rect.x, y, rect.w, 40), *button[:3], "primary" if first else "plain")
            y += 46
        return y - rect.y

    def draw_main(self, gui: Gui, rect: FRect) -> float:
        record, chapters, y = self.run.record, self.story.chapters, rect.y
        if record.ending:
            won, boss = record.ending == "won", expedition_tables().bosses[record.route[-1][0].mission]
            colour = theme.BRIGHT_GOLD if won else theme.TEXT
            gui.icon(
                "trophy" if won else "skull", (rect.x + 22, y + 26), 42, theme.GOLD if won else theme.MUTED
            )
            headline = say(f"expedition.story.{record.ending}", boss=boss.leader.names[0])
            gui.text(headline, (rect.x + 54, y + 15), 27, colour, Typeface.TITLE, room=rect.w - 54)
            y += 34
        figures = say(
            "expedition.story.figures",
            won=sum(bool(chapter.leg.won) for chapter in chapters),
            battles=len(chapters),
            rounds=self.story.rounds,
            felled=sum(chapter.felled for chapter in chapters),
            camps=sum(chapter.leg.camped for chapter in chapters),
        )
        indent = 54 if record.ending else 0
        gui.text(figures, (rect.x + indent, y + 10), 15, theme.MUTED, room=rect.w - indent)
        y += 30
        for chapter in chapters:
            y += _draw_chapter(gui, rect.move_to(top=y), chapter)
        return y - rect.y

    def key(self, event: Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.back.callback()


def _draw_chapter(gui: Gui, rect: FRect, chapter: Chapter) -> float:
    road, won, left = chapter.road, chapter.leg.won, rect.x + _PLACE
    gui.fill(rect.move_to(h=1), theme.RAISED)
    colour = theme.GOLD if won else theme.BAD
    gui.icon(expedition_tables().mission(road.mission).icon, (rect.x + 11, rect.y + 15), 18, colour)
    gui.text(term(road.place), (rect.x + 28, rect.y + 15), 16, colour, Typeface.TITLE, room=_PLACE - 36)
    faction, key = (
        say(f"expedition.faction.{road.faction}"),
        f"expedition.story.{'won' if won else 'lost'}_at",
    )
    told = say(key, faction=faction, rounds=chapter.rounds, outcome=chapter.outcome)
    height = 5 + gui.paragraph(told, (left, rect.y + 5), rect.right - left, 15)
    return height + 3 + draw_notes(gui, FRect(left, rect.y + height, rect.right - left, 0), chapter.aftermath)
