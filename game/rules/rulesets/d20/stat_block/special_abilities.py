"""Breaths, auras, gazes and the like, as effects: only where the prose gives one DC and one outcome."""

from game.rules.notation.named_rows import find_key
from game.rules.rulesets.d20.stat_block.column import Column, Fields
from game.rules.rulesets.d20.stat_block.patterns import DICE, LENGTH, pattern, split_outside_brackets, squares
from game.rules.rulesets.d20.stat_block.wording import (
    ability_losses,
    condition_on_failed_save,
    lasting_condition,
    saving_throw,
)

_SHAPES = {"cone": "cône", "line": "line|ligne"}


def read_special_abilities(column: Column) -> None:
    for title, read in (
        (r"breath(?: weapon)?|souffle", _breath),
        (r"stench|puanteur|fear aura|aura de (?:peur|terreur)", _aura),
        (r"\w+ing gaze|regard \w+", _gaze),
        (r"death throes|spasmes? d'agonie", _death_throes),
        (r"spell-like abilities|psionics|pouvoirs magiques", _spell_like_abilities),
    ):
        about = column.with_own_figures(title)
        if about and column.has(about.title) and read(column, about.title, about.text):
            column.mark_automated(about.title)


def _damage(column: Column, text: str) -> Fields | None:
    """Dice of damage that a text deals, as opposed to dice of rounds or of an ability's points."""
    after, before = (
        rf"(?:damage|dégâts)(?: de)?:? ({DICE})",
        rf"({DICE}|\d{{1,3}}) (?:points|dégâts|(?=\w+ damage))",
    )
    found = pattern(rf"(?:{after}|{before})([^,.;(]{{0,30}})").search(text)
    if found is None or ability_losses(found[0]):
        return None
    energy = column.damage_type(found[3]) or column.damage_type(text.partition(",")[0])
    return {"damage": (found[1] or found[2]).replace(" ", "")} | ({"type": energy} if energy else {})


def _breath(column: Column, title: str, text: str) -> bool:
    shapes = [
        (shape, found)
        for shape, words in _SHAPES.items()
        for order in (rf"{LENGTH}[- ](?:long )?(?:{words})\b", rf"\b(?:{words})\b[^.;\d]{{0,30}}{LENGTH}")
        if (found := pattern(order).search(text))
    ]
    save = saving_throw(text)
    wait = pattern(rf"(?:every|tous les) ({DICE}|\d+) rounds?").search(text)
    outcome = _damage(column, text)
    if outcome is None and (
        condition := lasting_condition(column, text.replace(wait[0], "") if wait else text)
    ):
        outcome = {"effects": [condition]}
    if len({shape for shape, _ in shapes}) != 1 or not (save and outcome):
        return False
    shape, length = shapes[0]
    daily = pattern(
        r"(\d)(?:/day|/jour| fois par jour| times (?:per|a) day)|once (?:per|a) (?:day|hour)|une fois par"
    ).search(text)
    # Where nothing is said, a breath comes back as a dragon's does.
    limit = (
        {"uses": int(daily[1] or 1)}
        if daily and not wait
        else {"recharge": wait[1].replace(" ", "") if wait else "1d4"}
    )
    area = f"{shape} {squares(length[1], length[2])}"
    column.add("actions", {"name": title.lower(), "area": area} | outcome | save | limit)
    return True


def _aura(column: Column, title: str, text: str) -> bool:
    radius, effect = pattern(LENGTH).search(text), condition_on_failed_save(column, text)
    if not (radius and effect):
        return False
    save = {key: effect.pop(key) for key in ("dc", "save")}
    family = "poison" if save["save"] == "fort" else "fear"
    aura = {
        "aura": squares(radius[1], radius[2]),
        "only": ["enemies"],
        **save,
        "effects": [effect | {"type": family}],
    }
    column.add("traits", {"name": title} | aura)
    return True


def _gaze(column: Column, title: str, text: str) -> bool:
    """As the gaze that a creature aims with its action."""
    length, effect = pattern(LENGTH).search(text), condition_on_failed_save(column, text)
    if length and effect:
        save = {key: effect.pop(key) for key in ("dc", "save")}
        column.add(
            "actions",
            {"name": title.lower(), "range": squares(length[1], length[2]), **save, "effects": [effect]},
        )
    return bool(length and effect)


def _death_throes(column: Column, title: str, text: str) -> bool:
    radius, save = pattern(LENGTH).search(text), saving_throw(text)
    dealt = list(
        filter(None, (_damage(column, part) for part in pattern(r"\b(?:and|et) (?=\d)").split(text)))
    )
    if radius and save and dealt:
        effects = [{"name": "damage", "dice": each.pop("damage")} | each for each in dealt]
        burst = {"when": "death", "radius": squares(radius[1], radius[2]), **save, "effects": effects}
        column.add("traits", {"name": title} | burst)
    return bool(radius and save and dealt)


def _spell_like_abilities(column: Column, title: str, text: str) -> bool:
    """The spells of the ruleset's list are added. It is automated only if they all are."""
    often = r"(at will|à volonté|(\d)/(?:day|jour))\s*[-:]+ ?"
    every_one, lists = True, pattern(often + r"((?:[^.;()]|\([^()]*\))*)").findall(text)
    for _, uses, listed in lists:
        for printed in split_outside_brackets(listed, r",|\b(?:and|et)\b"):
            name, _, aside = printed.partition("(")
            key, dc = (
                find_key(name.strip(), column.tables.spells),
                pattern(r"(?:DC|DD) (\d+)\)").fullmatch(aside),
            )
            if key is None or (aside and not dc):
                every_one = False
                continue
            limit = {"uses": int(uses)} if uses else {}
            column.add(
                "spells",
                {"name": key} | limit | ({"dc": int(dc[1])} if dc and column.tables.spells[key].save else {}),
            )
    if "spells" in column.fields and (
        level := pattern(r"(?:caster level|niveau de lanceur de sorts?|NLS)\D{1,4}(\d\d?)").search(text)
    ):
        column.fields["caster_level"] = int(level[1])
    return bool(lists) and every_one
