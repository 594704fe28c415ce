"""The route of an expedition, drawn in ink on parchment."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from game.practice.expedition.story import Chapter
from game.practice.expedition.tables import expedition_tables
from game.saves.expedition import ExpeditionRecord, Road
from game.text import Text, say, term
from game.ui.expedition.parchment import FADED_INK, INK, PAPER, paint_parchment
from game.ui.expedition.route_layout import Place, RouteLayout
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.theme import Colour

_RED = (150, 38, 28)
_NARROWEST_NAMED = 120
"""Stages narrower than this have their names only in their tips."""


def subtitle_of(road: Road) -> Text:
    ground, faction = say(f"landscape.{road.landscape}"), say(f"expedition.faction.{road.faction}")
    return say("expedition.road.subtitle", ground=ground, faction=faction)


def reward_of(road: Road) -> tuple[str, Text]:
    """Its icon and its words."""
    if not road.reward:
        return "trophy", say("expedition.last_road")
    return expedition_tables().rewards[road.reward].icon, say(f"expedition.reward.{road.reward}")


class RouteMap:
    def __init__(self) -> None:
        self._painted: tuple[RouteLayout, float, Surface] | None = None
        """With the scale that it was painted at."""

    def draw(
        self,
        gui: Gui,
        rect: FRect,
        record: ExpeditionRecord,
        chapters: Sequence[Chapter] = (),
        pointed: int | None = None,
    ) -> None:
        """`pointed` is the road of the present fork to pick out."""
        if not self._painted or (self._painted[0].size, self._painted[1]) != (rect.size, gui.scale):
            layout = RouteLayout(record, rect.size)
            self._painted = layout, gui.scale, paint_parchment(gui, layout, record.seed)
        layout, _, paper = self._painted
        gui.picture(paper, rect, 10)
        pen = _Pen(gui, Vector2(rect.topleft), record, layout.stage_width)
        for place in layout.places:
            pen.road(place, pointed)
        for place in layout.places:
            pen.place(place, len(chapters[place.stage].fallen) if place.stage < len(chapters) else 0)
        for stage, halt in enumerate(layout.halts):
            pen.halt(stage, halt)


class _Pen:
    """Draws what the party has done, and what still lies open to it."""

    def __init__(self, gui: Gui, corner: Vector2, record: ExpeditionRecord, name_room: float) -> None:
        self._gui, self._corner, self._record, self._name_room = gui, corner, record, name_room
        self._fork = None if record.in_battle or record.ending else record.stage

    def road(self, place: Place, pointed: int | None) -> None:
        entered = self._is_taken(place) or (place.stage, place.choice) == (self._fork, pointed)
        left = self._is_taken(place) and place.stage < self._record.stage
        untrodden = INK if self._is_ahead(place) else FADED_INK
        for way, trodden in ((place.way_in, entered), (place.way_out, left)):
            for at in way:
                self._disc(at, 2.6 if trodden else 1.6, _RED if trodden else untrodden)

    def place(self, place: Place, fallen: int) -> None:
        road, at, radius = place.road, place.at, place.radius
        leg = self._record.legs[place.stage] if self._is_taken(place) else None
        shown = bool(leg) or self._is_ahead(place)
        ink = FADED_INK if not shown else _RED if road.perilous or not road.reward else INK
        if place.stage == self._fork or (leg and leg.won is None):
            self._disc(at, radius + 7, theme.faded(theme.BRIGHT_GOLD, 0.85))
        face = self._disc(at, radius, ink if leg else theme.mix(PAPER, theme.WHITE, 0.35 * shown), ink)
        self._icon(expedition_tables().mission(road.mission).icon, at, 1.25 * radius, PAPER if leg else ink)
        icon, reward = reward_of(road)
        if shown and road.reward:
            self._disc(badge := at + radius * Vector2(1, -0.6), 11, theme.GOLD, INK)
            self._icon("close-thick" if leg and leg.won is False else icon, badge, 14, INK)
        for number in range(fallen if leg else 0):
            self._icon("skull", at + Vector2(-radius - 10 - 15 * number, 7), 18, theme.NIGHT)
        if self._name_room >= _NARROWEST_NAMED:
            (x, y), colour = self._corner + place.name_at, INK if shown else FADED_INK
            self._gui.text(
                term(road.place), (x, y), 14, colour, Typeface.BOLD, "centre", self._name_room - 10
            )
        facts = term(road.place), subtitle_of(road), say(f"expedition.mission.{road.mission}"), reward
        self._gui.cover(face, "\n".join(map(self._gui.translate, facts)))

    def halt(self, stage: int, at: Vector2) -> None:
        legs = self._record.legs
        camped = 0 < stage <= len(legs) and legs[stage - 1].camped
        if stage == self._fork:
            self._disc(at, 17, theme.PANEL, theme.BRIGHT_GOLD)
            self._icon("campfire" if camped else "account-group", at, 22, theme.BRIGHT_GOLD)
        elif camped or not stage:
            self._disc(at, 15, PAPER, INK)
            self._icon("campfire" if camped else "home", at, 20, _RED if camped else INK)
        else:
            self._disc(at, 5, _RED if stage < len(legs) else PAPER, INK)

    def _is_taken(self, place: Place) -> bool:
        return place.stage < len(legs := self._record.legs) and legs[place.stage].road == place.choice

    def _is_ahead(self, place: Place) -> bool:
        return place.stage >= len(self._record.legs) and not self._record.ending

    def _disc(self, at: Vector2, radius: float, colour: Colour, edge: Colour | None = None) -> FRect:
        box = FRect(0, 0, 2 * radius, 2 * radius).move_to(center=self._corner + at)
        self._gui.panel(box, colour, radius, edge, 2)
        return box

    def _icon(self, name: str, at: Vector2, size: float, colour: Colour) -> None:
        x, y = self._corner + at
        self._gui.icon(name, (x, y), size, colour)
