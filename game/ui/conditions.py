"""Conditions in words, for a card and for the menus that offer them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from game.catalogue import Catalogue
from game.fuzzy_match import fold
from game.rules.effects.describe import describe_condition
from game.rules.effects.types import Condition
from game.text import Phrase, Text, say
from game.ui.dialogs.grid_menu import Section
from game.ui.toolkit.gui import Button


def what_it_does(translate: Catalogue, condition: Condition, *, withhold: bool = False) -> tuple[Text, ...]:
    """Modifiers with no name are a rule's own bookkeeping."""
    named = tuple(each for each in condition.modifiers if f"stat.{each.stat}" in translate.messages)
    return describe_condition(replace(condition, modifiers=named), withhold=withhold)


def condition_tip(translate: Catalogue, condition: Condition, *, withhold: bool = False) -> Phrase:
    parts = what_it_does(translate, condition, withhold=withhold)
    return say("odds.parts", name=condition.name, parts=parts) if parts else condition.name


def condition_sections(
    translate: Catalogue, conditions: Iterable[Condition], choose: Callable[[Condition], object]
) -> list[Section]:
    hindrances, boons = list[Button](), list[Button]()
    for each in sorted(conditions, key=lambda each: fold(translate(each.name))):
        button = Button(each.name, partial(choose, each), each.icon, tip=condition_tip(translate, each))
        (boons if each.boon else hindrances).append(button)
    return [Section(say("pick.conditions"), hindrances), Section(say("pick.boons"), boons)]
