"""A weapon's damage, criticals, and the victor's choice at 0 hit points."""

from functools import partial
from itertools import accumulate
from typing import NamedTuple

from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers, total
from game.rules.context import Choice, Context, Question, RollRow
from game.rules.creature import Creature, Status
from game.rules.effects.conditions import add_condition
from game.rules.effects.damage import Damage, deal_damage, weapon_damage
from game.rules.effects.defences import is_immune
from game.rules.effects.triggers import after_hit, follows_hit
from game.rules.effects.types import PRONE, Condition
from game.rules.effects.words import CRITICALS
from game.rules.rulesets.brigandyne.combat.riding import check_unhorsing, fall, rider_of
from game.rules.rulesets.brigandyne.combat.wielding import damage_armour, disarm
from game.rules.rulesets.brigandyne.conditions import condition_of, inflict
from game.rules.rulesets.brigandyne.rolls import RollResult, as_modifier, explode, score, stat_name
from game.rules.rulesets.brigandyne.sheet import bonuses, sheet_of
from game.rules.rulesets.brigandyne.sheet_entries import WeaponEntry
from game.rules.rulesets.brigandyne.tables import options_of, tables_of
from game.rules.vision.view import is_unknown_to
from game.text import Phrase, say, term

_SEVERE_CRITICAL = Condition("critical", say("brigandyne.condition.grave"), "bone")
_FAILED_CHARGE = say("brigandyne.charge_failed")
_DAMAGE, _CRITICAL = say("roll.damage"), say("working.critical")
_SPARE = Choice("spare", say("brigandyne.choice.spare"), "sleep")
_SLAY = Choice("slay", say("brigandyne.choice.slay"), "skull", fatal=True)


class Blow(NamedTuple):
    """A weapon's wound, about to be dealt."""

    by: Creature
    weapon: WeaponEntry
    roll: RollResult
    parts: Modifiers
    """What is added to the RU."""
    defensive: bool
    """Struck from a defensive stance, so that the critical counts 1."""
    ignores_armour: bool
    halved_by: tuple[Phrase, ...]
    times: int = 1
    """The multiplier of a failed charge."""

    def halved(self, why: Phrase) -> "Blow":
        return self._replace(halved_by=(*self.halved_by, why))


def blow_with(
    battle: Battle, by: Creature, weapons: list[WeaponEntry], tactic: str, roll: RollResult, defensive: bool
) -> Blow:
    """A blow or a shot with the first of the weapons in hand."""
    tables, weapon = tables_of(battle), weapons[0]
    swung = weapon.hands == 2 and weapon.in_melee and not weapon.natural_weapon
    strength = total(score(by, "for")) // (tables.strength.two_hands if swung else tables.strength.one_hand)
    parts = [] if weapon.crossbow or weapon.dice else [Modifier(stat_name("for"), strength)]
    if tactic == "brutal":
        parts.append(Modifier(say("value.brutal"), strength))
    parts += [Modifier(term(weapon.name), weapon.damage), *bonuses(by, "damage")]
    if not weapon.in_melee and (weapon.hands == 2 or weapon.crossbow):
        parts += bonuses(by, "shot_damage")
    if len(weapons) > 1:
        melee, superior = tables.melee, "superior_two_weapons" in sheet_of(by).styles
        parts += as_modifier("two_weapons", melee.superior_two_weapons if superior else melee.two_weapons)
    if tactic == "charge":
        parts.append(Modifier(say("value.charge"), tables.tactics.charge_damage))
    halved_by = (say("value.quick"),) if tactic == "quick" else ()
    return Blow(by, weapon, roll, tuple(parts), defensive, tactic == "aim", halved_by)


def rolled_points(ctx: Context, creature: Creature, roll: RollResult) -> int:
    """The RU, or for a critical ten and the exploding die."""
    if roll.ru or options_of(ctx.battle).criticals == "none":
        return roll.points
    ctx.note(creature, say("brigandyne.critical", who=creature.who), "critical", "flare")
    return 10 + explode(ctx, creature)


