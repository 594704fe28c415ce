"""Casting: spells that harm, spells that heal and spells that help."""

from collections.abc import Sequence

from game.board.squares import Square
from game.rules.actions import Action, Order, Setting
from game.rules.attacks import Attack, Delivery, Heal
from game.rules.battle import Battle
from game.rules.checks import Modifier
from game.rules.creature import Creature
from game.rules.sheet import Cure
from game.rules.systems.d20.blasts import blast
from game.rules.systems.d20.defences import Danger, skill_check
from game.rules.systems.d20.effects import Mishap, befall
from game.rules.systems.d20.lines import Spell
from game.rules.systems.d20.opportunity import Provoking, watchers
from game.rules.systems.d20.profile import Profile
from game.rules.systems.d20.to_hit import THREAT, attempt
from game.rules.table import Table
from game.text import Phrase, Text, say

DEFENSIVE_DC, HURT_DC = 15, 10
_DEFENSIVELY = Setting("defensively", say("d20.defensively"))
_CONCENTRATION = say("field.concentration")


class Casting(Provoking, Delivery):
    """A caster within an enemy's reach takes the blow, or casts on the defensive. Both test concentration."""

    def __init__(self, key: str, spell: Spell, caster: Profile) -> None:
        Delivery.__init__(self, key, spell)
        self.spell, self.caster, self.icon = spell, caster, spell.icon
        self.dice = spell.dice_at(caster.caster_level)

    def provokes(self, order: Order) -> bool:
        return not order.picks.get(_DEFENSIVELY.key)

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        warning = super().warning(battle, actor)
        return warning and say("d20.unless_defensively", **warning.values)

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return (_DEFENSIVELY,) if watchers(battle, actor) else ()

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        reached = super().affected(battle, actor, order)
        return (
            [c for c in reached if c.side == actor.side] if self.spell.allies and self.spell.area else reached
        )

    def perform(self, table: Table, actor: Creature, order: Order) -> None:
        hp, dc = actor.hp, None if self.provokes(order) else DEFENSIVE_DC
        if not self.gets_away_with_it(table, actor, order):
            return
        if actor.hp < hp:
            dc = HURT_DC + hp - actor.hp
        bonus = self.caster.concentration
        if dc is None or skill_check(table, actor, _CONCENTRATION, bonus, dc + self.spell.level):
            super().perform(table, actor, order)
        else:
            table.note(actor, say("d20.spell_lost", who=actor.who, action=self.name), "bad", "flash-off")

    def enchant(self, table: Table, actor: Creature, targets: Sequence[Creature]) -> None:
        for target in targets:
            befall(table, Mishap(target, self.name, self.icon, actor), self.spell.effects)

    def effect_hints(self) -> list[Text]:
        return [
            say("d20.hint.modifier", amount=outcome.amount or 0, stat=say(f"value.{outcome.to}"))
            if outcome.name == "modifier"
            else say(f"value.{outcome.name}")
            for outcome in self.spell.effects
        ]


class Hex(Casting, Attack):
    def __init__(self, key: str, spell: Spell, caster: Profile) -> None:
        super().__init__(key, spell, caster)
        self.style = "blast" if spell.area else "spell"
        self._touch = caster.attack_bonus(self.name, melee=spell.in_melee, finesse=True)
        ability = caster.casting(spell)
        power = (
            Modifier(say(f"field.{ability}"), caster.modifier[ability]),
            Modifier(say("d20.caster_level"), caster.caster_level),
            Modifier(say("d20.penetration"), caster.penetration),
        )
        self._dc = 10 + spell.level + caster.modifier[ability] if spell.dc is None else spell.dc
        self._power = tuple(part for part in power if part.value) if spell.dc is None else ()

    def hint(self) -> Phrase:
        spell, parts = self.spell, [str(self.dice)] if self.dice else []
        how = [say("d20.hint.touch", bonus=self._touch.sum)] * spell.touch
        if spell.save:
            how.append(say(f"d20.hint.{spell.on_save}", save=say(f"stat.{spell.save}")))
        return say("plain", text=(*parts, *self.effect_hints(), *how, *self.reach_hint()))

    def at_hand(self, battle: Battle, actor: Creature) -> bool:
        return False

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        return False

    def resolve(
        self, table: Table, actor: Creature, order: Order, targets: list[Creature], area: frozenset[Square]
    ) -> None:
        spell, times = self.spell, 1
        if spell.touch:
            touched = []
            for target in targets:
                touch = attempt(table.battle, actor, target, self._touch, melee=spell.in_melee, touch=True)
                verdict = touch.roll(table, threat=20 if self.dice and not spell.area else 21)
                touched += [target] * verdict.passed
                times = 2 if verdict is THREAT and touch.confirms(table) else 1
            targets = touched
        danger = spell.save and Danger(self.name, spell.save, self._dc, actor.id, self._power)
        covered = area if spell.area else None
        failed = blast(table, actor, targets, covered, danger, spell.on_save, self.dice, times=times)
        self.enchant(table, actor, failed)


class Mending(Casting, Heal):
    def __init__(self, key: str, spell: Spell, caster: Profile) -> None:
        super().__init__(key, spell, caster)
        self.style = "cure"
        self.cure = Cure.model_validate({"name": spell.name, "amount": self.dice})

    def resolve(
        self, table: Table, actor: Creature, order: Order, targets: list[Creature], area: frozenset[Square]
    ) -> None:
        super().resolve(table, actor, order, targets, area)
        self.enchant(table, actor, targets)


class Blessing(Casting):
    at_peace = True

    def __init__(self, key: str, spell: Spell, caster: Profile) -> None:
        super().__init__(key, spell, caster)
        self.style = "cure"

    def hint(self) -> Phrase:
        return say("plain", text=(*self.effect_hints(), *self.reach_hint()))

    def resolve(
        self, table: Table, actor: Creature, order: Order, targets: list[Creature], area: frozenset[Square]
    ) -> None:
        self.enchant(table, actor, targets)


def spellbook(caster: Profile) -> list[Action]:
    return [
        (Mending if spell.healing else Blessing if spell.allies else Hex)(f"spell:{place}", spell, caster)
        for place, spell in enumerate(caster.sheet.spells)
    ]
