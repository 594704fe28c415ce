"""Turns the prose of special abilities into effects, where it leaves no doubt: one DC, and one outcome."""

import re

from game.rules.dice import Dice
from game.rules.notation.named_rows import find_key
from game.rules.rulesets.d20.stat_block.column import Column, Fields
from game.rules.rulesets.d20.stat_block.figures import ABILITIES, SAVES
from game.rules.rulesets.d20.stat_block.headers import size_words
from game.rules.rulesets.d20.stat_block.patterns import DICE, LENGTH, pattern, split_outside_brackets, squares

POISON = "poison|venin|venom"
ENERGY_DRAIN = "energy drain|absorption d'énergie"
CONDITIONS = {
    "paralysed": r"paraly\w+",
    "petrified": r"pétrifi\w+|turn(?:ed)? to stone|changée? en pierre",
    "stunned": r"stun\w*|étourdi\w*",
    "dazed": r"dazed?|hébét\w+",
    "nauseated": r"nausé\w+",
    "sickened": r"sickened|fiévreu\w+",
    "panicked": r"panicked|paniqué\w*|fear spell|sort de terreur",
    "frightened": r"frightened|effrayé\w*",
    "shaken": r"shaken|secoué\w*",
    "blinded": r"blind(?:ed|ness)|aveugl\w+|cécité",
    "slowed": r"slow(?:ed)?|lenteur|ralenti\w*",
    "asleep": r"a?sleep|unconscious|sommeil|endormi\w*",
    "entangled": r"entangled?|enchevêtr\w+",
}
_SAVE_WORDS = r"\b(?:fortitude|fort|reflex|ref|(?-i:Will)|vigueur|réflexes|volonté)\b"
_ROUNDS = {"round": 1, "minute": 10, "hour": 600, "heure": 600}
_LONGEST = 999
_SHAPES = {"cone": "cône", "line": "line|ligne"}


def saving_throw(text: str) -> Fields | None:
    """`dc` and `save`, if the text names just one DC."""
    dcs, save = (
        set(pattern(r"\b(?:DC|DD) (?:is |de )?(\d\d?)\b(?! ?\+)").findall(text)),
        pattern(_SAVE_WORDS).search(text),
    )
    if len(dcs) != 1 or not save:
        return None
    return {
        "dc": int(*dcs),
        "save": next(key for key, words in SAVES.items() if pattern(words).fullmatch(save[0])),
    }


def condition_in(column: Column, text: str) -> str | None:
    """The first of the ruleset's conditions that a text names."""
    found = (
        (match.start(), key)
        for key, words in CONDITIONS.items()
        if (match := pattern(rf"\b(?:{words})\b").search(text))
    )
    return column.tables.condition_key(min(found, default=(0, ""))[1])


def ability_losses(text: str) -> list[Fields]:
    """`1d6 Str`, `1d4 points of Wisdom drain`, `perte temporaire de 1d6 points de Force`."""
    points = r"(?:points? (?:of |de |d'|en )(?:temporary |permanent )?)?"
    return [
        {"name": "drain", "to": ability, "amount": found[1].replace(" ", "")}
        for ability, words in ABILITIES.items()
        if (found := pattern(rf"\b({DICE}|\d) {points}(?:{words})\b(?! \d| each)").search(text))
    ]


def effects_of_hit(column: Column, printed: str) -> list[Fields]:
    """Those of what follows a `plus` in an attack's damage. Empty if it must be left to the GM."""
    if pattern(POISON).fullmatch(printed):
        return _poison(column)
    if pattern(ENERGY_DRAIN).fullmatch(printed):
        return _energy_drain(column)
    if pattern(CONDITIONS["entangled"]).fullmatch(printed):
        return [{"name": "entangled"}]
    dice = pattern(rf"({DICE}|\d{{1,3}}) (.+)").fullmatch(printed)
    if losses := ability_losses(printed):
        # French puts the name first: `affaiblissement permanent de 1d6 points de Constitution`.
        title = dice[2] if dice else pattern(rf" (?:de )?(?:{DICE}|\d) .*").sub("", printed)
        return _drain(column, title, losses[0])
    if dice and (energy := column.damage_type(dice[2])) and not pattern(r"\b(or|ou)\b").search(printed):
        column.mark_automated(dice[2], "heat", "chaleur")
        return [{"name": "damage", "dice": dice[1].replace(" ", ""), "type": energy}]
    about = column.with_own_figures(re.escape(printed[:6]) + r"[\w ]*")
    is_condition = condition_in(column, printed)
    if about and is_condition and (effect := _condition_on_failed_save(column, about.text, printed)):
        column.mark_automated(printed, about.title)
        return [effect]
    return []


