"""A weapon in one creature's hands: its percentage, damage, speed and rate, each part named."""

from fractions import Fraction
from math import ceil

from game.rules.checks import Modifier, Modifiers, nonzero, total
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.rulesets.adnd.character_points import fits_one_hand, percentage
from game.rules.rulesets.adnd.sheet import AdndSheet, sheet_of
from game.rules.rulesets.adnd.sheet_entries import WeaponEntry
from game.rules.rulesets.adnd.tables import AdndTables, ScoreTable, look_up
from game.text import say, term

STR, DEX, MAGIC = say("field.str"), say("field.dex"), say("adnd.magic")
_SPECIALIST = say("adnd.specialist")


class WeaponStats:
    def __init__(
        self, sheet: AdndSheet, tables: AdndTables, entry: WeaponEntry, *, thrown: bool = False
    ) -> None:
        row = entry.row_in(tables)
        self._throw = row.thrown if row and thrown else None
        if self._throw:
            entry = entry.model_copy(update={"range": self._throw.range, "rate": "1"})
        if entry.turns_per_level:
            longer = tuple(each.times_as_long(sheet.effective_level) for each in entry.effects)
            entry = entry.model_copy(update={"effects": longer})
        self.slots = dict(enumerate(sheet.slots, 1))
        self._sheet, self._tables, self.entry, self.row, self.thrown = sheet, tables, entry, row, thrown
        self._agility = dexterity(sheet, tables, sheet.abilities.agility)
        self._reloads = not (entry.in_melee or entry.spell or entry.area or (row and row.thrown))
        self.bow = row is not None and row.bow and not entry.in_melee
        self.hit, (self.dice, self.damage), self.rate = self._hit(), self._damage(), self._rate()
        self.speed = self._speed(tables.speeds.heavy)
        one_hand = entry.hands > 1 and fits_one_hand(sheet, tables, entry)
        self.speed_in_one_hand = self._speed(tables.speeds.one_hand) if one_hand else None
        """Only for a two-handed weapon that this creature can wield in one."""

    def strikes_in(self, round_number: int) -> int:
        """3/2 is one in odd rounds and two in even ones. A slow weapon strikes once, then reloads."""
        times, rounds = self.rate.numerator, self.rate.denominator
        return max(1, times * round_number // rounds - times * (round_number - 1) // rounds)

    def _hit(self) -> Modifiers | None:
        """The parts of the percentage to hit; None for what needs no roll."""
        sheet, tables, entry, throw = self._sheet, self._tables, self.entry, self._throw
        throw_penalty = nonzero(Modifier(say("adnd.thrown"), throw.hit if throw else 0))
        if entry.hit is not None:
            return Modifier(term(entry.name), entry.hit), *throw_penalty
        if entry.area or entry.save_replaces_roll:
            return None
        trained_as = {entry.like, throw and throw.trained_as} - {None}
        bought = max([entry.bought, *(other.bought for other in sheet.attacks if other.like in trained_as)])
        strength = strength_bonuses(sheet, tables)[0] if entry.in_melee or throw else 0
        aim = 0 if entry.in_melee else look_up(tables.dex_missiles, self._agility)
        # A monster's THAC0 already counts its strength and its aim.
        point = tables.point if sheet.class_name and sheet.thac0 is None else 0
        return percentage(sheet, tables, entry, bought) + nonzero(
            Modifier(STR, point * strength),
            Modifier(DEX, point * aim),
            Modifier(MAGIC, tables.point * entry.magic),
            Modifier(_SPECIALIST, tables.training.specialist_hit * entry.specialised),
            *throw_penalty,
        )

    def _damage(self) -> tuple[Dice, Modifiers]:
        tables, entry = self._tables, self.entry
        if entry.damage is not None or entry.like is None:
            return entry.damage or Dice(), ()
        if spell := tables.spells.get(entry.like):
            times = min(spell.most, 1 + max(0, self._sheet.effective_level - 1) // spell.grows)
            return Dice(spell.damage.sides * times, spell.damage.bonus * times), ()
        return tables.weapons[entry.like].damage, nonzero(
            Modifier(STR, 0 if self._reloads else strength_bonuses(self._sheet, tables)[1]),
            Modifier(MAGIC, entry.magic),
            Modifier(_SPECIALIST, tables.training.specialist_damage * (entry.specialised and entry.in_melee)),
        )

    def _rate(self) -> Fraction:
        """Attacks a round."""
        sheet, tables, entry, rate = self._sheet, self._tables, self.entry, Fraction(self.entry.rate)
        if self._reloads:
            return max(min(rate, Fraction(1)), rate + look_up(tables.speeds.rate_of_fire, self._agility))
        if sheet.class_name and entry.hit is None and entry.in_melee and not entry.spell:
            halves = look_up(tables.classes[sheet.class_name].half_attacks, sheet.level)
            return rate + Fraction(max(0, halves + entry.specialised), 2)
        return rate

    def _speed(self, by_strength: ScoreTable) -> Modifiers:
        """What it adds to initiative, where lower is sooner."""
        entry, rules, limit = self.entry, self._tables.speeds, self.row.speed_limit if self.row else 99
        speed: Modifiers = (Modifier(term(entry.name), entry.speed),)
        if entry.spell:
            return speed

        def limited(table: ScoreTable, score: int) -> int:
            return max(-limit, min(limit, look_up(table, score)))

        def floored(so_far: Modifiers, floor: int) -> Modifiers:
            short = min(floor, entry.speed) - total(so_far)
            return so_far + nonzero(Modifier(say("adnd.floor", floor=floor), max(0, short)))

        speed += nonzero(Modifier(MAGIC, -ceil(max(0, entry.magic) / rules.pluses_a_point)))
        if heavy := entry.speed > rules.light_up_to:
            speed += nonzero(Modifier(STR, limited(by_strength, self._sheet.abilities.muscle_score)))
            speed = floored(speed, rules.heavy_floor)
        if self._reloads or not heavy:
            by_dexterity = rules.reloading if self._reloads else rules.light
            speed += nonzero(Modifier(DEX, limited(by_dexterity, self._agility)))
        return floored(speed, rules.light_floor)


def dexterity(sheet: AdndSheet, tables: AdndTables, sub_ability: int | None = None) -> int:
    """DEX, or the sub-ability if the sheet has one, less the armour's penalty."""
    penalty = tables.armours[sheet.armour.name].dex if sheet.armour else 0
    return (sub_ability or sheet.abilities.dex) + penalty


def strength_bonuses(sheet: AdndSheet, tables: AdndTables) -> tuple[int, int]:
    """To hit, in the base game's points, and to damage."""
    muscle, percentile = sheet.abilities.muscle_score, sheet.abilities.exceptional
    if muscle == 18 and percentile:
        return look_up(tables.exceptional_hit, percentile), look_up(tables.exceptional_damage, percentile)
    return look_up(tables.str_hit, muscle), look_up(tables.str_damage, muscle)


def strength_changes(creature: Creature, tables: AdndTables) -> tuple[Modifiers, Modifiers]:
    """What STR gained or lost in play does to hit and to damage."""
    if not (change := total(creature.modifiers("str"))):
        return (), ()
    usual, now = (max(1, sheet_of(creature).abilities.muscle_score + by) for by in (0, change))
    hit, damage = (
        look_up(table, now) - look_up(table, usual) for table in (tables.str_hit, tables.str_damage)
    )
    name = say("adnd.changed", ability=STR, by=change)
    return nonzero(Modifier(name, tables.point * hit)), nonzero(Modifier(name, damage))
