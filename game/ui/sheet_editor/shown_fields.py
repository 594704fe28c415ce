"""Which of a form's many fields are on show. Any field shows once it has a value, or when unfolded."""

from collections.abc import Sequence

from game.rules.aimed import ActionEntry
from game.rules.effects.entries import SHARED_FIELDS, SimpleEntry, own_fields
from game.rules.effects.traits import TraitEntry
from game.ui.sheet_editor.drafts import Group, written_of

_NUMBERS = ("name", "class", "level", "hp", "ac", "thac0", "initiative")
ON_THE_FRONT = (*_NUMBERS, "stats", "abilities", "saves", "armour", "shield", "attacks")
"""What is on the front of a paper sheet."""
SECTIONS = {
    "defences": (
        "immune",
        "vulnerable",
        "damage_reduction",
        "resist",
        "regeneration",
        "incorporeal",
        "spell_resistance",
    ),
    "movement": ("size", "move", "speed", "fly", "flies"),
    "senses": ("darkvision", "low_light_vision", "blindsight", "light"),
    "treasure": ("cr", "xp", "gold", "loot", "given_away"),
}
"""Fields of a sheet that are asked for together, and then share a band."""
_OF_AN_ENTRY = ("name", "bonus", "hit", "damage", "amount", "range", "critical", "uses", "score")
_OF_AN_ACTION = ("name", "range", "area", "damage", "type", "dc", "save", "on_save", "recharge", "effects")
_OF_A_TRAIT = ("name", "text", "when", "radius", "aura", "dc", "save", "on_save", "effects")
_RARE_IN_AN_EFFECT = ("repair", "label", "on_save")
_TYPED_EFFECTS = ("damage", "bleed")


def is_a(group: Group, form: type) -> bool:
    return group.slot.form is not None and issubclass(group.slot.form, form)


def applicable(group: Group) -> Sequence[str]:
    """An effect takes only the fields of its own sort."""
    if not is_a(group, SimpleEntry):
        return list(group.slot.fields)
    own = ("name", *own_fields(written_of(group.get("name"))), *SHARED_FIELDS[1:])
    return [name for name in own if name in group.slot.fields]


def shown(group: Group, usual: Sequence[str] | None = None) -> list[str]:
    fields, usual = group.slot.fields, _usual(group) if usual is None else usual
    # What has shown stays, so that a field does not vanish as it is being retyped.
    group.shown |= {name for name in group.values if name not in usual and written_of(group.get(name))}
    unfolded = applicable(group) if group.unfolded else ()
    rare = (name for name in fields if name not in usual and (name in unfolded or name in group.shown))
    return [*(name for name in usual if name in fields), *rare]


def _usual(group: Group) -> Sequence[str]:
    def has(name: str) -> bool:
        return bool(written_of(group.get(name)))

    fields = group.slot.fields
    if group.slot.form is None:
        return ()
    if is_a(group, SimpleEntry):
        name = written_of(group.get("name"))
        rare = (*_RARE_IN_AN_EFFECT, *["repeat"] * (name in ("damage", "modifier") and not has("turns")))
        own = [each for each in own_fields(name) if each not in rare]
        return ["name", *own, *["type"] * (name in _TYPED_EFFECTS), "dc", *["save"] * has("dc")]
    if is_a(group, ActionEntry):
        wanted = {"save": has("dc"), "on_save": has("dc") and has("damage")}
        return [name for name in _OF_AN_ACTION if wanted.get(name, True)]
    if is_a(group, TraitEntry):
        acts = has("when") or has("aura")
        wanted = {"radius": has("when"), "aura": not has("when"), "dc": acts, "effects": acts}
        return [name for name in _OF_A_TRAIT if wanted.get(name, "save" not in name or has("dc"))]
    # A set of scores shows those that always have a value.
    usual = _OF_AN_ENTRY if "name" in fields else [name for name in fields if not fields[name].optional]
    return usual if usual and len(fields) > 3 else list(fields)
