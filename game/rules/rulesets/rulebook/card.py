"""What a creature's card shows."""

from game.rules.creature import Creature
from game.rules.ruleset import CardStat
from game.rules.rulesets.rulebook.combat.attack import DODGES, armour_of, shield_of
from game.rules.rulesets.rulebook.rolls import STATS
from game.rules.rulesets.rulebook.sheet import sheet_of
from game.text import say


def card_stats(creature: Creature) -> list[CardStat]:
    sheet = sheet_of(creature)
    card = [
        CardStat(name, getattr(sheet.stats, stat), say(f"rulebook.{stat}.hint"))
        for stat, name in STATS.items()
    ]
    card.append(CardStat(say("field.armour"), armour_of(creature), say("rulebook.armour.hint")))
    card.append(CardStat(say("field.shield"), shield_of(creature), say("rulebook.shield.hint")))
    if dodges := creature.round_counters.get(DODGES):
        card.append(CardStat(say("rulebook.dodges"), dodges, say("rulebook.dodges.hint")))
    return card
