"""What follows a hit, such as a poison, as effects: only where the prose gives one DC and one outcome."""

import re

from game.rules.rulesets.d20.stat_block.column import Column, Fields
from game.rules.rulesets.d20.stat_block.figures import ABILITIES
from game.rules.rulesets.d20.stat_block.headers import size_words
from game.rules.rulesets.d20.stat_block.patterns import DICE, pattern
from game.rules.rulesets.d20.stat_block.wording import (
    CONDITIONS,
    ability_losses,
    condition_in,
    condition_on_failed_save,
    lasting_condition,
    saving_throw,
)

POISON = "poison|venin|venom"
ENERGY_DRAIN = "energy drain|absorption d'énergie"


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
    if about and is_condition and (effect := condition_on_failed_save(column, about.text, printed)):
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
    condition = lasting_condition(column, initial)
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
