"""The pick lists of a sheet's fields."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import get_args

from pygame import FRect

from game.content.creatures.bestiary import Bestiary
from game.content.forms.field_shapes import FieldShape
from game.content.forms.validation_errors import FieldPath
from game.fuzzy_match import fold
from game.rules.effects import words
from game.rules.effects.condition_table import condition_name
from game.rules.effects.describe import stat_name
from game.rules.effects.entries import EffectName, SimpleEntry
from game.rules.notation.areas import SIZED_SHAPES
from game.text import Value, say, term
from game.ui.app import App
from game.ui.bestiary.picker import KindPicker
from game.ui.board.portraits import Portraits
from game.ui.conditions import condition_sections
from game.ui.dialogs.grid_menu import GridMenu, Section
from game.ui.sheet_editor.drafts import Group, written_of
from game.ui.sheet_editor.shown_fields import is_a
from game.ui.toolkit.gui import Button
from game.ui.toolkit.text_box import TextBox

Choose = Callable[[str | TextBox], object]
_TABLE_OF = {"class": "classes", "armour": "armours", "shield": "shields", "attacks": "weapons"}
"""Where a field's usual names are, if the ruleset has that table and it is not called as the field is."""
_EFFECT_ICONS = {
    "damage": "sword",
    "bleed": "water",
    "heal": "heart-plus",
    "temporary_hp": "heart-plus-outline",
    "modifier": "plus-minus-variant",
    "drain": "trending-down",
    "cure": "medication",
    "push": "arrow-expand-right",
    "drop_one": "hand-back-right-off",
    "drop_all": "hand-back-right-off",
    "damage_armour": "shield-off",
    "damage_weapon": "hammer",
    "death": "skull",
    "note": "note-text",
    "teleport": "swap-horizontal",
    "summon": "account-plus",
    "zone": "texture-box",
}
_TYPES_OF_EFFECT = {
    "damage": get_args(words.DamageType),
    "bleed": get_args(words.DamageType),
    "modifier": (*get_args(words.BonusType), "poison", *get_args(words.EffectFamily)),
}
_FAMILIES = ("poison", "disease", *get_args(words.EffectFamily))
_DAMAGE_REDUCTIONS = (
    "2/-",
    "5/bludgeoning",
    "5/slashing",
    "5/magic",
    "10/magic",
    "10/silver",
    "10/cold iron",
)


