"""The attack roll, with its threat, its confirmation and the chance that concealment spoils it."""

from game.board.cover import Cover
from game.rules.actions.targeting import range_between
from game.rules.battle import Battle
from game.rules.checks import HIT, MISS, Check, Modifier, Modifiers, Verdict
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import remove_condition
from game.rules.effects.defences import is_immune
from game.rules.effects.words import CRITICALS
from game.rules.events import AttackRolled
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.bonus_stacking import BonusStack, TypedBonus
from game.rules.rulesets.d20.combat.cover import cover_from
from game.rules.rulesets.d20.combat.defences import armour_class, dex_denied_by, is_dodging
from game.rules.rulesets.d20.combat.flanking import in_melee_with_a_friend
from game.rules.rulesets.d20.conditions import OFF_BALANCE, is_helpless, is_prone
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.rolls import d20_check, face_needed
from game.rules.rulesets.d20.skills import ability_changes
from game.rules.rulesets.d20.tables import options_of, tables_of
from game.rules.vision.concealment import Concealment, concealment
from game.rules.vision.senses import BLIND
from game.text import say

THREAT, FUMBLE = Verdict("threat", True), Verdict("natural_one", False)
CONFIRMED, UNCONFIRMED = Verdict("confirmed", True), Verdict("unconfirmed", False)
RECOVERED, FUMBLED = Verdict("recovered", True), Verdict("fumbled", False)
_FOUND, _FOILED = Verdict("found", True), Verdict("foiled", False)
NO_THREAT = 21
"""The threat range of an attack that cannot be critical."""
POINT_BLANK = 6
"""Within this many squares, a shot is at point blank, and can be a sneak attack."""
CHARGE_BONUS, UNSEEN_BONUS, IN_A_GRAPPLE = 2, 2, -4
_ATTACK, _CONFIRM, _RECOVER = say("roll.attack"), say("d20.roll.confirm"), say("d20.roll.recover")
_FLANKING, _INTO_MELEE, _RANGE = say("d20.flanking"), say("d20.into_melee"), say("d20.range")
_PRONE, _UNSEEN, _GRAPPLING = say("d20.prone"), say("d20.unseen_attacker"), say("d20.in_a_grapple")
_COVER = {Cover.SOFT: say("d20.soft_cover"), Cover.HARD: say("d20.cover")}


def attack_modifiers(
    battle: Battle, attacker: Creature, bonus: BonusStack, *, melee: bool, finesse: bool = False
) -> Modifiers:
    """An attack bonus as the attacker's conditions leave it, whoever the target is."""
    if not attacker.conditions:
        return bonus.modifiers
    modifiers = bonus.with_conditions(attacker, "attack", *("melee",) * melee).modifiers
    modifiers += ability_changes(attacker, "str" if melee and not finesse else "dex")
    if melee and is_prone(attacker):
        modifiers += (Modifier(_PRONE, -tables_of(battle).prone),)
    if is_charging(battle, attacker):
        modifiers += (Modifier(attacker.tagged(tags.CHARGING)[0].name, CHARGE_BONUS),)
    if attacker.tagged(tags.GRAPPLING):
        modifiers += (Modifier(_GRAPPLING, IN_A_GRAPPLE),)
    return modifiers


def is_charging(battle: Battle, creature: Creature) -> bool:
    """Its guard stays open until its next turn, but its momentum ends with this one."""
    return battle.active is creature and bool(creature.tagged(tags.CHARGING))


