"""The `xp` command: the price in experience of everything on a sheet."""

from collections.abc import Iterator, Sequence

from game.rules.actions.action import Picks
from game.rules.calculators import Breakdown, Calculator
from game.rules.creature import Creature
from game.rules.notation.named_rows import find_row
from game.rules.rulesets.brigandyne.sheet import BrigandyneSheet, sheet_of
from game.rules.rulesets.brigandyne.tables import BrigandyneTables
from game.text import Phrase, say, term


def experience(tables: BrigandyneTables, creatures: Sequence[Creature], picks: Picks) -> list[Breakdown]:
    breakdowns = []
    for creature in creatures:
        if items := list(purchases(sheet_of(creature), tables)):
            spent = sum(price for _, price in items if isinstance(price, int))
            breakdowns.append(Breakdown(say("brigandyne.xp.title", who=creature.who), items, spent))
    return breakdowns


def purchases(sheet: BrigandyneSheet, tables: BrigandyneTables) -> Iterator[tuple[Phrase, Phrase | int]]:
    """Each thing on a sheet that experience buys, with its price."""
    prices = tables.prices

    def label(category: str, name: Phrase = "") -> Phrase:
        return say(f"brigandyne.xp.{category}", name=name)

    for speciality in sheet.specialities:
        usual = prices.speciality * speciality.bonus // prices.speciality_step
        price = usual if speciality.price is None else speciality.price
        yield label("speciality", term(speciality.name)), price
    for tactic in dict.fromkeys((*sheet.tactics, *sheet.expert)):
        yield label("tactic", say(f"value.{tactic}")), prices.tactic
    for tactic in dict.fromkeys(sheet.expert):
        yield label("expert", say(f"value.{tactic}")), prices.expert
    for blow in dict.fromkeys(sheet.blows):
        yield label("blow", say(f"value.{blow}")), prices.blow
    for style in dict.fromkeys(sheet.styles):
        yield label("style", say(f"value.{style}")), prices.styles[style]
    for count, price in enumerate(prices.multiple_attacks[: sheet.multiple_attacks - 1], 2):
        yield label("multiple", str(count)), price
    if sheet.stats.mag:
        yield label("discovery"), prices.discovery
    for index, domain in enumerate(sheet.domains):
        if index:
            yield label("domain", term(domain.name)), prices.domain
        if domain.specialised:
            yield label("specialised", term(domain.name)), prices.specialised
    for spell in sheet.spells:
        trick = spell.difficulty == "very_easy"
        yield label("trick" if trick else "spell", term(spell.name)), prices.trick if trick else prices.spell
    for art in sheet.arts:
        yield label("talent", say(f"value.{art}")), prices.arts[art]
    for talent in sheet.talents:
        name, row = label("talent", term(talent.name)), find_row(tables.talents, talent.name)
        if talent.price is not None:
            yield name, talent.price
        elif row:
            yield name, row.price + talent.level * row.per_level
        else:
            yield name, label("unpriced")


EXPERIENCE = Calculator("xp", experience)
