"""An entry that is being typed, checked by itself and read back in a line."""

from game.content.creatures.sheet_values import SheetValues, check_form
from game.rules.actions.effect_actions import EffectAction
from game.rules.aimed import ActionEntry, Aimed
from game.rules.effects.describe import describe_effects, describe_trait
from game.rules.effects.traits import TraitEntry
from game.rules.sheet import Tables
from game.text import Phrase, Text, say
from game.ui.sheet_editor.drafts import Group, written_of
from game.ui.sheet_editor.fields import with_field_label
from game.ui.sheet_editor.shown_fields import is_a


def has_reading(entry: Group) -> bool:
    if is_a(entry, ActionEntry):
        return bool(written_of(entry.get("damage")) or written_of(entry.get("effects")))
    return (is_a(entry, Aimed) or is_a(entry, TraitEntry)) and bool(entry.get("effects"))


def reading_of(entry: Group, tables: Tables) -> Phrase:
    """What it will do or, while it cannot be read, what it lacks."""
    written = written_of(entry)
    values: SheetValues = {"name": "?"} | (written if isinstance(written, dict) else {"name": written})
    form, mistakes = check_form(entry.slot.form or Aimed, values, tables)
    parts: tuple[Text, ...] = ()
    if mistakes:
        return say("editor.incomplete", why=with_field_label(mistakes[0][1]))
    if isinstance(form, ActionEntry):
        return EffectAction("", form, form.damage).hint()
    if isinstance(form, TraitEntry):
        parts = describe_trait(form)
    elif isinstance(form, Aimed):
        parts = describe_effects((*form.hit_effects(), *form.placed_effects()))
    return say("plain", text=parts)
