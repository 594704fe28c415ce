"""The odds of an action: to land, to drop, the spread of damage, and every modifier by name."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from time import perf_counter
from typing import Any, TypeVar

from pygame import FRect

from game.play.log import itemised
from game.rules.checks import total
from game.rules.creature import Creature
from game.rules.effects.types import INSIDE
from game.rules.odds.forecast import NEGLIGIBLE, CreatureOdds, Odds
from game.rules.odds.series import SeriesOdds
from game.text import Phrase, Text, Value, say
from game.ui.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui, columns
from game.ui.toolkit.theme import Colour

_SECONDS_A_FRAME = 0.008
_MOST_BARS = 30
_RARE = 0.045
"""An effect less likely than one face of a d20, such as a row of a table of criticals, is listed last."""


AnyOdds = TypeVar("AnyOdds", Odds, SeriesOdds)


class Forecasts:
    """Odds worked out a few each frame, so that a blast over a crowd does not hold up the screen."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._known: dict[Hashable, Any] = {}
        self._frame, self._spent = 0, 0.0

    def get(self, key: Hashable, work_out: Callable[[], AnyOdds | None]) -> AnyOdds | None:
        if key not in self._known:
            if self._frame != self._app.now:
                self._frame, self._spent = self._app.now, 0
            if self._spent > _SECONDS_A_FRAME:
                self._app.refresh()
                return None
            began = perf_counter()
            self._known[key] = work_out()
            self._spent += perf_counter() - began
        known: AnyOdds | None = self._known[key]
        return known


def draw_odds(
    gui: Gui,
    rect: FRect,
    title: Value,
    actor: Creature | None,
    rows: Sequence[tuple[Creature, Odds | None]],
    series: SeriesOdds | None = None,
) -> float:
    """The first row in full and the rest a line each; the height used."""
    y = rect.y
    gui.text(gui.translate.heading(title), (rect.x, y + 12), 17, theme.GOLD, Typeface.BOLD, room=rect.w)
    y += 28
    if rows and (odds := rows[0][1]):
        room = FRect(rect.x, y, rect.w, rect.bottom - y - 22 * min(4, len(rows) - 1))
        y += _draw_in_full(gui, room, actor, rows[0][0], odds, series)
    for index, (target, odds) in enumerate(rows[1:]):
        if y + 44 > rect.bottom and index < len(rows) - 2:
            gui.text(say("odds.more", count=len(rows) - 1 - index), (rect.x, y + 11), 15, theme.MUTED)
            return y + 24 - rect.y
        colour = theme.WARNING if actor and target.side == actor.side else theme.TEXT
        used = gui.text(target.name, (rect.x, y + 11), 15, colour, Typeface.BOLD, room=rect.w * 0.38)
        summary = _summary(gui, odds) if odds else "…"
        gui.text(summary, (rect.right, y + 11), 15, theme.MUTED, align="right", room=rect.w - used - 6)
        y += 22
    return y + 4 - rect.y


def draw_description(gui: Gui, rect: FRect, name: Value, hint: Value) -> float:
    """What an action is, where there are no odds to show; the height used."""
    gui.text(gui.translate.heading(name), (rect.x, rect.y + 12), 17, theme.GOLD, Typeface.BOLD, room=rect.w)
    return 36 + gui.paragraph(hint, (rect.x, rect.y + 26), rect.w, 15, theme.MUTED, 6)


def _summary(gui: Gui, odds: Odds) -> Value:
    outcome = odds.target
    if outcome.healing:
        return say("odds.brief_healing", amount=round(outcome.healing, 1))
    damage, effects = round(outcome.expected_damage, 1), _effect_chances(gui, outcome)
    if not damage:
        return say("plain", text=effects[:2]) if effects else say("odds.unaffected")
    if effects and not outcome.down:
        return say("odds.brief_effect", damage=damage, effect=effects[0])
    return say("odds.brief", damage=damage, down=gui.translate.percent(outcome.down))


def _likeliest_effects(outcome: CreatureOdds, *, rare: bool = False) -> list[tuple[Phrase, float]]:
    """That a creature is inside a new zone goes without saying, unless that alone changes its figures."""
    inside = {c.key for c, _ in outcome.conditions.values() if INSIDE in c.tags and not c.modifiers}
    effects = (
        each for key, each in outcome.effects.items() if key not in inside and (each[1] < _RARE) == rare
    )
    return sorted(effects, key=lambda effect: -effect[1])


