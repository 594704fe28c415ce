"""Power Attack and Combat Expertise: accuracy given up for a round, for damage or for armour class."""

from game.rules.actions.action import Picks, Setting
from game.rules.checks import Modifier, Modifiers, nonzero
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import UNTIL_NEXT_TURN, Condition, StatModifier
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.weapon_stats import WeaponStats
from game.text import say, term

MOST_EXPERTISE = 5
_POWER, _EXPERTISE = "power_attack", "combat_expertise"


def trade_off_settings(actor: Creature) -> list[Setting]:
    stats, settings = stats_of(actor), []
    if (most := stats.base_attack) < 1:
        return []
    if _POWER in stats.feats:
        values_to_try = tuple(sorted({min(2, most), min(5, most), most}))
        settings.append(Setting(_POWER, term("Power Attack"), high=most, values_to_try=values_to_try))
    if _EXPERTISE in stats.feats:
        settings.append(
            Setting(_EXPERTISE, term("Combat Expertise"), high=min(most, MOST_EXPERTISE), ruling=True)
        )
    return settings


def take_trade_offs(ctx: Context, actor: Creature, picks: Picks) -> None:
    for key, icon, gain in ((_POWER, "arm-flex", _POWER), (_EXPERTISE, "fencing", "defence")):
        if points := int(picks.get(key, 0)):
            modifiers = StatModifier("melee", -points), StatModifier(gain, points, "dodge")
            stance = Condition(
                key, say(f"d20.{key}", points=points), icon, UNTIL_NEXT_TURN, modifiers, boon=True
            )
            add_condition(ctx, actor, stance, quiet=True)


def power_damage(actor: Creature, weapon: WeaponStats) -> Modifiers:
    """Twice the points with two hands, and none with a light weapon that is not part of the body."""
    times = max(1, weapon.entry.hands) * (weapon.entry.in_melee and "light" not in weapon.traits)
    return nonzero(*(Modifier(name, points * times) for name, points in actor.modifiers(_POWER)))