def _drain(column: Column, title: str, loss: Fields) -> list[Fields]:
    """With the save that the prose gives against it, if any."""
    about, own = column.described(re.escape(title)), column.with_own_figures(re.escape(title))
    if (save := saving_throw(about.text) if about else None) and not own:
        return []
    column.mark_automated(title, *(name for name in column.attack_options if _is_loss_of(name, loss["to"])))
    return [loss | (save or {})]


def _is_loss_of(name: str, ability: str) -> bool:
    return bool(pattern(rf"({ABILITIES[ability]}) (damage|drain)").fullmatch(name))


def _poison(column: Column) -> list[Fields]:
    """Its initial damage. The secondary damage comes a minute later, after the fight."""
    about, own = column.described(POISON), column.with_own_figures(POISON)
    if about is None:
        return []
    save, text = own and saving_throw(own.text), about.text
    if not pattern(r"\b(DC|DD) \d").search(text) and (row := _row_for_size(column)):
        save, text = {"dc": int(row[1]), "save": "fort"}, f"{row[2]} {text}"
    initial = pattern(r"(?<!and )(?<!et )\b(?:secondary|(?<!et )effet secondaire)").split(text)[0]
    condition = _lasting_condition(column, initial)
    effects = (
        ability_losses(initial.partition(". ")[0])
        or ability_losses(initial)
        or ([condition] if condition else [])
    )
    if not (save and effects):
        return []
    column.mark_automated(about.title, "poison", "venin")
    if later := pattern(r"(?:secondary|effet secondaire|effets? initial et)[^.]*").search(about.text):
        column.kind.left_to_gm.append(f"{about.title}: {later[0]}")
    return [effect | {"type": "poison"} | save for effect in effects]


def _row_for_size(column: Column) -> re.Match[str] | None:
    """Spiders and the like have a table of their poison: size, DC and perhaps damage."""
    row = pattern(rf"\b(?:{size_words(column.stature)}) (\d\d)\b( (?:{DICE}|\d) [a-z]{{3}}\b|)")
    tables = (each.text for each in column.prose if pattern("Fort(itude)? DC|DD").search(each.text))
    return next(filter(None, map(row.search, tables)), None)


def _energy_drain(column: Column) -> list[Fields]:
    about = column.described(ENERGY_DRAIN)
    text = about.text if about else ""
    levels = 2 if pattern("two negative|deux niveaux").search(text) else 1
    effects: list[Fields] = [{"name": "energy drain"}] * levels
    if gained := pattern(r"(\d+) (?:temporary hit points|points de vie temporaires)").search(text):
        effects.append({"name": "temporary_hp", "dice": int(gained[1]) * levels, "target": "self"})
    column.mark_automated("energy drain", "absorption d'énergie")
    return effects


def _lasting_condition(column: Column, text: str, named_by: str = "") -> Fields | None:
    """A condition with how long it lasts. Only stone needs no duration."""
    if (name := condition_in(column, named_by or text)) is None:
        return None
    if time := pattern(rf"\b({DICE}|\d{{1,3}}) ({'|'.join(_ROUNDS)})").search(text):
        rounds, amount = _ROUNDS[time[2].lower()], time[1].replace(" ", "")
        shortest = Dice.parse(amount).chances()[0][0]
        return {"name": name, "turns": amount if rounds == 1 else min(_LONGEST, shortest * rounds)}
    if level := pattern(r"fear spell \(caster level (\d+)").search(text):
        return {"name": name, "turns": int(level[1])}
    return {"name": name} if pattern(CONDITIONS["petrified"]).search(text) else None


def _condition_on_failed_save(column: Column, text: str, named_by: str = "") -> Fields | None:
    sentence = next(
        (each for each in re.split(r"(?<=\.) ", text) if pattern(r"\b(DC|DD) \d").search(each)), ""
    )
    save, effect = saving_throw(text), _lasting_condition(column, sentence, named_by)
    return effect | save if save and effect else None


def read_special_abilities(column: Column) -> None:
    """Those that are not part of a hit."""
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
        condition := _lasting_condition(column, text.replace(wait[0], "") if wait else text)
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
    radius, effect = pattern(LENGTH).search(text), _condition_on_failed_save(column, text)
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
    length, effect = pattern(LENGTH).search(text), _condition_on_failed_save(column, text)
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
