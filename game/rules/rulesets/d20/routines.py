"""Full attacks: the strikes that one action pays for, with natural weapons, two weapons or a rapid shot."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.fuzzy_match import fold, nearest
from game.rules.dice import Dice
from game.rules.errors import FieldError
from game.rules.notation.named_rows import count_in
from game.rules.rulesets.d20.bonus_stacking import BonusStack, TypedBonus
from game.rules.rulesets.d20.derived_stats import DerivedStats
from game.rules.rulesets.d20.feats import same_weapon
from game.rules.rulesets.d20.notation import plain_signs
from game.rules.rulesets.d20.sheet_entries import WeaponEntry
from game.rules.rulesets.d20.weapon_stats import WeaponStats, weapon_stats
from game.text import Phrase, say, term

MOST_STRIKES = 20
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_OR = re.compile(rf"[,;]?\s+(?:or|ou)\s+{_OUTSIDE_BRACKETS}", re.IGNORECASE)
_AND = re.compile(rf"(?:[,;]?\s+(?:and|et)\s+|[,;]\s*){_OUTSIDE_BRACKETS}", re.IGNORECASE)
_PRINTED = re.compile(
    r"(?:(?P<count>\d\d?) )?(?P<name>[^(]+?)(?: (?P<bonuses>[-+]\d{1,3}(?:/[-+]?\d{1,3})*)[^-+(]*)?"
    r" ?(?:\((?P<damage>\d[\dd+\- ]*)[^)]*\))?"
)


class Strike(NamedTuple):
    attack: str
    """The key of the action that makes it."""
    bonus: BonusStack
    damage: Dice


@dataclass(eq=False)
class Routine:
    number: int
    """Tells it from its creature's other routines."""
    name: Phrase
    strikes: tuple[Strike, ...]
    weapons: int = 1
    """How many weapons must be in hand at once."""

    @cached_property
    def by_attack(self) -> dict[str, list[Strike]]:
        keys = dict.fromkeys(strike.attack for strike in self.strikes)
        return {key: [strike for strike in self.strikes if strike.attack == key] for key in keys}


class _Part(NamedTuple):
    """One weapon of a routine, with whatever the sheet's `full_attack` says of it."""

    attack: int
    times: int | None = None
    bonuses: tuple[int, ...] = ()
    damage: Dice | None = None


def attack_key(index: int) -> str:
    return f"attack:{index}"


def routines_of(stats: DerivedStats) -> list[Routine]:
    """Those of its `full_attack`; or else its natural weapons together, and two weapons with the feat."""
    if written := stats.sheet.full_attack:
        groups = [_read_routine(stats, text) for text in _OR.split(" ".join(plain_signs(written).split()))]
    else:
        groups = [parts for parts in _usual_groups(stats) if len(parts) > 1]
    return [_routine(stats, number, parts) for number, parts in enumerate(groups, 2)]


def routines_for(
    key: str, weapon: WeaponStats, stats: DerivedStats, shared: Sequence[Routine]
) -> list[Routine]:
    """Those in which one weapon may strike, the usual one first."""
    alone = routine_alone(key, weapon)
    own = [routine for routine in shared if key in routine.by_attack]
    leading = [routine for routine in own if routine.strikes[0].attack == key]
    best = max((routine.by_attack[key][0].bonus.sum for routine in own), default=None)
    secondary = not stats.sheet.full_attack and not weapon.entry.hands
    better = best is None or (alone.strikes[0].bonus.sum > best and not secondary)
    routines = [*leading, *[alone] * better, *(routine for routine in own if routine not in leading)]
    entry = weapon.entry
    repeats = entry.hands and entry.is_weapon and entry.reload == "free"
    if "rapid_shot" in stats.feats and repeats and not entry.in_melee:
        hasty = TypedBonus(term("Rapid Shot"), stats.tables.rapid_shot)
        strikes = (each._replace(bonus=each.bonus.plus(hasty)) for each in (alone.strikes[0], *alone.strikes))
        routines.append(Routine(1, hasty.name, tuple(strikes)))
    return routines


def routine_alone(key: str, weapon: WeaponStats) -> Routine:
    strikes = tuple(Strike(key, bonus, weapon.damage) for bonus in weapon.strikes)
    return Routine(0, say("d20.routine.alone", weapon=term(weapon.entry.name)), strikes)


