"""One casting of a spell: the settings that its caster picks, their modifiers, and their cost."""

from collections.abc import Sequence
from dataclasses import replace

from game.fuzzy_match import fold
from game.rules.actions.action import Picks, Setting
from game.rules.actions.targeting import range_between
from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers, nonzero
from game.rules.context import Context
from game.rules.creature import Creature, Status
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.conditions import add_condition
from game.rules.effects.damage import Damage, deal_damage, set_status
from game.rules.effects.types import THROUGH_NEXT_TURN, Condition, DamageEffect, NoteEffect
from game.rules.rulesets.brigandyne.fatigue import FORTUNE_SPENT, add_fatigue, cast_counter, fortune_left
from game.rules.rulesets.brigandyne.magic import spell_effects
from game.rules.rulesets.brigandyne.magic.spell_effects import LASTING
from game.rules.rulesets.brigandyne.rolls import RollResult, as_modifier, score
from game.rules.rulesets.brigandyne.settings import choice_setting, setting
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.rules.rulesets.brigandyne.sheet_entries import SpellEntry
from game.rules.rulesets.brigandyne.tables import tables_of
from game.rules.vision.sight import sees
from game.text import Phrase, Text, say

MOST_TARGETS, MOST_SACRIFICE = 5, 20
HELPERS, TARGETS, INSTANT = "helpers", "targets", "instant"
_HELPING = Condition(
    "helping", say("brigandyne.condition.helping"), "account-group", THROUGH_NEXT_TURN, idle=True
)


def fellow_mages(battle: Battle, caster: Creature) -> list[Creature]:
    return [c for c in _nearby(battle, caster) if c.side == caster.side and c.able and sheet_of(c).stats.mag]


def picked_helpers(battle: Battle, caster: Creature, picks: Picks) -> list[Creature]:
    return fellow_mages(battle, caster)[: int(picks[HELPERS])] if HELPERS in picks else []


def helper_settings(battle: Battle, caster: Creature) -> list[Setting]:
    return [setting(HELPERS, high=len(mages))] if (mages := fellow_mages(battle, caster)) else []


def occupy_helpers(ctx: Context, helpers: Sequence[Creature]) -> None:
    """Helping costs each of them its next turn."""
    for helper in helpers if ctx.battle.round else ():
        add_condition(ctx, helper, _HELPING)


def casting_settings(battle: Battle, caster: Creature, spell: SpellEntry | None) -> list[Setting]:
    """`spell` is None where the effect is still to be picked."""
    settings = [setting("formula", 1)]
    if fortune_left(caster):
        settings.append(setting("fortune"))
    if spell is None or spell.area is None:
        settings.append(setting(TARGETS, high=MOST_TARGETS))
    donors = [caster, *_donors(battle, caster)]
    if most := min(MOST_SACRIFICE, max(_can_give(battle, donor) for donor in donors)):
        settings.append(setting("sacrifice", high=most))
        if len(donors) > 1:
            names = tuple((str(donor.id), donor.name) for donor in donors)
            settings.append(Setting("donor", say("brigandyne.setting.donor"), str(caster.id), names))
    settings += helper_settings(battle, caster)
    if spell is None or spell.effect in LASTING:
        settings.append(setting("permanent"))
    delay = choice_setting("delay", ["at_once", *tables_of(battle).magic.delays])
    return [*settings, setting(INSTANT), delay]