class AttackRoll:
    """One attack's bonuses and the AC it must reach, kept for confirming a critical or a fumble."""

    def __init__(
        self,
        battle: Battle,
        attacker: Creature,
        target: Creature,
        bonus: BonusStack,
        *,
        melee: bool,
        touch: bool = False,
        increment: int | None = None,
        finesse: bool = False,
        provoked: bool = False,
        area: bool = False,
    ) -> None:
        """`provoked` is for an attack of opportunity on one who moves. An `area` needs no clear view."""
        options, tables, stats = options_of(battle), tables_of(battle), stats_of(attacker)
        self.attacker, self.target, self.melee = attacker, target, melee
        self.gap = range_between(battle, attacker.at, target.at, attacker.size, target.size)
        self.flanking = melee and battle.rules.flanks(battle, attacker, target)
        self.concealment = None if area else concealment(battle, attacker, target)
        sharpshooter = not melee and "improved_precise_shot" in stats.feats
        if sharpshooter and self.concealment and not self.concealment.total:
            self.concealment = None
        unseen = self._comes_unseen(battle)
        self.exposed = dex_denied_by(target, attacker, unseen=unseen)
        """Why the target has no DEX bonus against it, if it has none."""

        self.situations = self._situations(battle) if stats.situations else ()
        for part in stats.bonuses_when("attack", self.situations) if self.situations else ():
            bonus = bonus.plus(part)
        self.bonuses = attack_modifiers(battle, attacker, bonus, melee=melee, finesse=finesse)
        if self.flanking:
            self.bonuses += (Modifier(_FLANKING, tables.flanking),)
        # Blindness has a penalty of its own.
        if unseen and not target.tagged(BLIND):
            self.bonuses += (Modifier(_UNSEEN, UNSEEN_BONUS),)
        if not melee:
            if increment and options.range_increments and (steps := self.gap // increment):
                self.bonuses += (Modifier(_RANGE, steps * tables.range_increment),)
            penalised = options.shooting_into_melee and "precise_shot" not in stats.feats
            if penalised and in_melee_with_a_friend(battle, attacker, target):
                self.bonuses += (Modifier(_INTO_MELEE, tables.shooting_into_melee),)

        defence = self._defence(battle, touch=touch, provoked=provoked)
        if not (sharpshooter or area) and (cover := cover_from(battle, attacker, target)):
            defence = defence.plus(TypedBonus(_COVER[cover], tables.cover))
        self.against = defence.modifiers

    def roll(
        self, ctx: Context, threat: int = 20, *, can_fumble: bool = False, decides: bool = True
    ) -> Verdict:
        """A hit, a miss, a threat or a fumble. Unless it `decides`, odds do not take it for the outcome."""
        needed = face_needed(self.bonuses, self.against)
        if options_of(ctx.battle).criticals == "none" or is_immune(self.target, CRITICALS):
            threat = NO_THREAT

        def read(face: int) -> Verdict:
            if face >= needed:
                return THREAT if face >= threat else HIT
            return FUMBLE if face == 1 and can_fumble else MISS

        attacker, target, breaks = self.attacker.id, self.target.id, (2, needed, threat)
        verdict = ctx.check(Check(attacker, _ATTACK, 20, read, self.against, self.bonuses, breaks, target))
        if decides:
            ctx.emit(AttackRolled(target, attacker, verdict.passed))
        # Spending a bonus or a penalty on a hidden creature would give it away.
        if not self.target.hidden and (self.attacker.conditions or self.target.conditions):
            self._spend_conditions(ctx)
        if verdict.passed and self.concealment and not self._beats_concealment(ctx, self.concealment):
            return MISS
        return verdict

    def confirms(self, ctx: Context) -> bool:
        if options_of(ctx.battle).criticals == "simple":
            return True
        check = d20_check(self.attacker.id, _CONFIRM, self.bonuses, self.against, CONFIRMED, UNCONFIRMED)
        return ctx.check(check).passed

    def recovers(self, ctx: Context) -> bool:
        check = d20_check(self.attacker.id, _RECOVER, self.bonuses, self.against, RECOVERED, FUMBLED)
        return ctx.check(check).passed

    def _comes_unseen(self, battle: Battle) -> bool:
        target = self.target
        hidden_by = concealment(battle, target, self.attacker)
        if not hidden_by or not hidden_by.total or is_helpless(target):
            return False
        return not (self.melee and "blind_fight" in stats_of(target).feats)

    def _situations(self, battle: Battle) -> tuple[str, ...]:
        close = not self.melee and self.gap <= POINT_BLANK
        charging = is_charging(battle, self.attacker)
        return "melee" if self.melee else "ranged", *("point_blank",) * close, *("charging",) * charging

    def _defence(self, battle: Battle, *, touch: bool, provoked: bool) -> BonusStack:
        target, kind = self.target, "melee" if self.melee else "ranged"
        more: list[TypedBonus] = []
        if (stats := stats_of(target)).situations:
            dodging = "dodging" in stats.situations and is_dodging(battle, target, self.attacker)
            more = stats.bonuses_when("ac", (kind, *("dodging",) * dodging, *("provoking",) * provoked))
        for pin in target.tagged(tags.PINNED) if target.conditions else ():
            if pin.source != self.attacker.id:
                more.append(TypedBonus(pin.name, IN_A_GRAPPLE))
        return armour_class(battle, target, self.melee, touch=touch, exposed=self.exposed, more=more)

    def _spend_conditions(self, ctx: Context) -> None:
        remove_condition(ctx, self.attacker, OFF_BALANCE, quiet=True)
        for creature, tag in ((self.attacker, tags.NEXT_ATTACK), (self.target, tags.NEXT_DEFENCE)):
            for condition in creature.tagged(tag):
                remove_condition(ctx, creature, condition.key, quiet=True)

    def _beats_concealment(self, ctx: Context, hidden_by: Concealment) -> bool:
        tables = tables_of(ctx.battle)
        percent = tables.total_concealment if hidden_by.total else tables.concealment
        if self.melee and "blind_fight" in stats_of(self.attacker).feats:
            # It has to miss twice.
            percent = percent * percent // 100
        check = Check(
            self.attacker.id,
            say("d20.roll.concealment", why=hidden_by.name),
            100,
            lambda face: _FOUND if face > percent else _FOILED,
            (Modifier(say("d20.miss_chance"), percent),),
            breaks=(percent + 1,),
            target=self.target.id,
        )
        return ctx.check(check).passed
