"""A stat block's attacks as a sheet's `attacks` and `full_attack`."""

from dataclasses import dataclass

from game.rules.notation.named_rows import gear_row, key_within
from game.rules.rulesets.d20.feats import same_weapon
from game.rules.rulesets.d20.stat_block.attack_lines import PrintedAttack, read_attack_line
from game.rules.rulesets.d20.stat_block.column import Column, Fields
from game.rules.rulesets.d20.stat_block.hit_effects import effects_of_hit
from game.rules.rulesets.d20.stat_block.patterns import DICE, LENGTH, distance, pattern, word_stems
from game.rules.rulesets.d20.stat_block.wording import ability_losses
from game.rules.rulesets.d20.tables import WeaponRow

_MOST_BONUSES = 8
"""On one entry. More strikes than that are counted in `full_attack`."""
_TWO_HANDED = (
    r"bow|great|glaive|halberd|scythe|spiked chain|ranseur|\barc\b|arbalète|coutille|hallebarde|deux mains"
)
_ONE_HANDED = (
    r"sword|axe|spear|mace|club|hammer|pick|whip|chain|lance|blade|knife|épée|hache|épieu|marteau|masse|fouet"
)
_THROWN_INCREMENT = 2
_ON_HIT = {"grapple": "improved grab|étreinte", "trip": "trip|croc-en-jambe"}
_REND, _CONSTRICT = "rend|éventration", "constrict|constriction"


@dataclass(eq=False)
class _Weapon:
    name: str
    printed: PrintedAttack
    """Its best use, which its entry shows."""

    @property
    def strikes(self) -> list[int]:
        return _strikes(self.printed)


_Routine = list[tuple[_Weapon, PrintedAttack]]


def read_attacks(column: Column) -> None:
    weapons: list[_Weapon] = []
    routines: list[_Routine] = []
    singles = _routines_in(column, "attack")
    for printed in [*_routines_in(column, "full_attack", "melee", "ranged"), *singles]:
        if any(printed is single for single in singles) and all(
            _is_known(each, routines) for each in printed
        ):
            continue
        routine: _Routine = []
        routines.append(routine)
        for attack in printed:
            if not attack.bonuses:
                _add_automatic(column, attack)
            else:
                routine.append((_weapon_for(column, attack, weapons, routine, singles), attack))
    entries = {weapon: _entry(column, weapon) for weapon in weapons}
    if not entries:
        return
    column.fields["attacks"] = list(entries.values())
    routines = list(filter(None, routines))
    natural = [w for w in entries if not (_hands(column, w.printed) or w.printed.ranged or w.printed.touch)]
    together = [[weapon for weapon, _ in routine] for routine in routines if len(routine) > 1]
    texts = [" and ".join(_in_routine(column, *use, routine) for use in routine) for routine in routines]
    plain = all(text == " and ".join(w.name for w, _ in r) for text, r in zip(texts, routines, strict=True))
    # With no `full_attack`, a creature's natural weapons strike together and all else alone.
    if not plain or together != [natural] * (len(natural) > 1):
        column.fields["full_attack"] = ", or ".join(texts)
    _add_manoeuvres(column, entries)
    _add_extra_wounds(column, entries)


def _routines_in(column: Column, *rows: str) -> list[list[PrintedAttack]]:
    lines = [
        read_attack_line(column.cells.get(row, ""), column.cells.get("damage", ""), ranged=row == "ranged")
        for row in rows
    ]
    column.kind.left_to_gm += [text for line in lines for text in line.unread]
    return [routine for line in lines for routine in line.routines]


def _is_known(attack: PrintedAttack, routines: list[_Routine]) -> bool:
    """Whether an attack of the `Attack` row is only the first strike of a full one."""
    return any(
        (_is_same(attack, known) or word_stems(attack.name) & word_stems(known.name))
        and attack.bonuses[:1] == known.bonuses[:1]
        and attack.damage in (None, known.damage)
        for routine in routines
        for _, known in routine
    )


