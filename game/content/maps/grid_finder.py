"""Finds the grid that is drawn on a picture: the size of its squares, and where they start.

Along each axis, a profile gives the share of every column of pixels that looks like a thin line. Its
autocorrelation suggests periods. Each is tried as a comb laid on the profile, and the comb that stands out
most on both axes is the grid.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.content.maps.picture_grid import PictureGrid, slack_of, whole_squares

Floats = NDArray[np.float32]

SMALLEST_PERIOD = 12
"""In pixels. It keeps clear of the 8-pixel blocks of a JPEG."""
_FEWEST_SQUARES, _FEWEST_DOUBTFUL_LINES = 3, 6
_BAND, _MOST_BANDS = 4, 384
"""Rows are averaged in bands, which brings out faint and dotted lines. A large picture is sampled."""
_REACHES = (2, 5)
"""A line is darker, or lighter, than the pixels this far to either side: one for thin lines, one for wide."""
_LEAST_CONTRAST = 1.5
_PERIODS_TRIED = 10
_ROUNDING_STRETCH, _MOST_STRETCH = 0.008, 0.03
_LEAST_SIGNIFICANCE = 5.0
_LEAST_COVERAGE, _FULL_COVERAGE = 0.025, 0.5
_PAPER = 235
_EDGE_BONUS = 1.15


class DrawnGrid(NamedTuple):
    grid: PictureGrid
    clear: bool
    """Its lines run across much of the picture, so they are not just the joints of a tiled floor."""


class _Comb(NamedTuple):
    """Evenly spaced lines along one axis."""

    period: float
    phase: float
    teeth: Floats
    """The profile at each line, above its usual level."""
    rival: float
    """The best coverage of the same comb laid elsewhere. It is high on planks or paving."""
    noise: float

    @property
    def coverage(self) -> float:
        return float(_coverage(self.teeth))

    @property
    def strength(self) -> float:
        """Half the period, or twice it, scores 1/√2 as much as the true one."""
        return max(self.coverage, 0) * math.sqrt(len(self.teeth))

    @property
    def is_full(self) -> bool:
        return self.coverage >= _FULL_COVERAGE

    @property
    def stands_out(self) -> bool:
        alone = self.coverage >= max(_LEAST_COVERAGE, 2 * self.rival)
        return alone and self.strength >= _LEAST_SIGNIFICANCE * self.noise

    def every(self, step: int) -> _Comb | None:
        """One line in `step`, if those are fuller than the rest: a grid over smaller floor tiles."""
        if len(self.teeth) < _FEWEST_SQUARES * step:
            return None
        first = int(np.argmax([self.teeth[n::step].mean() for n in range(step)]))
        teeth, others = self.teeth[first::step], np.delete(self.teeth, np.s_[first::step])
        chance = 3 * float(others.std()) / math.sqrt(len(teeth))
        if np.median(teeth) - np.median(others) < max(0.15, chance):
            return None
        return self._replace(period=self.period * step, phase=self.phase + first * self.period, teeth=teeth)


def find_grid(picture: Surface) -> DrawnGrid | None:
    if min(picture.size) < _FEWEST_SQUARES * SMALLEST_PERIOD:
        return None
    bands = _bands(picture, across=True), _bands(picture, across=False)
    found = []
    for reach in _REACHES:
        lines = _lines(bands[0], reach), _lines(bands[1], reach)
        across, down = (_profile(each.mean(axis=0)) for each in lines)
        periods = [*_likely_periods(across, reach), *_likely_periods(down, reach)]
        for sign in (1, -1):  # Dark lines, then light ones.
            found += [(pair, lines, sign) for pair in _matching_combs((sign * across, sign * down), periods)]
    if not found:
        return None
    (wide, tall), lines, sign = max(found, key=lambda each: _merit(*each[0]))
    combs = _on_plain_ground(wide, tall, lines[0] == sign), _on_plain_ground(tall, wide, lines[1] == sign)
    if not (
        _is_drawn(*combs, lines[0] == sign, picture.height)
        and _is_drawn(*combs[::-1], lines[1] == sign, picture.width)
    ):
        return None
    for step in (2, 3):
        if (wider := combs[0].every(step)) and (taller := combs[1].every(step)):
            combs = wider, taller
            break
    left, width, columns = _squares_along(combs[0], bands[0])
    top, height, rows = _squares_along(combs[1], bands[1])
    if min(columns, rows) < _FEWEST_SQUARES:
        return None
    clear = all(comb.is_full for comb in combs)
    return DrawnGrid(PictureGrid((left, top), (width, height), (columns, rows)), clear)


def _band_numbers(breadth: int) -> NDArray[np.int_]:
    """Those that are read. Even steps could miss every row of dots."""
    count = breadth // _BAND
    return np.sort(np.random.default_rng(0).choice(count, min(count, _MOST_BANDS), replace=False))


def _bands(picture: Surface, *, across: bool) -> Floats:
    """The brightness of bands that run across the picture, or down it: one row of the result each."""
    length, breadth = picture.size if across else picture.size[::-1]
    starts = _band_numbers(breadth)
    size = (length, _BAND) if across else (_BAND, length)
    strip, bands = Surface(size, 0, 32), np.empty((len(starts), length), np.float32)
    luma = np.array([0.3, 0.59, 0.11], np.float32) / _BAND
    for number, start in enumerate(starts.tolist()):
        strip.fill((128, 128, 128))  # Shows through a transparent picture.
        strip.blit(picture, (0, 0), ((0, start * _BAND) if across else (start * _BAND, 0), size))
        bands[number] = pygame.surfarray.pixels3d(strip).sum(axis=int(across), dtype=np.float32) @ luma
    return bands


def _lines(bands: Floats, reach: int) -> NDArray[np.int8]:
    """1 where a band crosses a dark line, and -1 for a light one.

    Contrast does not count, so a faint line that crosses the picture outweighs a short black wall.
    """
    before, middle, after = bands[:, : -2 * reach], bands[:, reach:-reach], bands[:, 2 * reach :]
    dark = np.minimum(before, after) - middle > _LEAST_CONTRAST
    light = middle - np.maximum(before, after) > _LEAST_CONTRAST
    return np.pad(dark.astype(np.int8) - light, ((0, 0), (reach, reach)))


def _profile(shares: NDArray[Any]) -> Floats:
    return np.asarray(shares - np.median(shares), np.float32)


def _likely_periods(profile: Floats, reach: int) -> list[float]:
    length = len(profile)
    shortest, longest = max(SMALLEST_PERIOD, 4 * reach), length / _FEWEST_SQUARES
    if longest <= shortest:
        return []
    power = np.abs(np.fft.rfft(profile - profile.mean(), 2 * length)) ** 2
    correlation, lags = np.fft.irfft(power)[:length], np.arange(length)
    # From one period to the next, the farthest line moves by half a pixel.
    periods = np.exp(np.arange(math.log(shortest), math.log(longest * 1.02), 0.5 / length))
    scores = np.zeros(len(periods))
    for multiple in range(1, int(length / shortest) + 1):
        fitting = np.searchsorted(periods, length / multiple)
        scores[:fitting] += np.interp(multiple * periods[:fitting], lags, correlation)
    scores *= np.sqrt(periods)
    best = []
    for _ in range(_PERIODS_TRIED):
        best.append(period := float(periods[scores.argmax()]))
        scores[np.abs(periods / period - 1) < 0.015] = -np.inf
    return best


def _matching_combs(profiles: tuple[Floats, Floats], periods: list[float]) -> list[tuple[_Comb, _Comb]]:
    across, down = ([comb for p in periods if (comb := _fit_comb(profile, p))] for profile in profiles)
    return [(a, b) for a in across for b in down if _is_grid(a, b)]


def _merit(a: _Comb, b: _Comb) -> float:
    """The better axis counts twice, since the other may be lost among planks."""
    return a.strength * b.strength * max((comb.strength for comb in (a, b) if comb.stands_out), default=1)


def _on_plain_ground(comb: _Comb, other: _Comb, lines: NDArray[np.bool_]) -> _Comb:
    """Lay a comb that is lost among planks again, going by the bands that cross the fewest other lines."""
    if comb.stands_out or not other.stands_out:
        return comb
    weights = 1 / (lines.sum(axis=1) + 2 * len(comb.teeth)) ** 2
    again = _fit_comb(_profile(weights @ lines / weights.sum()), other.period)
    return comb._replace(period=again.period, phase=again.phase) if again else comb


def _is_drawn(comb: _Comb, other: _Comb, lines: NDArray[np.bool_], breadth: int) -> bool:
    """Whether it has whole sides of squares, or a dot at most corners. A texture that repeats has neither."""
    at = np.arange(comb.phase % comb.period, lines.shape[1], comb.period).astype(int)
    hits = np.any([lines[:, (at + shift).clip(0, lines.shape[1] - 1)] for shift in (-1, 0, 1)], axis=0)
    rows, within = np.divmod((_band_numbers(breadth) + 0.5) * _BAND - other.phase, other.period)
    sides = np.array([hits[rows == row].mean(axis=0) for row in np.unique(rows)])
    corners = hits[np.minimum(within, other.period - within) <= _BAND / 2]
    return comb.is_full or bool((sides > 0.8).mean() > 0.1 or (corners.size and corners.mean() > 0.6))


def _is_grid(a: _Comb, b: _Comb) -> bool:
    stretch = abs(math.log(a.period / b.period))
    plain = a.is_full and b.is_full and a.stands_out and b.stands_out
    if plain or min(len(a.teeth), len(b.teeth)) < _FEWEST_DOUBTFUL_LINES or stretch > _ROUNDING_STRETCH:
        return plain and stretch < _MOST_STRETCH
    # Planks hide the lines that run with them, but then the others must be beyond doubt.
    vouched = any(
        sure.is_full and sure.stands_out and other.coverage > max(other.rival, _FULL_COVERAGE / 3)
        for sure, other in ((a, b), (b, a))
    )
    return vouched or (a.is_full and b.is_full) or (a.stands_out and b.stands_out)


def _fit_comb(profile: Floats, near: float) -> _Comb | None:
    length = len(profile)
    if length < near * (_FEWEST_SQUARES - 0.1):
        return None
    # Counted from the middle, a change of period leaves the phase as it is.
    half = math.ceil(length / near / 2) + 1
    numbers, columns = np.arange(-half, half + 1), np.arange(length)
    periods = near * (1 + np.linspace(-2, 2, 9) / length)
    phases = length / 2 + np.arange(0, near, 0.5)
    lines = phases[:, None, None] + periods[None, :, None] * numbers
    sums = np.interp(lines, columns, profile, 0, 0).sum(axis=2)
    # Where any plank could be the line, the picture most likely starts on one.
    sums[np.abs(lines + 0.5).min(axis=2) < 1] *= _EDGE_BONUS
    phase, period = np.unravel_index(sums.argmax(), sums.shape)
    at = lines[phase, period]
    at = at[(at > max(_REACHES)) & (at < length - 1 - max(_REACHES))]
    if len(at) < _FEWEST_SQUARES - 1:
        return None
    # A line is drawn on the nearest pixel, so it may be a little to either side.
    peaks = np.maximum.reduce([np.roll(profile, shift) for shift in (-1, 0, 1)])
    peaks -= np.median(peaks)
    teeth = np.interp(at, columns, peaks).astype(np.float32)
    noise = max(1.48 * float(np.median(np.abs(peaks))), 0.005)
    apart = max(4, 0.08 * near)
    elsewhere = at + np.arange(apart, near - apart, 0.5)[:, None]
    rival = float(_coverage(np.interp(elsewhere, columns, peaks, 0, 0)).max())
    return _Comb(*_through_centres(profile, at, float(periods[period])), teeth, rival, noise)


def _through_centres(profile: Floats, at: NDArray[np.float64], period: float) -> tuple[float, float]:
    """The period and phase that best fit the middle of each line, which may be several pixels wide."""
    around = at[:, None] + np.arange(-3, 3.1, 0.5)
    weights = np.interp(around, np.arange(len(profile)), profile).clip(0) ** 2 + 1e-9
    centres, sureness = (around * weights).sum(axis=1) / weights.sum(axis=1), weights.max(axis=1) ** 0.5
    slope, first = np.polyfit(np.round((at - at[0]) / period), centres, 1, w=sureness + 0.01)
    return float(slope), float(first) + 0.5  # A pixel's middle is half a pixel past its index.


def _coverage(teeth: NDArray[Any]) -> Any:
    """The mean along the last axis, without the best lines: a few long walls must not pass for a grid."""
    return np.sort(teeth)[..., : math.ceil(teeth.shape[-1] * 0.7)].mean(axis=-1)


def _squares_along(comb: _Comb, bands: Floats) -> tuple[float, float, int]:
    """Where the first whole square starts, its side, and how many there are."""
    length, period = bands.shape[1], comb.period
    start, count = whole_squares(comb.phase, period, 0, length)
    slack = slack_of(period)
    if abs(start) <= slack and abs(start + count * period - length) <= slack:
        return 0, length / count, count
    # A plain margin that ends on a line is a frame round the map, however wide it is.
    margins = _margin(bands), _margin(bands[:, ::-1])
    first, last = (
        edge if abs(math.remainder(edge - comb.phase, period)) <= slack + 2 else whole
        for edge, whole in ((margins[0], 0), (length - margins[1], length))
    )
    start, count = whole_squares(comb.phase, period, max(first - 2, 0), min(last + 2, length))
    return start, period, count


def _margin(bands: Floats) -> int:
    """How many columns, from the first, are a plain margin: white paper, or a shade that the map has not."""
    shade = np.median(bands[:, 0])
    marked = (np.abs(bands - shade) > 6).mean(axis=0) > 0.5  # A title does not spoil it.
    count = int(marked.argmax())
    crossed = np.abs(bands[:, : count or 1].mean(axis=1) - shade) > _LEAST_CONTRAST
    has_lines = np.count_nonzero(crossed[1:] > crossed[:-1]) >= _FEWEST_SQUARES
    return count if not has_lines and (shade > _PAPER or marked[count : count + SMALLEST_PERIOD].all()) else 0