def _effect_chances(gui: Gui, outcome: CreatureOdds, *, rare: bool = False) -> tuple[Text, ...]:
    percent = gui.translate.percent
    return tuple(
        say("odds.effect", name=n, chance=percent(chance))
        for n, chance in _likeliest_effects(outcome, rare=rare)
    )


def headline(gui: Gui, odds: Odds) -> Value:
    """The one figure to put on a token."""
    if _may_not_land(odds):
        return gui.translate.percent(odds.target.lands)
    if odds.hit is not None:
        return gui.translate.percent(odds.hit)
    if not odds.target.touches_hit_points and (effects := _likeliest_effects(odds.target)):
        return gui.translate.percent(effects[0][1])
    if odds.checks:
        return gui.translate.percent(odds.checks[0][0].chance)
    return (
        say("cue.gain", amount=round(odds.target.healing))
        if odds.target.healing
        else -round(odds.target.expected_damage)
    )


def area_headline(gui: Gui, odds: Odds) -> Value:
    """In an area, where a save may only halve, the mean damage tells more than a chance."""
    damage = odds.target.expected_damage
    return -round(damage) if damage and not _may_not_land(odds) else headline(gui, odds)


def _may_not_land(odds: Odds) -> bool:
    """False too for what has nothing to land, as a feint or a skill check."""
    return 0 < odds.target.lands < 1 - NEGLIGIBLE


def _draw_in_full(
    gui: Gui, rect: FRect, actor: Creature | None, target: Creature, odds: Odds, series: SeriesOdds | None
) -> float:
    percent, outcome, y = gui.translate.percent, odds.target, rect.y
    tiles: list[tuple[Phrase, Value, Colour]] = []
    if target is not actor and _may_not_land(odds) and (odds.hit is not None or outcome.expected_damage):
        tiles.append((say("odds.lands"), percent(outcome.lands), theme.BRIGHT_GOLD))
    elif odds.hit is not None:
        always_hurts = outcome.expected_damage and outcome.lands > odds.hit + NEGLIGIBLE
        key = "odds.success" if target is actor else "odds.in_full" if always_hurts else "odds.hit"
        tiles.append((say(key), percent(odds.hit), theme.BRIGHT_GOLD))
    # Where defences stop everything, the 0 is what the player most needs to see.
    if outcome.expected_damage or outcome.defences or (outcome.down and target.standing):
        tiles += [
            (say("odds.down"), percent(outcome.down), theme.BAD),
            (say("odds.damage"), round(outcome.expected_damage, 1), theme.TEXT),
        ]
    if outcome.healing:
        tiles.append((say("odds.healing"), round(outcome.healing, 1), theme.GOOD))
    effects = _likeliest_effects(outcome)
    in_tiles = effects[: 3 - len(tiles)] if len(tiles) < 2 else []
    tiles += [(name, percent(chance), theme.WARNING) for name, chance in in_tiles]
    for (name, figure, colour), tile in zip(
        tiles, columns(FRect(rect.x, y, rect.w, 50), len(tiles), 6), strict=True
    ):
        gui.panel(tile, theme.RAISED, 7)
        gui.text(figure, (tile.centerx, tile.y + 18), 24, colour, Typeface.BOLD, "centre", tile.w - 6)
        gui.text(name, (tile.centerx, tile.y + 39), 13, theme.MUTED, align="centre", room=tile.w - 6)
    y += 56 if tiles else 0
    if series:
        damage = round(series.expected_damage, 1)
        whole = say("odds.series", count=series.strikes, damage=damage, down=percent(series.down))
        gui.text(whole, (rect.x, y + 8), 15, theme.BRIGHT_GOLD, Typeface.BOLD, room=rect.w)
        y += 22
    if outcome.expected_damage:
        y += _draw_histogram(gui, FRect(rect.x, y, rect.w, 60), outcome, target.hp)
    for words, colour in (*_consequences(gui, outcome, len(in_tiles)), *_details(gui, actor, target, odds)):
        lines = gui.lines(words, rect.w, 14, colour)
        if y + 18 * len(lines) > rect.bottom:
            break
        y += gui.write(lines, (rect.x, y), 14) + 2
    return y + 4 - rect.y