def _is_same(one: PrintedAttack, other: PrintedAttack) -> bool:
    first, second = (each.name.replace("hooves", "hoof").removeprefix("primary ") for each in (one, other))
    return one.ranged == other.ranged and same_weapon(first, second, None)


def _weapon_for(
    column: Column,
    attack: PrintedAttack,
    weapons: list[_Weapon],
    routine: _Routine,
    singles: list[list[PrintedAttack]],
) -> _Weapon:
    """The one that an earlier routine has named, or a new one."""
    in_use = [weapon for weapon, _ in routine]
    weapon = next((w for w in weapons if w not in in_use and _is_same(w.printed, attack)), None)
    if weapon is None:
        names = [single.name for each in singles for single in each if _is_same(single, attack)]
        free = (name for name in (*names, attack.name) if all(name != other.name for other in weapons))
        weapons.append(weapon := _Weapon(next(free, f"{attack.name} {len(weapons) + 1}"), attack))
    elif (
        attack.bonuses[0] > weapon.printed.bonuses[0]
        and attack.times >= weapon.printed.times
        and attack.damage
        and len(attack.bonuses) >= len(weapon.printed.bonuses)
    ):
        weapon.printed = attack
    return weapon


def _strikes(attack: PrintedAttack) -> list[int]:
    return sorted(attack.bonuses * attack.times, reverse=True)


def _in_routine(column: Column, weapon: _Weapon, attack: PrintedAttack, routine: _Routine) -> str:
    """Its name, with whatever its entry does not already say."""
    strikes = _strikes(attack)
    two_weapons = sum(bool(_hands(column, each)) for _, each in routine) > 1
    differs = strikes != weapon.strikes or two_weapons or len(strikes) > _MOST_BONUSES
    damage = f" ({attack.damage})" if attack.damage not in (None, weapon.printed.damage) else ""
    return f"{weapon.name} {_bonuses(strikes)}{damage}" if differs or damage else weapon.name


def _bonuses(strikes: list[int]) -> str:
    return "/".join(f"{bonus:+}" for bonus in strikes)


def _listed_like(column: Column, attack: PrintedAttack) -> WeaponRow | None:
    weapons = column.tables.weapons
    return weapons.get(key_within(f"{attack.name} {attack.name.removesuffix('s')}", weapons) or "")


def _hands(column: Column, attack: PrintedAttack) -> int:
    """What is not known as a weapon is part of the body."""
    if row := gear_row(column.tables.weapons, attack.name):
        return row.hands
    if pattern(_TWO_HANDED).search(attack.name):
        return 2
    row = _listed_like(column, attack)
    if attack.touch or (row and not row.hands):
        return 0
    return row.hands if row else int(bool(pattern(_ONE_HANDED).search(attack.name)))


def _entry(column: Column, weapon: _Weapon) -> Fields:
    attack, hands = weapon.printed, _hands(column, weapon.printed)
    strikes = weapon.strikes if len(weapon.strikes) <= _MOST_BONUSES else weapon.strikes[:1]
    entry: Fields = {"name": weapon.name, "bonus": _bonuses(strikes), **_harm(column, attack)}
    if "damage" not in entry and "effects" not in entry:
        column.kind.left_to_gm.append(attack.name)
        entry["effects"] = [{"name": "note", "text": attack.name}]
    entry.setdefault("damage", 0)
    if attack.critical:
        entry["critical"] = attack.critical
    if attack.ranged:
        row = _listed_like(column, attack)
        increment = (row and row.increment) or (_THROWN_INCREMENT if hands == 1 else None)
        entry |= {"range": row.range if row and row.increment else "ranged"} | (
            {"increment": increment} if increment else {}
        )
    elif reach := _own_reach(column, attack.name):
        entry["reach"] = reach
    if attack.touch:
        entry["touch"] = True
    return entry if gear_row(column.tables.weapons, weapon.name) else entry | {"hands": hands}


