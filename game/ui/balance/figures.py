"""Win rates, rounds and results by creature. Each is drawn from a rectangle's top, and gives its height."""

from collections.abc import Sequence

from pygame import FRect

from game.play.log import side_name
from game.practice.simulation import Simulation
from game.practice.tally import Rate, rate
from game.rules.creature import Creature
from game.text import Value, say
from game.ui.board.portraits import Portraits, side_indices
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.theme import Colour

_HEADING, _SIDE, _CREATURE, _BARS = 28, 56, 30, 46
_MOST_CREATURES = 40


def draw_heading(canvas: Canvas, rect: FRect, name: Value) -> float:
    canvas.text(name, (rect.x, rect.y + 10), 15, theme.MUTED, Typeface.BOLD, room=rect.w)
    return _HEADING


def draw_win_rates(canvas: Canvas, rect: FRect, simulation: Simulation) -> float:
    tally, indices = simulation.tally, side_indices(simulation.start)
    rows: list[tuple[Value, Value, Colour, Rate]] = []
    for side in simulation.sides:
        player = say(f"value.{simulation.levels[side]}")
        rows.append((side_name(side), player, theme.side_colour(indices[side]), tally.win_rate(side)))
    if tally.draws:
        rows.append((say("simulate.draws"), "", theme.MUTED, rate(tally.draws, tally.battles)))
    y = rect.y + draw_heading(canvas, rect, say("simulate.win_rates"))
    for name, level, colour, (share, low, high) in rows:
        width = canvas.text(name, (rect.x, y + 12), 19, colour, Typeface.BOLD, room=0.35 * rect.w)
        canvas.text(level, (rect.x + width + 10, y + 13), 15, theme.MUTED)
        bar = FRect(rect.x, y + 29, rect.w, 14)
        canvas.gauge(bar, share, colour)
        if tally.battles:
            percent = canvas.translate.percent
            width = canvas.text(percent(share), (rect.right, y + 11), 24, face=Typeface.BOLD, align="right")
            interval = say("simulate.between", low=percent(low), high=percent(high))
            canvas.text(interval, (rect.right - width - 12, y + 13), 15, theme.MUTED, align="right")
            left, right = bar.x + low * (bar.w - 2), bar.x + high * (bar.w - 2)
            canvas.fill(FRect(left, bar.centery - 1, right - left, 2), theme.WHITE)
            for end in (left, right):
                canvas.fill(FRect(end, bar.y - 2, 2, bar.h + 4), theme.WHITE)
        y += _SIDE
    for index, objective in enumerate(simulation.start.objectives if tally.battles else ()):
        figure = canvas.translate.percent(tally.objective_chance(index, objective.settled))
        result = say("simulate.objective_share", state=say(f"simulate.{objective.settled}"), share=figure)
        width = canvas.text(result, (rect.right, y + 8), 15, align="right")
        canvas.text(objective.label, (rect.x, y + 8), 15, theme.GOLD, room=rect.w - width - 12)
        y += _HEADING
    return y - rect.y


def draw_lengths(canvas: Canvas, rect: FRect, simulation: Simulation) -> float:
    """How many battles lasted each number of rounds."""
    lengths = simulation.tally.lengths
    y = rect.y + draw_heading(canvas, rect, simulation.tally.length if lengths else "")
    longest = max([12, *lengths])
    pitch, tallest = rect.w / longest, max(lengths.values(), default=1)
    for rounds in range(1, longest + 1):
        x, height = rect.x + (rounds - 1) * pitch, max(1, _BARS * lengths[rounds] / tallest)
        colour = theme.GOLD if lengths[rounds] else theme.EDGE
        canvas.fill(FRect(x + 0.1 * pitch, y + _BARS - height, 0.8 * pitch, height), colour)
        if rounds % (1 if longest <= 20 else 5 if longest <= 50 else 10) == 0:
            canvas.text(rounds, (x + pitch / 2, y + _BARS + 11), 13, theme.FAINT, align="centre")
    return y + _BARS + 26 - rect.y


def draw_roster(
    canvas: Canvas, rect: FRect, simulation: Simulation, creatures: Sequence[Creature], portraits: Portraits
) -> float:
    tally, indices, y = simulation.tally, side_indices(simulation.start), rect.y + _HEADING
    falls, dealt = (FRect(rect.x + share * rect.w, rect.y, 0.29 * rect.w, 0) for share in (0.38, 0.71))
    draw_heading(canvas, rect, say("simulate.creature"))
    draw_heading(canvas, falls, say("simulate.falls"))
    draw_heading(canvas, dealt, say("simulate.dealt"))
    most = max([1.0, *(tally.mean_damage(creature.id) for creature in creatures)])
    for creature in creatures[:_MOST_CREATURES]:
        side, middle = indices[creature.side], y + 13
        box = canvas.pixels(FRect(rect.x, y, 26, 26))
        canvas.surface.blit(portraits.token(creature.sheet, side, box.w), box)
        canvas.text(
            creature.name, (rect.x + 34, middle), 16, theme.side_colour(side), room=falls.x - rect.x - 40
        )
        chance, damage = tally.fall_chance(creature.id), tally.mean_damage(creature.id)
        for column, share, figure, colour in (
            (falls, chance, canvas.translate.percent(chance), theme.health_colour(1 - chance)),
            (dealt, damage / most, canvas.translate.number(damage, ".1f"), theme.GOLD),
        ):
            canvas.gauge(FRect(column.x, middle - 4, column.w - 54, 8), share, colour)
            canvas.text(figure, (column.right, middle), 15, align="right", room=50)
        y += _CREATURE
    if (rest := len(creatures) - _MOST_CREATURES) > 0:
        y += draw_heading(canvas, rect.move_to(top=y + 4), say("simulate.more", count=rest))
    return y - rect.y