def _usual_groups(stats: DerivedStats) -> Iterator[list[_Part]]:
    melee = [
        (index, entry)
        for index, entry in enumerate(stats.sheet.attacks)
        if entry.in_melee and entry.is_weapon and not (entry.touch or entry.unarmed) and entry.uses is None
    ]
    if "two_weapon_fighting" in stats.feats and not stats.shield.bonus:
        yield [_Part(index) for index, entry in melee if entry.hands == 1][:2]
    yield [_Part(index) for index, entry in melee if not entry.hands]


def _read_routine(stats: DerivedStats, written: str) -> list[_Part]:
    parts: list[_Part] = []
    for text in filter(None, _AND.split(written.strip(" .;,"))):
        taken = [part.attack for part in parts]
        # A name may itself end in a plus.
        if (index := _attack_named(stats, text, taken, exact=True)) is not None:
            parts.append(_Part(index))
            continue
        found = _PRINTED.fullmatch(text)
        if found is None or (index := _attack_named(stats, found["name"], taken)) is None:
            name = found["name"] if found else text
            near = nearest(name, [entry.name for entry in stats.sheet.attacks])
            key = "d20.misprint.routine_near" if near else "d20.misprint.routine"
            raise FieldError(say(key, word=name[:60], near=near or ""), "full_attack")
        bonuses = tuple(map(int, found["bonuses"].split("/"))) if found["bonuses"] else ()
        damage = Dice.parse(found["damage"].strip(" +-")) if found["damage"] else None
        parts.append(_Part(index, int(found["count"]) if found["count"] else None, bonuses, damage))
    return parts


def _attack_named(stats: DerivedStats, name: str, taken: list[int], *, exact: bool = False) -> int | None:
    """Of two weapons of one name, the one that the routine does not have yet."""
    attacks = list(enumerate(stats.sheet.attacks))
    found = [index for index, entry in attacks if fold(plain_signs(entry.name)) == fold(name)]
    if not (found or exact):
        found = [index for index, entry in attacks if same_weapon(entry.name, name, None)]
        found = found or [index for index, entry in attacks if same_weapon(entry.name, name, stats.tables)]
    return min(found, key=taken.__contains__, default=None)


def _routine(stats: DerivedStats, number: int, parts: list[_Part]) -> Routine:
    entries = [stats.sheet.attacks[part.attack] for part in parts]
    held = list(dict.fromkeys(part.attack for part, entry in zip(parts, entries, strict=True) if entry.hands))
    strikes: list[Strike] = []
    for part, entry in zip(parts, entries, strict=True):
        if not entry.is_weapon:
            raise FieldError(say("d20.misprint.routine_area", word=entry.name), "full_attack")
        off_hand = part.attack in held[1:]
        secondary = not entry.hands and (bool(held) or part.attack != parts[0].attack)
        weapon = weapon_stats(stats, entry, secondary=off_hand or secondary)
        bonuses = list(weapon.strikes)
        if part.bonuses:
            first = bonuses[0]
            bonuses = [first.plus(TypedBonus(say("d20.routine"), each - first.sum)) for each in part.bonuses]
            bonuses *= part.times or count_in(entry.name) ** (len(bonuses) == 1)
        elif part.times:
            bonuses = bonuses[:1] * part.times
        elif entry.hands and len(held) > 1:
            bonuses = _with_two_weapons(stats, bonuses, stats.sheet.attacks[held[1]], off_hand=off_hand)
        if secondary and entry.bonus is None and not part.bonuses:
            penalty = stats.tables.secondary + stats.bonus_to("secondary")
            bonuses = [each.plus(TypedBonus(say("d20.secondary"), min(0, penalty))) for each in bonuses]
        strikes += [Strike(attack_key(part.attack), each, part.damage or weapon.damage) for each in bonuses]
    if not 0 < len(strikes) <= MOST_STRIKES:
        raise FieldError(say("d20.misprint.routine_length", limit=MOST_STRIKES), "full_attack")
    names = tuple(term(name) for name in dict.fromkeys(entry.name for entry in entries))
    return Routine(number, say("plain", text=names), tuple(strikes), len(held))


def _with_two_weapons(
    stats: DerivedStats, bonuses: list[BonusStack], second: WeaponEntry, *, off_hand: bool
) -> list[BonusStack]:
    rule = stats.tables.two_weapons
    penalty = (
        rule.trained if "two_weapon_fighting" in stats.feats else rule.off_hand if off_hand else rule.main
    )
    both = TypedBonus(say("d20.two_weapons"), penalty + rule.light * stats.is_light(second))
    if off_hand:
        extra = range(1 + stats.bonus_to("off_hand_strikes"))
        bonuses = [bonuses[0].plus(TypedBonus(say("d20.further"), -5 * step)) for step in extra]
    return [bonus.plus(both) for bonus in bonuses]