def _harm(column: Column, attack: PrintedAttack) -> Fields:
    """Its `damage`, `type` and `effects`."""
    harm: Fields = {}
    extras = list(attack.extras)
    if attack.damage and ability_losses(f"{attack.damage} {attack.quality}"):
        extras.insert(0, f"{attack.damage} {attack.quality}")
    elif attack.damage:
        harm["damage"] = attack.damage
        if energy := column.damage_type(attack.quality) or (attack.touch and column.damage_type(attack.name)):
            harm["type"] = energy
            column.mark_automated(attack.name)
        elif attack.quality:
            extras.insert(0, attack.quality)
    elif not extras and pattern("web|toile").fullmatch(attack.name):
        extras.append("entangle")
    for extra in extras:
        if effects := effects_of_hit(column, extra):
            harm.setdefault("effects", []).extend(effects)
            if effects[0]["name"] == "damage":  # A fiery bite, or flaming hooves.
                column.mark_automated(
                    *(name for name in column.attack_options if word_stems(name) & word_stems(attack.name))
                )
        else:
            # The log reminds the GM of it at each hit.
            harm.setdefault("effects", []).append({"name": "note", "text": extra})
            column.kind.left_to_gm.append(f"{attack.name}: {extra}")
    return harm


def _add_automatic(column: Column, attack: PrintedAttack) -> None:
    """A swarm's, which needs no roll."""
    if harm := _harm(column, attack):
        column.add("actions", {"name": attack.name} | harm)


def _own_reach(column: Column, name: str) -> str | None:
    """From `5 ft./5 ft. (10 ft. with glaive)`."""
    for row in ("space", "reach"):
        for number, unit, weapons in pattern(rf"{LENGTH} (?:with|avec) ([^,()]+)").findall(
            column.cells.get(row, "")
        ):
            if word_stems(name) & word_stems(weapons):
                return distance(number, unit, least=1)
    return None


def _add_manoeuvres(column: Column, entries: dict[_Weapon, Fields]) -> None:
    """The prose says which attacks grab or trip. Without it, only a lone natural weapon leaves no doubt."""
    natural = [weapon for weapon in entries if not (_hands(column, weapon.printed) or weapon.printed.ranged)]
    for manoeuvre, title in _ON_HIT.items():
        if option := next((name for name in column.attack_options if pattern(title).fullmatch(name)), None):
            about = column.described(title)
            named = word_stems(about.text.partition(". ")[0]) if about else set()
            for weapon in [each for each in natural if word_stems(each.name) & named] or natural * (
                len(natural) == 1
            ):
                entries[weapon]["on_hit"] = manoeuvre
                column.mark_automated(option)


def _add_extra_wounds(column: Column, entries: dict[_Weapon, Fields]) -> None:
    """Rending goes to the claws, and constriction to the weapon that grabs."""
    grabbing = [entry for entry in entries.values() if entry.get("on_hit") == "grapple"]
    claws = [e for w, e in entries.items() if w.printed.times > 1 and pattern("claw|griffe").search(w.name)]
    for option in column.attack_options:
        if not (
            found := pattern(rf"(({_REND})|{_CONSTRICT})(?: ?\(?({DICE})\)?( plus .*)?)?\.?").fullmatch(
                option
            )
        ):
            continue
        about, own = column.described(found[1]), column.with_own_figures(found[1])
        # A few creatures rend by winning a grapple, which is a constriction under another name.
        rends = found[2] and not (about and pattern("grapple|lutte").search(about.text))
        in_prose = own and pattern(rf"({DICE}) (?:points|dégâts)").search(own.text)
        as_weapon = about and pattern(r"automatic (?:\w+ ){1,3}damage").search(about.text)
        for entry in claws if rends else grabbing:
            if dice := found[3] or (in_prose and in_prose[1]) or (as_weapon and entry["damage"]):
                entry["rend" if rends else "constrict"] = dice.replace(" ", "")
                # What follows a `plus` is not played, so the ability stays on the GM's list.
                column.mark_automated(*[found[1]] * (not found[4]))