def deal_blow(ctx: Context, blow: Blow, victim: Creature, points: int | None = None) -> None:
    """`points` is the result of `rolled_points`, where one roll serves several victims."""
    melee = tables_of(ctx.battle).melee
    if points is None:
        points = 1 if blow.defensive else rolled_points(ctx, blow.by, blow.roll)
    if points > 10 and is_immune(victim, CRITICALS):
        points = 10
    damage = weapon_damage(blow.weapon, points, blow.by)
    damage.cause = say("brigandyne.guarded" if blow.defensive else "brigandyne.ru", ru=points)
    if (dice := blow.weapon.dice) and not blow.defensive:
        damage = weapon_damage(blow.weapon, ctx.roll_against([victim], blow.by.id, _DAMAGE, dice), blow.by)
        damage.plus((Modifier(_CRITICAL, max(0, points - 10)),))
    damage.ignores_armour, damage.least = blow.ignores_armour, melee.least_damage

    def scale(damage: Damage) -> None:
        for why in blow.halved_by:
            damage.halve(why)
        damage.times(blow.times, _FAILED_CHARGE)

    amount = deal_damage(ctx, victim, damage.plus(blow.parts), after_armour=scale)
    if points >= 10 + melee.grave_critical:
        damage_armour(ctx, victim)
        _roll_location(ctx, victim, blow.by)
    if amount:
        check_unhorsing(ctx, victim, blow.by, blow.roll, anti_cavalry=blow.weapon.anti_cavalry)
    if follows_hit(blow.weapon, victim):
        like = blow.by.id, victim.id, victim.at, tuple(condition.key for condition in victim.conditions)
        ctx.defer(partial(after_hit, attacker=blow.by, victim=victim, aimed=blow.weapon), like)


def knock_down(ctx: Context, victim: Creature, roll: RollResult, by: Creature) -> None:
    if rider := rider_of(ctx.battle, victim):
        fall(ctx, rider, roll, by)
    else:
        inflict(ctx, victim, PRONE)


def victors_choice(ctx: Context, victim: Creature, by: Creature | None) -> Status:
    """At 0 hit points. With no victor, nobody dies."""
    option = options_of(ctx.battle).victor
    if by is None or by is victim or option == "spares":
        return Status.UNCONSCIOUS
    if option == "slays":
        return Status.DEAD
    prompt = say("brigandyne.ask.victor", who=by.who, other=victim.who)
    choice = ctx.ask(Question(by.id, prompt, (_SPARE, _SLAY), about=victim.id, topic="victor"))
    return Status.DEAD if choice.fatal else Status.UNCONSCIOUS


def _roll_location(ctx: Context, victim: Creature, by: Creature) -> None:
    if not victim.alive:
        return
    if ctx.forecasting:
        # No row changes the damage, so odds give one chance for the whole table.
        add_condition(ctx, victim, _SEVERE_CRITICAL)
        return
    rows = tables_of(ctx.battle).criticals
    lasts = accumulate(row.faces for row in rows)
    faces = [RollRow(last, term(row.name)) for last, row in zip(lasts, rows, strict=True)]
    # A roll by the attacker would tell the players that an area has caught someone in the fog.
    roller = victim if is_unknown_to(ctx.battle, victim, ctx.battle.party) else by
    index = ctx.roll_on_table(roller.id, say("brigandyne.roll.location"), faces)
    row = rows[index]
    if row.modifiers or row.idle or row.bleed or row.pace != "full":
        key, icon = f"critical:{index}", _SEVERE_CRITICAL.icon
        add_condition(ctx, victim, condition_of(key, term(row.name), icon, row, injury=True))
    if row.disarm:
        disarm(ctx, victim)
    if row.prone and victim.standing:
        knock_down(ctx, victim, RollResult(True, 0), by)