class Choices:
    def __init__(self, app: App, bestiary: Bestiary, portraits: Portraits, for_players: bool) -> None:
        self.app, self._bestiary, self._portraits, self._for_players = app, bestiary, portraits, for_players
        self.tables = bestiary.rules.tables

    def label_of(self, word: str, trail: FieldPath = ()) -> Value:
        if trail[-1:] == ("to",) and f"stat.{word}" in self.app.gui.translate.messages:
            return stat_name(word)
        if word in self.tables.conditions and ("effects" in trail or "immune" in trail):
            return condition_name(self.tables.conditions[word].name or word)
        if f"value.{word}" in self.app.gui.translate.messages:
            return say(f"value.{word}")
        return term(word.replace("_", " "))

    def has_list(self, group: Group, trail: FieldPath) -> bool:
        slot, name = group.slot.fields[str(trail[-1])], trail[-1]
        is_listed = is_a(group, SimpleEntry) and name in ("condition", "kind")
        return bool((slot.item or slot).words or is_listed or self._suggestions(trail))

    def open(self, group: Group, trail: FieldPath, under: FRect, choose: Choose) -> None:
        name, slot = str(trail[-1]), group.slot.fields[str(trail[-1])]
        if is_a(group, SimpleEntry) and name == "name":
            self.open_effects(group.slot, under, choose)
        elif is_a(group, SimpleEntry) and name == "kind":
            self.open_kinds(lambda kind: choose(TextBox(kind)))
        elif is_a(group, SimpleEntry) and name == "condition":
            self.show(under, self._conditions(choose))
        else:
            names = sorted(self._suggestions(trail), key=self._sort_key)
            typed = self._buttons(names, lambda word: choose(TextBox(word.replace("_", " "))))
            others = [Button(say("editor.number"), partial(choose, TextBox()))] * (slot.number and not typed)
            others.append(
                Button(say("editor.blank"), partial(choose, "" if slot.words else TextBox()), "eraser")
            )
            self.show(
                under,
                [Section("", [*typed, *self._buttons(self._words(group, name), choose, trail), *others])],
            )

    def open_effects(self, slot: FieldShape, under: FRect, choose: Callable[[str], object]) -> None:
        """Inside a zone or a condition, nothing is placed."""
        placed = () if "effects" in slot.fields else ("zone", "summon", "teleport")
        effects = [
            Button(
                self.label_of(name),
                partial(choose, name),
                _EFFECT_ICONS.get(name, "creation"),
                tip=say(f"pick.effect.{name}"),
            )
            for name in get_args(EffectName)
            if name not in placed
        ]
        self.show(under, [Section(say("field.effects"), effects), *self._conditions(choose)])

    def open_kinds(self, choose: Callable[[str], object]) -> None:
        self.app.open_slow(
            partial(KindPicker, self.app, self._bestiary, self._portraits, choose, self._for_players)
        )

    def open_set(self, slot: FieldShape, trail: FieldPath, under: FRect, chosen: list[str | TextBox]) -> None:
        """For a list of words. One that also takes text, as immunities do, is offered the conditions."""

        def toggle(word: str) -> None:
            kept = [each for each in chosen if written_of(each) != word]
            chosen[:] = kept if len(kept) < len(chosen) else [*chosen, word]

        listed = sorted(self.tables.conditions if slot.text else (), key=partial(self._sort_key, trail=trail))
        conditions = [word for word in listed if word not in slot.words]
        others = [word for word in written_of(chosen) if word not in (*slot.words, *conditions)]
        plain, lasting = (
            self._buttons((*slot.words, *others), toggle),
            self._buttons(conditions, toggle, trail),
        )
        word_of = dict(zip(map(id, plain + lasting), (*slot.words, *others, *conditions), strict=True))
        sections = [Section("", plain), Section(say("pick.conditions"), lasting)]
        self.show(under, sections, lambda button: word_of[id(button)] in written_of(chosen))

    def show(
        self, under: FRect, sections: Sequence[Section], ticked: Callable[[Button], bool] | None = None
    ) -> None:
        self.app.open(GridMenu(self.app, under.bottomleft, sections, ticked))

    def _words(self, group: Group, name: str) -> Sequence[str]:
        own = group.slot.fields[name].words
        if name == "area" and own:
            return (*SIZED_SHAPES, *own)
        if is_a(group, SimpleEntry) and name == "to":
            return self.tables.stats
        if is_a(group, SimpleEntry) and name == "type":
            return _TYPES_OF_EFFECT.get(written_of(group.get("name")), _FAMILIES)
        return own

    def _suggestions(self, trail: FieldPath) -> Sequence[str]:
        """Names from the ruleset's tables; any other may still be typed."""
        if (top := str(trail[0])) == "damage_reduction":
            return _DAMAGE_REDUCTIONS
        names_a_row = top in _TABLE_OF if len(trail) == 1 else trail[-1] == "name" and len(trail) <= 3
        table = getattr(self.tables, _TABLE_OF.get(top, top), None) if names_a_row else None
        return list(table) if isinstance(table, Mapping) else ()

    def _conditions(self, choose: Callable[[str], object]) -> list[Section]:
        listed = map(self._bestiary.rules.condition, self.tables.conditions)
        return condition_sections(self.app.gui.translate, listed, lambda condition: choose(condition.key))

    def _buttons(
        self, words: Iterable[str], choose: Callable[[str], object], trail: FieldPath = ()
    ) -> list[Button]:
        return [Button(self.label_of(word, trail), partial(choose, word)) for word in words]

    def _sort_key(self, word: str, trail: FieldPath = ()) -> str:
        return fold(self.app.gui.translate(self.label_of(word, trail)))
