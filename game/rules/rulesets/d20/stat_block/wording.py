"""Finds a saving throw, a condition or a loss of ability points in a sentence of prose."""

import re

from game.rules.dice import Dice
from game.rules.rulesets.d20.stat_block.column import Column, Fields
from game.rules.rulesets.d20.stat_block.figures import ABILITIES, SAVES
from game.rules.rulesets.d20.stat_block.patterns import DICE, pattern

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


def lasting_condition(column: Column, text: str, named_by: str = "") -> Fields | None:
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


def condition_on_failed_save(column: Column, text: str, named_by: str = "") -> Fields | None:
    sentence = next(
        (each for each in re.split(r"(?<=\.) ", text) if pattern(r"\b(DC|DD) \d").search(each)), ""
    )
    save, effect = saving_throw(text), lasting_condition(column, sentence, named_by)
    return effect | save if save and effect else None
