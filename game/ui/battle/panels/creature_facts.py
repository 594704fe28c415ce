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
_MOST_IMMUNITIES = 3
_DEFENCE_ICONS = {
    "describe.resist": "shield-half-full",
    "describe.immune": "shield-check",
    "describe.vulnerable": "shield-alert-outline",
    "describe.reduction": "shield",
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
    """As many as fit on a few lines, each with the whole of it as a tip; the height used."""
    x, y = rect.topleft
    for index, fact in enumerate(facts):
        words = gui.translate.heading(fact.brief)
        width, left = gui.width(words, _SIZE) + 19, len(facts) - index
        on_last_line = not in_full and y >= rect.y + _LINE * (_MOST_LINES - 1)
        if on_last_line and x + width > rect.right - 34 * (left > 1):
            if rect.right - x < 140:
                rest = say("card.more", rest=tuple(say("plain", text=each.brief) for each in facts[index:]))
                _draw_fact(gui, FRect(x, y, 40, _LINE), "plus", left, rest)
                break
            width = rect.right - x - 42 * (left > 1)
        elif x + width > rect.right and x > rect.x:
            x, y = rect.x, y + _LINE
        box = FRect(x, y, min(width, rect.w), _LINE)
        _draw_fact(gui, box, fact.icon, words, gui.translate.heading(fact.full))
        x = box.right + 8
    return y + _LINE + 3 - rect.y if facts else 0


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
        yield Fact(_DEFENCE_ICONS.get(words.key, "heart-pulse"), brief, words)


def _senses(creature: Creature) -> Iterator[Text]:
    senses = senses_of(creature)
    for field, radius in (("darkvision", senses.darkvision), ("blindsight", senses.blindsight)):
        if radius:
            yield say("card.sense", sense=say(f"field.{field}"), squares=radius)
    if senses.low_light:
        yield say("field.low_light_vision")