class Casting:
    def __init__(self, battle: Battle, caster: Creature, spell: SpellEntry, picks: Picks) -> None:
        self.battle, self.caster, self.spell, self.magic = battle, caster, spell, tables_of(battle).magic
        self.instant, self.fortune = bool(picks.get(INSTANT)), bool(picks.get("fortune"))
        self.formula = bool(picks.get("formula", 1)) and not self.instant
        self.permanent = bool(picks.get("permanent")) and spell.effect in LASTING
        self.delay = next((row for key, row in self.magic.delays.items() if key == picks.get("delay")), None)
        self.sacrifice = int(picks.get("sacrifice", 0))
        self.donor = battle.creatures.get(int(picks.get("donor", caster.id)), caster)
        self.helpers = picked_helpers(battle, caster, picks)
        self.recasts = caster.counters.get(cast_counter(spell.name), 0)
        tiring = self.recasts >= (2 if "tireless" in sheet_of(caster).arts else 1)
        self.fatigue = self.magic.fatigue * tiring

    def modifiers(self, extra_targets: int) -> Modifiers:
        battle, caster, spell, magic = self.battle, self.caster, self.spell, self.magic
        tier = magic.tiers[spell.difficulty].modifier
        domains = (fold(domain.name) for domain in sheet_of(caster).domains if domain.specialised)
        specialised = spell.domain is not None and fold(spell.domain) in domains
        return (
            *score(caster, "mag"),
            *nonzero(Modifier(say(f"value.{spell.difficulty}"), tier)),
            *as_modifier("specialised", magic.specialised * specialised),
            *as_modifier("formula", magic.formula * self.formula),
            *as_modifier("fortune", magic.fortune * self.fortune),
            *as_modifier("extra_targets", magic.extra_target * extra_targets),
            *as_modifier("recast", magic.recast * self.recasts),
            *as_modifier("maintained", magic.maintained * spell_effects.count_maintained(battle, caster)),
            *as_modifier("helpers", magic.helper * len(self.helpers)),
            *as_modifier("permanent", magic.permanent * self.permanent),
            *as_modifier("delay", self.delay.modifier if self.delay else 0),
            *as_modifier("instant", magic.instant * self.instant),
            *as_modifier("sacrifice", magic.sacrifice * self.sacrifice),
        )

    def refusal(self) -> Text | None:
        battle, caster, magic = self.battle, self.caster, self.magic
        if self.sacrifice > (most := _can_give(battle, self.donor)):
            return say("brigandyne.refusal.sacrifice", who=self.donor.who, most=most)
        cost = self.fatigue + magic.instant_cost * self.instant
        cost += self.sacrifice * (self.donor.id == caster.id)
        return say("brigandyne.refusal.too_weak", who=caster.who, cost=cost) if cost >= caster.hp else None

    def pay(self, ctx: Context) -> None:
        caster, magic = self.caster, self.magic
        ctx.count(caster, cast_counter(self.spell.name))
        if self.fortune:
            ctx.count(caster, FORTUNE_SPENT)
        occupy_helpers(ctx, self.helpers)
        add_fatigue(ctx, caster, self.fatigue)
        if self.instant:
            deal_damage(ctx, caster, Damage(magic.instant_cost, cause=say("brigandyne.modifier.instant")))
        if self.sacrifice:
            helpless = not self.donor.standing
            deal_damage(ctx, self.donor, Damage(self.sacrifice, cause=say("brigandyne.modifier.sacrifice")))
            if helpless:
                set_status(ctx, self.donor, Status.DEAD)

    def take_effect(self, ctx: Context, name: Phrase, roll: RollResult, targets: list[Creature]) -> None:
        caster, spell = self.caster, self.spell
        power, how = spell_effects.roll_power(ctx, caster, spell, roll)
        tag = None if self.permanent else f"{cast_counter(spell.name)}:{self.recasts}"
        effect = spell_effects.effect_of(ctx.battle, caster, name, spell.effect, power, tag)
        if isinstance(effect, NoteEffect) and spell.effects:
            return
        if isinstance(effect, DamageEffect) and spell.type:
            effect = replace(effect, type=spell.damage_type("magic"), ignores_armour=True)
        # Out of a fight nobody counts the seconds.
        if self.delay and ctx.battle.round:
            effect = spell_effects.delayed(ctx.battle, effect, caster, name, self.delay.rounds)
        cause = Cause(caster, how or name, spell_effects.icon_of(spell), attack_roll=roll, is_spell=True)
        apply_effects(ctx, [effect], targets, cause)


def _nearby(battle: Battle, caster: Creature) -> list[Creature]:
    within = tables_of(battle).magic.nearby
    return [
        c
        for c in battle.creatures.values()
        if c is not caster
        and c.alive
        and not c.hidden
        and range_between(battle, caster.at, c.at, caster.size, c.size) <= within
        and sees(battle, caster, c)
    ]


def _donors(battle: Battle, caster: Creature) -> list[Creature]:
    """Those whose hit points it may sacrifice: its allies, and anyone unconscious."""
    near = _nearby(battle, caster)
    return [c for c in near if not c.standing or (c.side == caster.side and c.sheet.fights)]


def _can_give(battle: Battle, donor: Creature) -> int:
    return max(0, donor.hp - 1) if donor.standing else tables_of(battle).magic.last_breath
