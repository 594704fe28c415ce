"""The lists of a stat block: special attacks and qualities, senses, skills and feats."""

import re
from typing import get_args

from game.fuzzy_match import fold
from game.rules.effects import words
from game.rules.effects.weapon_names import materials_named
from game.rules.notation.named_rows import find_key
from game.rules.rulesets.d20.feats import read_feat
from game.rules.rulesets.d20.stat_block.column import ARTICLE, Column
from game.rules.rulesets.d20.stat_block.patterns import (
    DICE,
    LENGTH,
    NUMBER,
    distance,
    has_words,
    pattern,
    signed,
    split_outside_brackets,
    word_stems,
)
from game.rules.rulesets.d20.stat_block.wording import condition_in
from game.text import say

_ENERGIES = (*(word for word in get_args(words.EnergyType) if word != "magic"), "poison", "disease")
_AMOUNT = r" ?\(?(\d{1,3})\)?"
_SENSES = {"darkvision": "darkvision|vision dans le noir", "blindsight": "blindsight|vision aveugle"}
_REDUCTION = r"(?:damage reduction|réduction des? dégâts|DR|RD) ?\(?(\d{1,3} ?/ ?[^(),;]*[^(),;. ])\)?\.?"
_TURN_RESISTANCE = r"\+(\d+) turn resistance|(?:turn resistance|résistance au renvoi[^(+]*) ?\(?\+(\d+)\)?"
_SPELL_RESISTANCE = rf"(?:spell resistance|résistance (?:à la magie|aux sorts)|SR|RM){_AMOUNT}\.?"
_INCORPOREAL = r"(?:créature )?(?:incorporeal|incorporel(?:le)?|intangib\w+)(?: traits| subtype)?\.?"
_MAGIC_IMMUNITY = r"immunity to magic|magic immunity|immunité (?:contre|à) (?:la magie|les sorts$)"
_UNBEATABLE = 99
_LIST_HEADS = {
    "immune": r"immun(?:e|ity|ities|ités?|isée?)(?: to| contre)?",
    "resist": r"résist(?:ances?|ant)?(?: to)?",
    "vulnerable": r"vulnérab(?:le|ility|ilité)(?: to)?",
}
_IMMUNITIES = {
    "criticals": r"critical hits|coups critiques",
    "mind": r"mind-affecting.*|effets mentaux",
    "drain": "energy drain",
}
_OPPOSED_SUBTYPES = {"fire": "cold", "cold": "fire"}
_TYPES = "undead|construct|elemental|plant|ooze|vermin|morts?-vivant|créatures? artificielle|élémentaire|vase"
_COME_WITH_TYPE = rf"(?:traits? (?:de |des |d')?)?(?:{_TYPES})e?s?(?: traits)?"
_STARTS_AN_ITEM = r"(?<=[\d)]) (?=(?:spell resistance|immunity|vulnerability) )"
"""Books sometimes leave out the comma."""


def list_items(cell: str) -> list[str]:
    return [item for item in split_outside_brackets(cell, f"[,;]|{_STARTS_AN_ITEM}") if has_words(item)]


def read_qualities(column: Column, cell: str) -> None:
    """A list such as `immunity to acid, cold, and poison` goes on across commas."""
    head = None
    for item in list_items(cell):
        item = pattern(r"^(?:and|et) ").sub("", item)
        if pattern(_MAGIC_IMMUNITY).match(item):
            # It is still listed for the GM, since each such creature has spells that do affect it.
            column.fields["spell_resistance"] = _UNBEATABLE
        if head and _read_defence(column, head, item):
            continue
        if _read_quality(column, item):
            head = None
            continue
        listed = item
        for field, spelling in _LIST_HEADS.items():
            if found := pattern(rf"(?:(?:energy )?{spelling})(?: (.*))?|(\w+) {spelling}( \d+)?").fullmatch(
                item
            ):
                head, listed = field, found[1] or f"{found[2] or ''}{found[3] or ''}"
                break
        parts = split_outside_brackets(listed, r"\b(?:and|et)\b")
        unknown = [part for part in parts if not (head and _read_defence(column, head, part))]
        if unknown and len(unknown) == len(parts):
            column.kind.left_to_gm.append(item)
            head = head if listed != item else None
        elif unknown:
            column.kind.left_to_gm.append(item.removesuffix(listed) + ", ".join(unknown))


def read_subtypes(column: Column) -> None:
    for subtype in list_items(column.subtypes):
        if (energy := column.word(subtype, _OPPOSED_SUBTYPES)) is not None:
            column.add("immune", energy)
            column.add("vulnerable", _OPPOSED_SUBTYPES[energy])
        elif pattern(_INCORPOREAL).fullmatch(subtype):
            column.fields["incorporeal"] = True
    column.kind.notes += [f"({column.subtypes})"] * bool(column.subtypes)


