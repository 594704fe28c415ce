"""A creature's defences, senses and traits: a few lines on its card, or in full in a dialog."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.creature import Creature
from game.rules.effects.describe import describe_defences, describe_trait
from game.rules.effects.types import Defences
from game.rules.vision.senses import senses_of
from game.text import Text, Value, say, term
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

_LINE, _SIZE, _MOST_LINES = 19, 13, 3
_COUNT_WIDTH, _MOST_IMMUNITIES = 30, 3
_DEFENCE_ICONS = {
    "describe.resist": "shield-half-full",
    "describe.immune": "shield-check",
    "describe.vulnerable": "shield-alert-outline",
    "describe.reduction": "shield",
    "field.incorporeal": "ghost-outline",
}


class Fact(NamedTuple):
    icon: str
    brief: Value
    full: Value


def facts_of(creature: Creature) -> list[Fact]:
    """What its sheet gives it for good. What a condition gives is told with that condition."""
    sheet = creature.sheet
    facts = list(_defences(sheet.defences)) if sheet.defences else []
    if sheet.fly:
        facts.append(
            Fact("bird", say("card.flies", squares=sheet.fly), say("card.flies.full", squares=sheet.fly))
        )
    for trait in sheet.traits:
        name, played = term(trait.name), describe_trait(trait)
        full = (
            say("odds.parts", name=name, parts=played or term(trait.text)) if played or trait.text else name
        )
        if played and trait.text:
            full = say("note.lines", above=full, below=term(trait.text))
        facts.append(Fact("lightning-bolt" if played else "text", name, full))
    return facts + [Fact("eye", sense, sense) for sense in _senses(creature)]


def draw_facts(gui: Gui, rect: FRect, facts: Sequence[Fact], *, in_full: bool = False) -> float:
    """Each on the first line with room for it, with the whole of it as a tip; the height used."""
    lines, left_out = len(facts) if in_full else _MOST_LINES, []
    used = [0.0] * lines
    for fact in facts:
        words = gui.translate.heading(fact.brief)
        width = min(rect.w, gui.width(words, _SIZE) + 19)
        # The last line keeps room to count those that are left out.
        room = (rect.w - used[n] - _COUNT_WIDTH * (n == lines - 1 and not in_full) for n in range(lines))
        if (line := next((n for n, free in enumerate(room) if width <= free), None)) is None:
            left_out.append(say("plain", text=words))
            continue
        box = FRect(rect.x + used[line], rect.y + line * _LINE, width, _LINE)
        _draw_fact(gui, box, fact.icon, words, gui.translate.heading(fact.full))
        used[line] += width + 7
    if left_out:
        box = FRect(rect.x + used[-1], rect.y + (lines - 1) * _LINE, _COUNT_WIDTH + 4, _LINE)
        _draw_fact(gui, box, "plus", len(left_out), say("card.more", rest=tuple(left_out)))
    return _LINE * (lines if left_out else sum(map(bool, used))) + 3 * bool(facts)


def _draw_fact(gui: Gui, box: FRect, icon: str, words: Value, tip: Value) -> None:
    colour = theme.TEXT if gui.cover(box, tip) else theme.MUTED
    gui.icon(icon, (box.x + 7, box.centery), 14, theme.GOLD)
    gui.text(words, (box.x + 17, box.centery), _SIZE, colour, room=box.w - 16)


def _defences(defences: Defences) -> Iterator[Fact]:
    for words in describe_defences(defences):
        brief, immunities = words, words.values.get("to")
        if isinstance(immunities, tuple) and len(immunities) > _MOST_IMMUNITIES + 1:
            first = Text(words.key, {"to": immunities[:_MOST_IMMUNITIES]})
            brief = say("card.and_more", first=first, count=len(immunities) - _MOST_IMMUNITIES)
        full = say("card.incorporeal") if words.key == "field.incorporeal" else words
        yield Fact(_DEFENCE_ICONS.get(words.key, "heart-pulse"), brief, full)


def _senses(creature: Creature) -> Iterator[Text]:
    senses = senses_of(creature)
    for field, radius in (("darkvision", senses.darkvision), ("blindsight", senses.blindsight)):
        if radius:
            yield say("card.sense", sense=say(f"field.{field}"), squares=radius)
    if senses.low_light:
        yield say("field.low_light_vision")