def _consequences(gui: Gui, outcome: CreatureOdds, already_shown: int) -> Iterator[tuple[Value, Colour]]:
    if effects := _effect_chances(gui, outcome)[already_shown:6]:
        yield say("plain", text=effects), theme.WARNING
    changes = ((name, round(change, 1)) for name, change in outcome.defences.values())
    if parts := tuple(say("odds.defence", name=name, change=change) for name, change in changes if change):
        yield say("odds.defences", parts=parts), theme.MOVE


def _details(gui: Gui, actor: Creature | None, target: Creature, odds: Odds) -> list[tuple[Value, Colour]]:
    percent = gui.translate.percent
    details: list[tuple[Value, Colour]] = [(say("odds.estimate"), theme.WARNING)] * odds.estimate
    if actor and target is not actor and (risk := odds.actor).expected_damage >= 0.05:
        figures = {"hurt": percent(1 - risk.damage.get(0, 0)), "down": percent(risk.down)}
        details.append(
            (say("odds.risk", who=actor.who, damage=round(risk.expected_damage, 1), **figures), theme.WARNING)
        )
    for index, (check, likelihood) in enumerate(odds.checks):
        if index == 0 or likelihood > 0.12:
            parts = (*itemised(check.bonuses, signed=True), *itemised(check.against))
            name = (
                check.name if check.who in (None, actor and actor.id) else say("odds.their", name=check.name)
            )
            sums = {"bonus": total(check.bonuses), "goal": (goal := total(check.against))}
            strict = 1 < goal <= check.sides and check.read(goal - 1).passed and not check.read(goal).passed
            key = "odds.check_over" if check.bonuses else "odds.check_under" if strict else "odds.check"
            key = "odds.check_opposed" if check.opposed else key
            words = say(key, name=name, chance=percent(check.chance), sides=check.sides, parts=parts, **sums)
            details.append((words, theme.MUTED))
    likeliest = max((chance for *_, chance in odds.rolls), default=0)
    for name, dice, bonuses, _ in [roll for roll in odds.rolls if roll[3] > likeliest / 2]:
        details.append(
            (say("odds.roll", name=name, parts=(str(dice), *itemised(bonuses, signed=True))), theme.MUTED)
        )
    if rare := _effect_chances(gui, odds.target, rare=True)[:4]:
        details.append((say("plain", text=rare), theme.FAINT))
    return details


def _draw_histogram(gui: Gui, rect: FRect, outcome: CreatureOdds, hp: int) -> float:
    """The last bar gathers the long tail. Blows that would drop the target are red and capped in white."""
    running, highest = 0.0, 1
    for highest, chance in sorted(outcome.damage.items()):
        running += chance * (highest > 0)
        if running >= 0.97 * (1 - outcome.damage.get(0, 0)) and highest > 0:
            break
    band = -(-highest // _MOST_BARS)
    bars = [0.0] * (-(-highest // band) + 1)
    for amount, chance in outcome.damage.items():
        bars[min(len(bars) - 1, -(-amount // band))] += chance
    tallest, floor = max(bars[1:]), rect.bottom - 17
    # A miss would dwarf the rest, so it is given as a figure.
    gui.text(
        gui.translate.percent(bars[0]),
        (rect.x + 19, floor - 10),
        14,
        theme.MUTED,
        Typeface.BOLD,
        "centre",
        42,
    )
    gui.text(say("odds.unhurt"), (rect.x + 19, floor + 9), 12, theme.MUTED, align="centre", room=42)
    slots = columns(
        FRect(rect.x + 44, rect.y, min(rect.w - 46, 26 * (len(bars) - 1)), rect.h), len(bars) - 1, 1.5
    )
    every = 1 + len(slots) // 9
    for index, (chance, slot) in enumerate(zip(bars[1:], slots, strict=True), 1):
        deadly, height = (index - 1) * band + 1 >= hp > 0, max(1, (floor - rect.y - 2) * chance / tallest)
        colour = theme.EDGE if not chance else theme.BAD if deadly else theme.GOLD
        gui.fill(FRect(slot.x, floor - height, slot.w, height), colour)
        if deadly and chance:
            gui.fill(FRect(slot.x, floor - height - 1, slot.w, 2), theme.WHITE)
        if (len(slots) - index) % every == 0:
            tail = "+" * (index == len(slots) and max(outcome.damage) > index * band)
            gui.text(f"{index * band}{tail}", (slot.centerx, floor + 9), 12, theme.MUTED, align="centre")
    return rect.h + 4
