"""Takes a row of attacks apart: `2 claws +9 melee (1d6+6) and bite +4 melee (1d6); or rock +5 ranged`."""

import re
from typing import NamedTuple

from game.rules.rulesets.d20.stat_block.patterns import (
    DICE,
    NUMBER,
    has_words,
    pattern,
    signed,
    split_outside_brackets,
    word_stems,
)

_BONUSES = rf"(?P<bonuses>{NUMBER}(?: ?/ ?{NUMBER}){{0,11}})"
_MODE_WORDS = "touch|each|attack|incorporeal|au|à|de|corps|contact|distance|càc|intangible"
_MODE = rf"(?P<mode>(?: ?(?:melee|ranged|(?:{_MODE_WORDS})\b))*)"
_LATE_MODE = _MODE.replace("mode", "late_mode")
_BRACKETS = r"\((?P<damage>(?:[^()]|\([^()]*\))*)\)?(?P<tail>/x\d)?"
_ORDERS = (
    rf"(?P<name>.*?\D) ?\({_BONUSES}{_MODE}(?: ?[,;] ?(?P<damage>.*))?\)(?P<tail>)",
    rf"{_BONUSES}{_MODE},? ?{_BRACKETS}(?P<name>)",
    rf"(?P<name>.*?[^\d\s/+-](?: \+\d(?= [+-]))?) ?{_BONUSES}{_MODE},? ?(?:{_BRACKETS})?{_LATE_MODE}",
    rf"(?P<name>[^()+]+?)(?P<bonuses>)(?P<mode>) ?{_BRACKETS}",
)
"""As French books, adventures and the SRD print an attack; then one that needs no roll."""
_COUNTS = {"two": 2, "three": 3, "four": 4, "deux": 2, "trois": 3, "quatre": 4}
_CRITICAL = (
    r"(?: ?[/,;] ?(?:(?:crit\w*\.? )?(?P<threat>\d\d)-20|20))?(?: ?/? ?(?:x ?|(?<=/))(?P<times>\d)\b)?"
)


class PrintedAttack(NamedTuple):
    name: str
    times: int
    bonuses: tuple[int, ...]
    """Empty for what needs no roll, such as a swarm."""
    ranged: bool
    touch: bool
    damage: str | None
    critical: str | None
    quality: str
    """The words after the damage, such as `fire` or `Wisdom drain`."""
    extras: tuple[str, ...]
    """Whatever comes after a `plus`."""


class AttackLine(NamedTuple):
    routines: list[list[PrintedAttack]]
    """Those that it chooses between; each holds the attacks that are made together."""
    unread: list[str]


def read_attack_line(cell: str, damage_row: str = "", *, ranged: bool = False) -> AttackLine:
    """Older books give the damage in a row of its own."""
    line = AttackLine([], [])
    for choice in split_outside_brackets(cell.rstrip("."), r"\b(?:or|ou)\b"):
        routine = []
        for printed in split_outside_brackets(choice, r"\b(?:and|et)\b|;|,(?! ?\()|(?<=\)) plus\b"):
            if attack := _read_attack(printed + _damage_from(damage_row, printed), ranged):
                routine.append(attack)
            elif has_words(printed):
                line.unread.append(printed)
        if routine:
            line.routines.append(routine)
    return line


def _damage_from(row: str, printed: str) -> str:
    for item in split_outside_brackets(row, r"[,;]|\b(?:or|ou)\b") if not re.search(DICE, printed) else ():
        if (found := pattern(rf"(.*?) ?({DICE}.*)").fullmatch(item)) and word_stems(found[1]) <= word_stems(
            printed
        ):
            return f" ({found[2]})"
    return ""


def _read_attack(printed: str, ranged: bool) -> PrintedAttack | None:
    if len(printed) > 300:
        return None
    printed = printed.removesuffix(")") if printed.count(")") > printed.count("(") else printed
    found = next(filter(None, (pattern(order).fullmatch(printed) for order in _ORDERS)), None)
    if found is None:
        return None
    name, damage = found["name"].strip(), (found["damage"] or "") + (found["tail"] or "")
    if not name:
        # An adventure names the weapon last, between the brackets.
        *parts, name = split_outside_brackets(damage, ",") or [""]
        damage = ", ".join(parts)
    count, name = _count_and_name(name)
    first, *extras = split_outside_brackets(damage, r"\b(?:plus|and|et)\b|, | \+ ?(?=[a-z]|\d+d)") or [""]
    first = pattern(r"^([\dd+-]+)( \D+?)(/[\dx/-]+)$").sub(r"\1\3\2", first)
    dealt = pattern(rf"({DICE}|\d{{1,3}}\b){_CRITICAL}(?P<quality>.*)").match(first)
    if not has_words(name) or not (found["bonuses"] or dealt):
        return None
    mode, critical = f"{found['mode']} {found.groupdict().get('late_mode', '')}".casefold(), None
    if dealt and (dealt["threat"] or dealt["times"]):
        critical = (f"{dealt['threat']}-20/" if dealt["threat"] else "") + f"x{dealt['times'] or 2}"
    return PrintedAttack(
        name,
        count,
        tuple(map(signed, re.findall(NUMBER, found["bonuses"]))),
        "ranged" in mode or "distance" in mode or (ranged and "melee" not in mode),
        bool(pattern("touch|contact|incorporeal|intangible").search(f"{mode} {name}")),
        dealt[1].replace(" ", "") if dealt else None,
        critical,
        dealt["quality"].strip() if dealt else "",
        tuple(extras if dealt else filter(None, (first, *extras))),
    )


def _count_and_name(printed: str) -> tuple[int, str]:
    """Without the notes that only say how its numbers add up, such as a bow's `(+4 Str bonus)`."""
    name = " ".join(re.sub(r"\([^()]*\)|\[[^][]*\]", "", printed).split())
    name = name[:1].lower() + name[1:]
    word, _, rest = name.partition(" ")
    count = int(word) if re.fullmatch(r"[1-9]\d?", word) else _COUNTS.get(word)
    return (count, rest) if count and rest else (1, name)
