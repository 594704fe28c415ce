"""The near miss: a test failed by little becomes a success, at the price of a complication."""

from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.rulesets.brigandyne.combat.wielding import armour_left, damage_armour
from game.rules.rulesets.brigandyne.fatigue import FORTUNE_SPENT, add_fatigue, fortune_left
from game.rules.rulesets.brigandyne.tables import options_of, tables_of
from game.text import say


def offer_near_miss(ctx: Context, creature: Creature, margin: int, ru: int) -> bool:
    """Offer the complications for a test missed by `margin`; whether one was accepted."""
    battle, trials = ctx.battle, tables_of(ctx.battle).trials
    if not options_of(battle).near_miss or margin > trials.near_miss or not creature.sheet.fights:
        return False
    amounts = {"strain": ru, "fortune": trials.near_miss_fortune}
    # Gear and delay are only narrated, so they would cost nothing in a fight.
    complications = (
        ("fail", "close", True),
        ("strain", "arm-flex", amounts["strain"] < creature.hp),
        ("gear", "bag-personal-off", not battle.round),
        ("armour", "shield-off", battle.round and armour_left(creature)),
        ("delay", "timer-sand", not battle.round),
        ("fortune", "clover", amounts["fortune"] <= fortune_left(creature)),
    )
    choices = [
        Choice(key, say(f"brigandyne.complication.{key}", amount=amounts.get(key, 0)), icon)
        for key, icon, possible in complications
        if possible
    ]
    prompt = say("brigandyne.ask.near_miss", who=creature.who, margin=margin)
    if (choice := ctx.ask(Question(creature.id, prompt, choices, topic="near_miss"))).key == "fail":
        return False
    ctx.note(creature, say("brigandyne.scraped", who=creature.who, price=choice.name), "good", choice.icon)
    if choice.key == "strain":
        add_fatigue(ctx, creature, amounts["strain"])
    elif choice.key == "armour":
        damage_armour(ctx, creature)
    elif choice.key == "fortune":
        ctx.count(creature, FORTUNE_SPENT, amounts["fortune"])
    return True