def _read_quality(column: Column, item: str) -> bool:
    fields, name = column.fields, fold(re.sub(r"\s*[\d(].*", "", item))
    sense = next((key for key, spelling in _SENSES.items() if pattern(spelling).match(item)), None)
    if sense and ((length := pattern(LENGTH).search(item)) or sense == "darkvision"):
        fields[sense] = distance(length[1], length[2]) if length else "60 ft"
    elif pattern(r"(?:superior )?low[- ]*light vision\.?|vision nocturne\.?").fullmatch(item):
        fields["low_light_vision"] = True
    elif (found := pattern(_REDUCTION).fullmatch(item)) and "damage_reduction" not in fields:
        fields["damage_reduction"] = found[1]
    elif found := pattern(rf"(?:fast healing|guérison accélérée){_AMOUNT}\.?").fullmatch(item):
        fields.setdefault("regeneration", {"amount": int(found[1]), "except": ["all"]})
    elif found := pattern(rf"régénération{_AMOUNT}(?: \((.*)\))?\.?").fullmatch(item):
        fields["regeneration"] = {"amount": int(found[1]), "except": _stops_regeneration(column, found[2])}
    elif found := pattern(_SPELL_RESISTANCE).fullmatch(item):
        fields["spell_resistance"] = int(found[1])
    elif pattern(_INCORPOREAL).fullmatch(item):
        fields["incorporeal"] = True
    elif found := pattern(rf"(?:sneak attack|attaque sournoise) ?\(?\+?({DICE})\)?").fullmatch(item):
        fields["sneak_attack"] = found[1]
    elif pattern(rf"\D+ {NUMBER}").fullmatch(item) and find_key(
        re.sub(rf" {NUMBER}$", "", item), column.tables.skills
    ):
        read_skills(column, item)
    elif found := pattern(_TURN_RESISTANCE).fullmatch(item):
        column.add("bonuses", {"to": "turn resistance", "amount": int(found[1] or found[2])})
    elif feat := find_key(item, column.tables.feats):
        column.add("feats", feat)
    else:
        return name in column.automated or bool(pattern(_COME_WITH_TYPE).fullmatch(item.rstrip(".")))
    column.mark_automated(name)
    return True


def _stops_regeneration(column: Column, aside: str | None) -> list[str]:
    about = column.described("régénération")
    sentence = aside or (about.text.partition(". ")[0] if about else "")
    named = map(column.damage_type, re.findall(r"[^\W\d_]+", sentence))
    aligned = (word for word in ("good", "evil", "lawful", "chaotic") if word in word_stems(sentence))
    stoppers = list(dict.fromkeys([*filter(None, named), *materials_named(sentence), *aligned]))
    if not sentence:
        column.kind.doubts.append(say("d20.paste.regeneration"))
    return stoppers if sentence else ["fire", "acid"]


def _read_defence(column: Column, field: str, printed: str) -> bool:
    if field == "resist":
        found = pattern(rf"(\D+?){_AMOUNT}\.?").fullmatch(printed)
        if found and (energy := column.word(found[1], _ENERGIES)):
            column.fields.setdefault("resist", {})[energy] = int(found[2])
            return True
        return False
    word = column.word(printed, _ENERGIES)
    if word is None and field == "immune":
        bare = pattern(rf"^{ARTICLE}| effects$|\.$").sub("", printed)
        word = next((key for key, spelling in _IMMUNITIES.items() if pattern(spelling).fullmatch(bare)), None)
        word = word or column.word(bare, get_args(words.EffectFamily))
        word = word or (condition_in(column, bare) if " " not in bare else None)
    if word:
        column.add(field, word)
    return word is not None


def read_skills(column: Column, cell: str) -> None:
    for item in list_items(cell):
        if found := pattern(rf"(\D{{2,70}}?) ?({NUMBER})\.?( ?\(.*\))?\.?").fullmatch(item):
            column.fields.setdefault("skills", {})[found[1].lower()] = signed(found[2])
        if not found or found[3]:
            column.kind.notes.append(item)


def read_feats(column: Column, cell: str) -> None:
    for item in list_items(cell):
        # A small B, or S in French, marks a bonus feat.
        feat = re.sub(r"(?<=[a-zé)]) ?\(?[BS]\)?$", "", pattern(r"^(?:and|et) |\.$").sub("", item))
        if read_feat(feat, column.tables.feats).row:
            column.add("feats", feat)
        else:
            column.kind.left_to_gm.append(feat)
