"""The route of an expedition, drawn in ink on parchment."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, pi, sin
from random import Random

import numpy as np
import pygame
from pygame import FRect, Surface

from game.practice.expedition.story import Chapter
from game.practice.expedition.tables import expedition_tables
from game.saves.expedition import ExpeditionRecord, Road
from game.text import Text, say, term
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.theme import Colour

_PAPER, _INK, _RED = (222, 200, 152), (62, 42, 24), (150, 38, 28)
_FADED = theme.mix(_PAPER, _INK, 0.42)
_SCENERY: dict[str, tuple[Colour, tuple[str, ...]]] = {
    "woods": ((72, 104, 56), ("pine-tree", "pine-tree", "tree", "forest")),
    "farm": ((150, 112, 40), ("barley", "barley", "barn", "home-silo", "fence")),
    "mountain": ((96, 90, 92), ("image-filter-hdr", "terrain", "image-filter-hdr")),
    "crypt": ((92, 72, 100), ("grave-stone", "cross-celtic", "pillar", "grave-stone")),
}
_SKETCHES = 46
"""How many spots round each place are tried for a tree or the like."""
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
    def __init__(self, record: ExpeditionRecord, chapters: Sequence[Chapter] = ()) -> None:
        self._record = record
        self._graves = [len(chapter.fallen) for chapter in chapters]
        self._paper: Surface | None = None

    def draw(self, gui: Gui, rect: FRect, pointed: int | None = None) -> None:
        """`pointed` is the road of the present fork to pick out."""
        record = self._record
        if self._paper is None or self._paper.size != gui.pixels(rect).size:
            self._paper = self._paint(gui, rect.move_to(topleft=(0, 0)), gui.pixels(rect).size)
        gui.picture(self._paper, rect, 10)
        for stage, index, road in self._roads():
            past = stage < len(record.legs)
            taken, open_now = past and record.legs[stage].road == index, self._is_open(stage)
            trodden = taken or (open_now and index == pointed)
            colour = _RED if trodden else _FADED if past or record.ending else _INK
            curve = self._curve(rect, stage, index)
            ends_here = not (past and record.legs[stage].won is not None and (stage < record.stage))
            for number, at in enumerate(curve):
                beyond = trodden and ends_here and road.reward and number > len(curve) // 2
                _disc(gui, at, 1.6 if beyond or not trodden else 2.6, _FADED if beyond else colour)
            self._draw_place(gui, rect, stage, index, taken or not (past or record.ending))
        for stage in range(len(record.route)):
            self._draw_halt(gui, rect, stage)

    def _draw_place(self, gui: Gui, rect: FRect, stage: int, index: int, live: bool) -> None:
        record, road = self._record, self._record.route[stage][index]
        (x, y), radius = self._place(rect, stage, index), 19 if road.reward else 30
        leg = record.legs[stage] if live and stage < len(record.legs) else None
        ink = _FADED if not live else _RED if road.perilous or not road.reward else _INK
        if self._is_open(stage) or (leg and leg.won is None):
            _disc(gui, (x, y), radius + 7, theme.faded(theme.BRIGHT_GOLD, 0.85))
        _disc(gui, (x, y), radius, ink if leg else theme.mix(_PAPER, theme.WHITE, 0.35 * live), ink)
        gui.icon(
            expedition_tables().mission(road.mission).icon, (x, y), 1.25 * radius, _PAPER if leg else ink
        )
        icon, reward = reward_of(road)
        if live and road.reward:
            icon = "close-thick" if leg and leg.won is False else icon
            _disc(gui, badge := (x + radius, y - radius * 0.6), 11, theme.GOLD, _INK)
            gui.icon(icon, badge, 14, _INK)
        for grave in range(self._graves[stage] if leg and stage < len(self._graves) else 0):
            gui.icon("skull", (x - radius - 10 - 15 * grave, y + 7), 18, theme.NIGHT)
        if (room := self._step(rect)) >= _NARROWEST_NAMED:
            at = x, y + (radius + 14) * (-1 if road.reward and not index else 1)
            gui.text(term(road.place), at, 14, _INK if live else _FADED, Typeface.BOLD, "centre", room - 10)
        mission = say(f"expedition.mission.{road.mission}")
        tip = say(
            "expedition.road.tip",
            place=term(road.place),
            subtitle=subtitle_of(road),
            mission=mission,
            reward=reward,
        )
        gui.cover(FRect(x - radius, y - radius, 2 * radius, 2 * radius), tip)

    def _draw_halt(self, gui: Gui, rect: FRect, stage: int) -> None:
        legs, at = self._record.legs, self._halt(rect, stage)
        camped = 0 < stage <= len(legs) and legs[stage - 1].camped
        if self._is_open(stage):
            _disc(gui, at, 17, theme.PANEL, theme.BRIGHT_GOLD)
            gui.icon("campfire" if camped else "account-group", at, 22, theme.BRIGHT_GOLD)
        elif camped or not stage:
            _disc(gui, at, 14, _PAPER)
            gui.icon("campfire" if camped else "home", at, 25, _RED if camped else _INK)
        else:
            _disc(gui, at, 5, _RED if stage < len(legs) else _PAPER, _INK)

    def _is_open(self, stage: int) -> bool:
        record = self._record
        return stage == record.stage and not (record.in_battle or record.ending)

    def _roads(self) -> Iterator[tuple[int, int, Road]]:
        route = self._record.route
        return ((stage, index, road) for stage, roads in enumerate(route) for index, road in enumerate(roads))

    def _step(self, rect: FRect) -> float:
        return rect.w / (len(self._record.route) + 0.35)

    def _halt(self, rect: FRect, stage: int) -> Point:
        """Where the roads of a stage part."""
        drift = Random(f"{self._record.seed}:{stage}").uniform(-0.07, 0.07)
        return rect.x + self._step(rect) * (stage + 0.25), rect.centery + drift * rect.h

    def _place(self, rect: FRect, stage: int, index: int) -> Point:
        rng, (x, _) = Random(f"{self._record.seed}:{stage}:{index}"), self._halt(rect, stage)
        if len(self._record.route[stage]) == 1:
            return x + 0.6 * self._step(rect), rect.centery - 6
        side = (2 * index - 1) * rng.uniform(0.19, 0.26)
        return x + rng.uniform(0.46, 0.54) * self._step(rect), rect.centery + side * rect.h

    def _curve(self, rect: FRect, stage: int, index: int) -> list[Point]:
        """Evenly spaced points along a road."""
        stops = [self._halt(rect, stage), self._place(rect, stage, index)]
        stops += [self._halt(rect, stage + 1)] * (stage + 1 < len(self._record.route))
        points = stops[:1]
        for (left, top), (right, low) in pairwise(stops):
            for share in (n / 80 for n in range(81)):
                bend = (1 - cos(pi * share)) / 2
                at = left + (right - left) * share, top + (low - top) * bend + 3 * sin(4 * pi * share)
                points += [at] * (dist(at, points[-1]) >= 7)
        return points

    def _paint(self, gui: Gui, rect: FRect, size: tuple[int, int]) -> Surface:
        """What never changes: the paper, and sketches of each landscape clear of roads and names."""
        canvas = Canvas(_parchment(size, self._record.seed), gui.translate, gui.fonts, gui.scale)
        rng, step = Random(self._record.seed), self._step(rect)
        roads = [at for stage, index, _ in self._roads() for at in self._curve(rect, stage, index)[::2]]
        places = [(self._place(rect, stage, index), road) for stage, index, road in self._roads()]
        clear = [
            FRect(0, 0, step * 0.9, 34).move_to(
                center=(x, y + (-33 if y < rect.centery and road.reward else 37))
            )
            for (x, y), road in places
        ]
        drawn: list[Point] = []
        for (x, y), road in places:
            colour, icons = _SCENERY.get(road.landscape, _SCENERY["woods"])
            for _ in range(_SKETCHES):
                at = x + rng.uniform(-0.5, 0.5) * step, y + rng.uniform(-0.3, 0.3) * rect.h
                near = _is_near(at, roads, 17) or _is_near(at, drawn, 19) or dist(at, (x, y)) < 42
                if (
                    not near
                    and rect.inflate(-36, -36).collidepoint(at)
                    and not any(c.collidepoint(at) for c in clear)
                ):
                    drawn.append(at)
                    canvas.icon(rng.choice(icons), at, rng.uniform(17, 26), theme.mix(_PAPER, colour, 0.62))
        frame = canvas.pixels(rect.inflate(-12, -12))
        pygame.draw.rect(canvas.surface, _FADED, frame, max(1, round(gui.scale)), round(6 * gui.scale))
        return canvas.surface


def _is_near(at: Point, others: Sequence[Point], limit: float) -> bool:
    return any(dist(at, other) < limit for other in others)


def _disc(gui: Gui, centre: Point, radius: float, colour: Colour, edge: Colour | None = None) -> None:
    gui.panel(FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre), colour, radius, edge, 2)


def _parchment(size: tuple[int, int], seed: int) -> Surface:
    """Stains at three scales, darker towards the edges. It is made small and then enlarged."""
    rng, small = np.random.default_rng(abs(seed)), (320, 72)
    shade = np.ones(small)
    for cells, depth in (((10, 3), 0.1), ((44, 10), 0.06), (small, 0.03)):
        noise = pygame.surfarray.make_surface(rng.integers(0, 256, (*cells, 1), np.uint8).repeat(3, 2))
        shade -= (
            depth * pygame.surfarray.array_red(pygame.transform.smoothscale(noise, small)) / 255 - depth / 2
        )
    across, down = (np.abs(np.linspace(-1, 1, side)) for side in small)
    shade *= (1 - 0.22 * across**24)[:, None] * (1 - 0.2 * down**6)
    # Blue fades fastest, as it does in old paper.
    pixels = np.clip(np.array(_PAPER) * shade[..., None] ** np.array((1, 1.25, 1.7)), 0, 255)
    return pygame.transform.smoothscale(pygame.surfarray.make_surface(pixels.astype(np.uint8)), size)
