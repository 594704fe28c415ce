"""The title screen's buttons to the puzzles and the expedition. Each shows what has been won there."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.practice.progress import best_expeditions
from game.practice.puzzles.scores import Scores
from game.text import Text, say
from game.ui.app import App
from game.ui.expedition.page import ExpeditionPage
from game.ui.practice.page import Page
from game.ui.practice.screen import open_practice
from game.ui.puzzles.page import PuzzlesPage
from game.ui.title.posters import MEDALS
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui

_ICON, _GAP = 34, 8


class SoloButtons:
    def __init__(self, app: App) -> None:
        self._app, self._puzzles = app, Scores().standing()
        self._expeditions = best_expeditions()

    def draw(self, gui: Gui, strip: FRect) -> None:
        """From its right. Large text leaves them only their icons."""
        standing, won = self._puzzles, {rules: level for rules, level in self._expeditions.items() if level}
        puzzles, expedition = say("puzzle.daily"), ExpeditionPage.name
        if standing.solved:
            puzzles = say("puzzle.title_trophy", solved=standing.solved, rating=standing.rating)
        if lowest := next((level for level in MEDALS if level in won.values()), None):
            count, level = len(self._expeditions), say(f"value.{lowest}")
            expedition = say("expedition.title_trophy", won=len(won), count=count, level=level)
        bests = (say("expedition.best", rules=say(f"rules.{r}"), level=say(f"value.{won[r]}")) for r in won)
        buttons: Sequence[tuple[type[Page], Text, theme.Colour | None, str]] = (
            (ExpeditionPage, expedition, MEDALS.get(lowest or ""), "\n".join(map(gui.translate, bests))),
            (PuzzlesPage, puzzles, theme.GOLD if standing.solved else None, ""),
        )
        widths = [_ICON + gui.width(words, 15, Typeface.BOLD) + 12 for _, words, _, _ in buttons]
        narrow, right = sum(widths) + 2 * _GAP > strip.w, strip.right
        for (page, words, medal, tip), width in zip(buttons, widths, strict=True):
            face = strip.move_to(w=_ICON if narrow else width).move_to(right=right)
            show, colour = partial(open_practice, self._app, page), medal or theme.TEXT
            gui.blank_button(face, words, show, tip=words if narrow else tip or None)
            gui.icon(page.icon, (face.x + _ICON / 2, face.centery), 19, colour)
            if not narrow:
                gui.text(words, (face.x + _ICON, face.centery), 15, colour, Typeface.BOLD)
            right = face.x - _GAP
