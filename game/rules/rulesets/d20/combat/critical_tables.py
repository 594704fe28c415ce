"""Rolling on the table of criticals and on the table of fumbles."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules.actions.attacks import Attack
from game.rules.context import Context, RollRow
from game.rules.creature import Creature, Item
from game.rules.effects.apply import apply_effects, show_cause_icon
from game.rules.effects.cause import Cause
from game.rules.effects.condition_table import condition_name
from game.rules.effects.entry_effects import effect_of
from game.rules.effects.types import DamageEffect, SavingThrow
from game.rules.rulesets.d20.combat.saving_throws import roll_save
from game.rules.rulesets.d20.notation import faces_of
from game.rules.rulesets.d20.tables import ResultRow
from game.text import Text, say, term


class Fumble(NamedTuple):
    attack: Attack
    damage: DamageEffect
    weapon: Item | None


class ResultTable:
    def __init__(self, key: Literal["critical", "fumble"], results: Sequence[ResultRow]) -> None:
        self._name, self._banner, self._results = say(f"d20.{key}_table"), f"d20.{key}", results
        self._rows = [RollRow(faces_of(each.roll)[-1], term(each.name), _summary(each)) for each in results]

    def roll(
        self, ctx: Context, victim: Creature, other: Creature, fumble: Fumble | None = None, sides: int = 0
    ) -> None:
        """In a fumble the victim is the attacker. `sides` rolls a smaller die, on the first rows only."""
        roller, rows = victim if fumble else other, _first_rows(self._rows, sides) if sides else self._rows
        index = ctx.roll_on_table(roller.id, self._name, rows)
        result, name = self._results[index], rows[index].name
        if ctx.narrating:
            ctx.note(victim, say(self._banner, who=victim.who, row=name), "drama", result.icon)
        save = None if result.dc is None else SavingThrow(name, result.save, result.dc, other.id)
        if save and roll_save(ctx, victim, save):
            ctx.note(victim, say("d20.shrugs", who=victim.who), "good", "shield-check")
            return
        by, weapon = (None, fumble.weapon) if fumble else (other, None)
        cause = Cause(by, name, result.icon, victim, weapon, save=save, at=victim.at)
        for effect in result.effects:
            if fumble and effect.name == "hit_friend" and victim.alive:
                _hit_friend(ctx, victim, other, fumble, cause)
            elif fumble and effect.name == "damage_weapon" and not fumble.weapon:
                ctx.note(victim, say("d20.no_weapon", who=victim.who))
            elif not effect.needs_table:
                apply_effects(ctx, [effect_of(effect, name)], [victim], cause)
        for effect in result.effects:
            if effect.name == "roll_again" and victim.standing:
                self.roll(ctx, victim, other, fumble, effect.flat_amount or 1)


def _hit_friend(ctx: Context, fumbler: Creature, target: Creature, fumble: Fumble, cause: Cause) -> None:
    """The attack hits the nearest friend within its range, or else the fumbler."""
    allies = ctx.battle.allies_of(fumbler)
    friends = [c for c in allies if c is not target and fumble.attack.reaches(ctx.battle, fumbler, c)]
    gap = min(map(fumbler.distance, friends), default=0)
    nearest = [friend for friend in friends if fumbler.distance(friend) == gap] or [fumbler]
    victim = nearest[ctx.draw_lots(fumbler, tuple(c.who for c in nearest)) if len(nearest) > 1 else 0]
    key = "d20.hits_self" if victim is fumbler else "d20.hits_friend"
    ctx.note(fumbler, say(key, who=fumbler.who, other=victim.who), "bad")
    show_cause_icon(ctx, fumbler, cause)
    apply_effects(ctx, [fumble.damage], [victim], Cause(fumbler, say("d20.roll.astray")))


def _first_rows(rows: Sequence[RollRow], sides: int) -> list[RollRow]:
    last = next(row for row in rows if row.last >= sides)
    return [*(row for row in rows if row.last < sides), last._replace(last=sides)]


def _summary(result: ResultRow) -> Text:
    names = (condition_name(e.name) if e.is_condition else say(f"value.{e.name}") for e in result.effects)
    effects = say("plain", text=tuple(names))
    if result.dc is None:
        return effects
    return say("d20.row_save", effects=effects, save=say(f"value.{result.save}"), dc=result.dc)
