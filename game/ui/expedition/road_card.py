"""What a road holds: its ground, its foes, its objective, its reward and its danger."""

from collections.abc import Mapping

from pygame import FRect

from game.practice.expedition.danger import Danger
from game.practice.expedition.tables import expedition_tables
from game.rules.battle import Battle
from game.rules.objectives import Objective
from game.saves.expedition import Road
from game.text import Text, Value, name_from_key, say, term
from game.ui.board.objectives import token_badges
from game.ui.board.portraits import Portraits, side_indices
from game.ui.expedition.route_map import reward_of, subtitle_of
from game.ui.expedition.scouting import Report
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui
from game.ui.toolkit.theme import Colour

HEIGHT = 340
_DANGERS: Mapping[str, Colour] = {
    "easy": theme.GOOD,
    "fair": theme.BRIGHT_GOLD,
    "hard": theme.WARNING,
    "deadly": theme.BAD,
}
_PICTURE_HEIGHT, _TOKEN = 136, 44


def draw_road_card(
    gui: Gui,
    rect: FRect,
    road: Road,
    report: Report | None,
    danger: Danger | None,
    portraits: Portraits,
    take: Callback,
) -> bool:
    """Whether the mouse or the focus is on it."""
    pointed = gui.live and rect.collidepoint(gui.mouse)
    gui.panel(rect, theme.PANEL, 10, theme.GOLD if pointed else theme.EDGE)
    inner = rect.inflate(-28, -20)
    subtitle = gui.text(subtitle_of(road), (inner.right, inner.y + 17), 14, theme.MUTED, align="right")
    gui.text(
        term(road.place),
        (inner.x, inner.y + 15),
        21,
        theme.GOLD,
        Typeface.TITLE,
        room=inner.w - subtitle - 12,
    )
    picture = FRect(inner.x, inner.y + 36, _PICTURE_HEIGHT * 26 / 18, _PICTURE_HEIGHT)
    beside = FRect(picture.right + 10, picture.y, inner.right - picture.right - 10, picture.h)
    if report:
        gui.picture(report.picture, picture, 6)
        _draw_foes(gui, beside, report.battle, portraits)
    else:
        gui.panel(picture, theme.RAISED, 6)
        gui.icon("binoculars", picture.center, 40, theme.FAINT)
        gui.paragraph(say("expedition.road.scouting"), beside.move(4, 50).topleft, beside.w, 15, theme.MUTED)
    line = FRect(inner.x, picture.bottom + 8, inner.w, 28)
    objectives = report.battle.objectives if report else ()
    labels = " · ".join(gui.translate(_label(each)) for each in objectives)
    mission = labels or say(f"expedition.mission.{road.mission}")
    rules = "\n".join(gui.translate(each.rule) for each in objectives)
    _draw_line(gui, line, expedition_tables().mission(road.mission).icon, mission, theme.TEXT, rules)
    _draw_line(gui, line.move(0, 28), *reward_of(road), theme.BRIGHT_GOLD)
    _draw_danger(gui, line.move(0, 56), danger)
    face = FRect(inner.x, inner.bottom - 44, inner.w, 42)
    label = say("expedition.road.take" if road.reward else "expedition.road.face")
    gui.button(face, label, take, "sword-cross", "primary", size=18, enabled=bool(report))
    return pointed or gui.focused is gui.hotspots[-1]


def _label(objective: Objective) -> Text:
    if objective.kind != "hold":
        return objective.label
    return say("expedition.road.for_rounds", objective=objective.label, rounds=objective.rounds)


def _draw_foes(gui: Gui, rect: FRect, battle: Battle, portraits: Portraits) -> None:
    across, sides = max(1, int(rect.w // (_TOKEN + 6))), side_indices(battle)
    for number, creature in enumerate(battle.present()):
        row, column = divmod(number, across)
        box = FRect(rect.x + column * rect.w / across, rect.y + row * (_TOKEN + 24), _TOKEN, _TOKEN)
        pixels, side = gui.pixels(box), sides[creature.side]
        gui.surface.blit(portraits.token(creature.sheet, side, pixels.w), pixels)
        gui.text(
            creature.hp, (box.centerx, box.bottom + 9), 14, theme.side_colour(side), Typeface.BOLD, "centre"
        )
        name, kind = creature.name, creature.sheet.kind
        if badge := token_badges(battle).get(creature.id):
            gui.panel(mark := FRect(box.right - 14, box.y - 2, 20, 20), theme.NIGHT, 10)
            gui.icon(badge, mark.center, 17, theme.BRIGHT_GOLD)
            name = say("expedition.road.named", name=name, kind=term(name_from_key(kind))) if kind else name
        gui.cover(box, say("expedition.road.foe", name=name, hp=creature.hp))


def _draw_danger(gui: Gui, rect: FRect, danger: Danger | None) -> None:
    if danger is None:
        _draw_line(gui, rect, "skull", say("expedition.road.weighing"), theme.MUTED)
        return
    tip, colour = say("expedition.road.danger.why", battles=danger.battles), _DANGERS[danger.difficulty]
    used = _draw_line(gui, rect, "skull", say(f"difficulty.{danger.difficulty}"), colour, tip) + 10
    figures = say("expedition.road.danger", wins=danger.wins, battles=danger.battles, wounds=danger.wounds)
    gui.text(figures, (rect.x + used, rect.centery), 15, theme.MUTED, room=rect.w - used)


def _draw_line(gui: Gui, rect: FRect, icon: str, words: Value, colour: Colour, tip: Value = "") -> float:
    gui.cover(rect, tip or None)
    gui.icon(icon, (rect.x + 11, rect.centery), 20, colour)
    return 30 + gui.text(words, (rect.x + 30, rect.centery), 16, colour, Typeface.BOLD, room=rect.w - 30)
