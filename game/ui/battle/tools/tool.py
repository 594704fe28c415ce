"""The base of all tools: what the pointer does on the board, and what the bar and side panel show of it."""

from collections.abc import Sequence

from pygame import Event, FRect, Vector2

from game.board.squares import Square
from game.rules.actions.action import Action
from game.rules.creature import Creature
from game.rules.odds.forecast import Odds
from game.rules.ruleset import Provocation
from game.text import Text, Value, listed, say
from game.ui.battle.animation.announcements import CONCERNED
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.odds import area_headline, headline
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.placement import least_covering, places_beside
from game.ui.toolkit.theme import Colour

_ROOM_FOR_PANELS = 600


class Tool:
    """A tool lives for one state of the battle, so it may remember what it works out."""

    drags = False
    """The left button belongs to it, rather than to the camera."""
    lasting = False
    """It outlives changes to the battle, as a brush does."""
    types_numbers = False
    """It takes the keys that go between numbers, and the arrows go from button to button."""

    def __init__(self, display: BattleDisplay) -> None:
        self.display, self.battle, self.painter = display, display.battle, display.view.painter
        self.closed = False

    @property
    def square(self) -> Square | None:
        return self.display.controls.square

    @property
    def has_side_panel(self) -> bool:
        return self.painter.camera.viewport.right < self.painter.canvas.surface.width - 1

    @property
    def cramped(self) -> bool:
        """Large text has left the board no room for a panel, which must go in the side panel instead."""
        canvas = self.painter.canvas
        return self.painter.camera.viewport.w / canvas.scale < _ROOM_FOR_PANELS < canvas.area.w

    def draw_under_tokens(self) -> None:
        """Ranges, lines and the corners round targets, so that none hides a token's hit points."""
        return

    def draw_over_tokens(self, gui: Gui) -> None:
        return

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        """What gives nothing away, and is drawn in the players' window too."""
        return

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        return

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        """Draw from the top of the side panel's free part; the height used."""
        return 0

    def draw_side_foot(self, gui: Gui, panel: FRect) -> float:
        """Beneath the log, where nothing that the pointer crosses can shift it; the height used."""
        return 0

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        """A panel over the board."""
        return

    def click(self) -> None:
        return

    def has_preview(self) -> bool:
        """Whether a click here has odds or a risk, which someone who cannot hover should see first."""
        return False

    def key(self, event: Event) -> bool:
        return False

    def target_squares(self) -> Sequence[Square]:
        """The squares that `point_at_next` visits in turn."""
        return ()

    def point_at_next(self, direction: int) -> None:
        if squares := list(self.target_squares()):
            controls = self.display.controls
            index = squares.index(controls.cursor) + direction if controls.cursor in squares else 0
            controls.point_at(squares[index % len(squares)])

    def close(self) -> None:
        """Give the pointer back to the default tool."""
        self.closed = True

    def draw_refusal(self, gui: Gui, reason: Text, square: Square) -> None:
        """Say why a square will not do, except over the result of a click just made there."""
        if square != self.display.clicked:
            x, y = reason.values.get("x"), reason.values.get("y")
            if isinstance(x, int) and isinstance(y, int):
                self.painter.badge("close-thick", self.painter.camera.middle((x, y)), theme.BAD, 0.5)
            self.draw_bubble(gui, reason, square, theme.BAD)

    def action_warning(self, actor: Creature, action: Action) -> Value | None:
        """What using an action would risk or cost, beyond the action itself."""
        cost = action.movement_cost(self.battle, actor) if self.battle.round else 0
        warning, price = action.warning(self.battle, actor), say("board.costs_movement", cost=cost)
        if not cost:
            return warning
        return say("bar.tip_refused", tip=warning, reason=price) if warning else price

    def draw_provocations(self, gui: Gui, provocations: Sequence[Provocation], square: Square) -> None:
        if names := tuple(enemy.who for _, enemies in provocations for enemy in enemies):
            self.draw_bubble(gui, say("board.provokes", names=listed(names)), square, theme.WARNING)

    def draw_odds_tag(self, gui: Gui, target: Creature, odds: Odds | None, *, in_area: bool = False) -> None:
        """Its headline, beside the target and pointing at it."""
        if not odds or not (words := (area_headline if in_area else headline)(gui, odds)):
            return
        token, size = self.painter.points(target.at, target.size), 17 if in_area else 24
        room = FRect([side / gui.scale for side in self.painter.camera.viewport])
        places = places_beside(token, (gui.width(words, size, Typeface.BOLD) + 14, size * 1.3), room, 3)
        tag = least_covering(places, [(token, CONCERNED), *self.display.obstacles])
        self.display.obstacles.append((tag, CONCERNED))
        way = (Vector2(token.center) - tag.center or Vector2(0, 1)).normalize()
        root = tag.center + Vector2(way.x * (tag.w / 2 - 2), way.y * (tag.h / 2 - 2))
        arrow = root + way.rotate(90) * 7, root + way * 10, root - way.rotate(90) * 7
        self.painter.shape([corner * gui.scale for corner in arrow], theme.BRIGHT_GOLD)
        gui.panel(tag, theme.NIGHT, 7, theme.BRIGHT_GOLD)
        gui.text(words, tag.center, size, theme.BRIGHT_GOLD, Typeface.BOLD, "centre")

    def draw_bubble(self, gui: Gui, words: Value, square: Square, colour: Colour) -> None:
        obstacles = self.display.obstacles
        box = gui.bubble(words, self.painter.points(square), edge=colour, avoid=obstacles)
        obstacles.append((box, CONCERNED))

    def draw_instructions(
        self, gui: Gui, rect: FRect, words: Value, icon: str, items: Sequence[Button] | None = None
    ) -> None:
        """Fill the bar with a sentence and some buttons; by default, one that closes the tool."""
        right = rect.right - 12
        for item in [Button(say("ui.cancel"), self.close, "close")] if items is None else reversed(items):
            width = gui.width(item.name, 17, Typeface.BOLD) + 60
            gui.button(
                FRect(right - width, rect.centery - 21, width, 42), item.name, item.callback, item.icon
            )
            right -= width + 8
        gui.icon(icon, (rect.x + 34, rect.centery), 28, theme.GOLD)
        for size in (18, 15, 13):
            lines = gui.lines(words, right - rect.x - 70, size, tint=self.display.tint)
            if len(lines) * size * LEADING <= rect.h - 4:
                break
        gui.write(lines, (rect.x + 62, rect.centery - size * LEADING * len(lines) / 2), size)
