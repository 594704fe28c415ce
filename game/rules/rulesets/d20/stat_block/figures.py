"""The rows of numbers. Each reader fills a sheet's fields, and returns what it did not use of its cell."""

import re
from collections.abc import Callable, Mapping

from game.rules.dice import Dice
from game.rules.errors import FieldError
from game.rules.rulesets.d20.stat_block.blocks import HIT_POINTS
from game.rules.rulesets.d20.stat_block.column import Fields
from game.rules.rulesets.d20.stat_block.patterns import (
    LENGTH,
    NUMBER,
    distance,
    pattern,
    signed,
    split_outside_brackets,
    squares,
)

SAVES = {"fort": r"fort\w*|vig\w*", "ref": r"réf\w*", "will": r"will|vol\w*"}
ABILITIES = {
    "str": "strength|str|force|for",
    "dex": "dexterity|dextérité|dex",
    "con": "constitution|con",
    "int": "intelligence|int",
    "wis": "wisdom|wis|sagesse|sag",
    "cha": "charisma|charisme|cha",
}
_ARMOUR_CLASSES = {
    "touch": "touch(?: AC)?|(?:de |au )?contact",
    "flat_footed": r"flat[- ]*footed(?: AC)?|(?:pris au )?dépourvu|surpris",
}
_AC_BONUSES = {
    "deflection": "deflection|parade|protection",
    "dodge": "dodge|esquive",
    "insight": "insight|intuition",
}
_SQUARES = r"\(\d+ (?:squares?|cases?|c)\b\)?"


def _take(source: str, text: str) -> tuple[re.Match[str] | None, str]:
    """The first match, and the text without it."""
    found = pattern(source).search(text)
    return found, f"{text[: found.start()]} {text[found.end() :]}" if found else text


def _hit_dice(cell: str, fields: Fields) -> str:
    printed, rest = _take(HIT_POINTS, cell)
    dice = pattern(r"(?:(?:\d+/)?(?<!/)(\d{1,3})|\d/\d) ?d\d+")
    if count := sum(1 if "/" in found[0] else int(found[1]) for found in dice.finditer(rest)):
        fields["hit_dice"] = count
    elif rest.strip(" ;").isdecimal():
        fields["hit_dice"] = int(rest.strip(" ;"))
        return ""
    if printed:
        fields["hp"] = int(re.sub(r"\D", "", printed[1]))
    elif average := _average(re.sub(r"\bplus\b", "+", rest).strip(" ;.")):
        fields["hp"] = average
    return re.sub(r"[-+]\s?\d+|\b(?:plus|HD)\b", "", dice.sub("", rest))


def _average(written: str) -> int | None:
    try:
        dice = Dice.parse(written)
    except FieldError:
        return None
    return max(1, sum(sides + 1 for sides in dice.sides) // 2 + dice.bonus)


def _hp(cell: str, fields: Fields) -> str:
    printed, rest = _take(r"^(\d{1,6})(?![\dd])(?: each| chacun)?", cell)
    if printed:
        fields["hp"] = int(printed[1])
    dice, rest = _take(r"\((\d+)(?: (?:HD|DV)|d\d+[^()]*)\)", rest)
    if dice:
        fields["hit_dice"] = int(dice[1])
    return rest


def _first_number(field: str) -> Callable[[str, Fields], str]:
    def read(cell: str, fields: Fields) -> str:
        # What follows in brackets only says how the number adds up.
        found, rest = _take(r"^([+-]? ?\d{1,3})\b(?: ?\([^()]*(?:dex|initiative)[^()]*\))?", cell)
        if found:
            fields[field] = signed(found[1])
        return rest

    return read


def _base_attack(cell: str, fields: Fields) -> str:
    rest = _first_number("base_attack")(cell, fields).strip()
    return _first_number("grapple")(rest[1:].strip(), fields) if rest.startswith("/") else rest


def _speed(cell: str, fields: Fields) -> str:
    """The first speed of each sort is the one that it has in its armour."""
    in_play, *_ = pattern(r";? ?\b(?:base (?:land )?speed|(?:vitesse|VD) de base)").split(cell)
    in_play = pattern(rf"{_SQUARES}|\b(?:in|en|avec) (?:\+\d )?[^\d(),;]+").sub("", in_play)
    flight, rest = _take(rf"\b(?:fly|vol) {LENGTH}(?: ?\([^()]*\))?", in_play)
    walk, rest = _take(rf"^\W*{LENGTH}", rest)
    if flight:
        fields["fly"] = distance(flight[1], flight[2])
    # What only swims or flies must still get about the board.
    if speed := walk or flight or pattern(LENGTH).search(rest):
        fields["move"] = distance(speed[1], speed[2])
    return rest


def _armour_class(cell: str, fields: Fields) -> str:
    total, rest = _take(r"^(?:AC |CA )?(\d{1,3})\b", cell)
    if not total:
        return cell
    fields["ac"] = int(total[1])
    for field, words in _ARMOUR_CLASSES.items():
        found, rest = _take(rf"\b(?:{words}):? ?(-?\d{{1,3}})", rest)
        if found:
            fields[field] = int(found[1])
    parts, rest = _take(r"\(((?:[^()]|\([^()]*\))*)\)", rest)
    for part in split_outside_brackets(parts[1], ",") if parts else ():
        if found := pattern(rf"({NUMBER}) (.+)").fullmatch(part):
            _armour_part(signed(found[1]), found[2], fields)
        elif found := pattern(rf"(.+?):? ({NUMBER})").fullmatch(part):
            _armour_part(signed(found[2]), found[1], fields)
    return rest


def _armour_part(amount: int, name: str, fields: Fields) -> None:
    """Size and DEX follow from other fields, and the total covers whatever is not named here."""
    bonus = next((bonus for bonus, words in _AC_BONUSES.items() if pattern(words).search(name)), None)
    if amount <= 0 or pattern(r"^(size|taille|dex)").match(name):
        return
    if pattern("naturel|natural").search(name):
        fields["natural"] = amount
    elif bonus:
        fields.setdefault("bonuses", []).append({"to": "ac", "amount": amount, "type": bonus})
    elif pattern(r"shield|buckler|bouclier|\bécu\b|rondache|targe|pavois").search(name):
        fields["shield"] = name, amount
    elif "armour" not in fields:
        fields["armour"] = name, amount


def _space(cell: str, fields: Fields) -> str:
    space, rest = _take(rf"^{LENGTH}(?: (?:by|x) {LENGTH})?(?: ?{_SQUARES})?\.?", cell)
    if space:
        fields["size"] = max(1, squares(space[1], space[2]))
    return _reach(rest.strip()[1:].strip(), fields) if rest.strip().startswith("/") else rest


def _reach(cell: str, fields: Fields) -> str:
    reach, rest = _take(rf"^{LENGTH}|^0\b", cell)
    if reach:
        fields["reach"] = distance(reach[1], reach[2], least=1) if reach[1] else 1
    # The reach of each weapon is read with the attacks.
    return pattern(rf"{LENGTH} (?:with|avec) [^,()]+").sub("", rest)


def _named_numbers(field: str, names: Mapping[str, str], number: str) -> Callable[[str, Fields], str]:
    """A dash in place of a number, as for a skeleton's CON, leaves the usual figure."""

    def read(cell: str, fields: Fields) -> str:
        for name, words in names.items():
            found, cell = _take(rf"\b(?:{words})[ _.:]*(?:({number})|-+(?!\d))", cell)
            if found and found[1]:
                fields.setdefault(field, {})[name] = signed(found[1])
        return cell

    return read


def _challenge(cell: str, fields: Fields) -> str:
    rating, rest = _take(r"^\d{1,2}(?:/\d{1,2})?\b", cell)
    if rating:
        fields["cr"] = rating[0]
    return rest


FIGURES: Mapping[str, Callable[[str, Fields], str]] = {
    "challenge": _challenge,
    "hit_dice": _hit_dice,
    "hp": _hp,
    "space": _space,
    "reach": _reach,
    "initiative": _first_number("initiative"),
    "speed": _speed,
    "ac": _armour_class,
    "base_attack": _base_attack,
    "grapple": _first_number("grapple"),
    "abilities": _named_numbers("abilities", ABILITIES, r"\d{1,3}"),
    "saves": _named_numbers("saves", SAVES, r"[+-]? ?\d{1,3}"),
}
