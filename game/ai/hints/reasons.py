"""Why a turn is good, and why it is better than another, in sentences for a player."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.ai.objectives.stakes import gap
from game.board.squares import Square
from game.rules.actions.action import Action, Order
from game.rules.battle import Battle
from game.rules.commands import Act, Command, Move, UseDoor, action_of
from game.rules.creature import Creature, standing_at
from game.rules.objectives import at_stake
from game.rules.odds.forecast import Odds, odds_of
from game.rules.vision.stealth_commands import Sneak
from game.text import Text, say

_LIKELY_ENOUGH = 0.15
_NOTICEABLE = 0.03
_NOTICEABLE_DAMAGE = 0.3


@dataclass
class TurnSummary:
    """What a turn does on average, whatever its dice gave."""

    start: Square
    end: Square
    reasons: list[Text] = field(default_factory=list)
    """For its actions. Those for its last square are left to `why_there`."""
    covered: frozenset[Square] = frozenset()
    actions: set[str] = field(default_factory=set)
    targets: set[int] = field(default_factory=set)
    damage: float = 0
    """To foes."""
    provoked: int = 0
    """How many free attacks its moves allow."""

    def add(self, battle: Battle, actor: Creature, command: Command) -> None:
        """`battle` is the position in which the command is given."""
        if isinstance(command, Move):
            provocations = battle.rules.provocations(battle, actor, (actor.at, *command.path))
            self.provoked += sum(len(enemies) for _, enemies in provocations)
        elif isinstance(command, UseDoor):
            self.reasons.append(say("advice.door"))
        elif isinstance(command, Sneak):
            self.actions.add("hide")
            self.reasons.append(say("advice.hide"))
        elif isinstance(command, Act) and command.action not in self.actions:
            self.actions.add(command.action)
            action = action_of(battle, actor, command.action)
            order = Order(command.at or actor.at, command.target, command.picks)
            results = {
                c: odds_of(battle, actor, action, order, c)
                for c in action.affected(battle, actor, order)
                if c.standing or not action.hostile
            }
            dealt = sum(odds.target.expected_damage for c, odds in results.items() if c.opposes(actor))
            self.damage += dealt * action.strikes(battle, actor, order)
            self.targets.update(c.id for c in results if action.hostile)
            self.covered |= action.covers(battle, actor, order)
            self.reasons += _why_act(battle, actor, action, order, results, self.start)


def why_better(
    battle: Battle, actor: Creature, threats: dict[Square, float], better: TurnSummary, played: TurnSummary
) -> list[Text]:
    """Only what is true of one turn and not of the other. There is always something."""
    reasons = [reason for reason in better.reasons if reason not in played.reasons]
    done = list(why_for_objectives(battle, actor, played))
    reasons += (reason for reason in why_for_objectives(battle, actor, better) if reason not in done)
    if played.damage and better.damage > played.damage + _NOTICEABLE_DAMAGE:
        reasons.append(
            say("review.why.damage", better=round(better.damage, 1), played=round(played.damage, 1))
        )
    if better.provoked < played.provoked:
        reasons.append(say("review.why.provoked", count=played.provoked - better.provoked))
    safer, exposed = (round(threats.get(turn.end, 0), 1) for turn in (better, played))
    if safer + _NOTICEABLE_DAMAGE < exposed:
        reasons.append(say("review.why.safer", better=safer, played=exposed))
    return reasons or [_other_difference(battle, actor, better, played)]


def _other_difference(battle: Battle, actor: Creature, better: TurnSummary, played: TurnSummary) -> Text:
    """No figure favours the better turn, so this says what it does differently."""
    keys = played.actions - better.actions
    if unused := [action.name for action in battle.rules.actions(actor) if action.key in keys]:
        return say("review.why.unused", actions=tuple(unused))
    if better.end == played.end:
        return say("review.why.order")
    ends = [standing_at(actor, turn.end) for turn in (better, played)]
    for other in sorted((*battle.enemies_of(actor), *battle.allies_of(actor)), key=ends[0].distance):
        gap, played_gap = map(other.distance, ends)
        if gap != played_gap:
            return say("review.why.distance", who=other.who, better=gap, played=played_gap)
    return say("review.why.square")


def _why_act(
    battle: Battle,
    actor: Creature,
    action: Action,
    order: Order,
    results: dict[Creature, Odds],
    start: Square,
) -> Iterator[Text]:
    foes = {creature: odds for creature, odds in results.items() if creature.opposes(actor)}
    damage = round(sum(odds.target.expected_damage for odds in foes.values()), 1)
    if action.hostile and len(foes) > 1:
        key = "advice.blast" if len(foes) == len(results) else "advice.costly_blast"
        yield say(key, action=action.name, count=len(foes), damage=damage)
    elif action.hostile and foes:
        foe, odds = next(iter(foes.items()))
        yield from _why_attack(battle, actor, action, order, foe, odds, start)
    elif healed := [(c, odds.target.healing) for c, odds in results.items() if odds.target.healing]:
        for patient, amount in healed[:3]:
            key = "advice.heal" if patient.standing else "advice.revive"
            yield say(key, action=action.name, who=patient.who, amount=round(amount, 1))
    else:
        yield say("advice.use", action=action.name, hint=action.hint())
    for setting in action.settings(battle, actor):
        if setting.key in order.picks:
            picked = order.picks[setting.key]
            name = dict(setting.choices).get(str(picked), picked)
            switch = not setting.choices and setting.high == 1
            key = "advice.pick" if not switch else "advice.switch_on" if picked else "advice.switch_off"
            yield say(key, setting=setting.name, pick=name)


def _why_attack(
    battle: Battle, actor: Creature, action: Action, order: Order, foe: Creature, odds: Odds, start: Square
) -> Iterator[Text]:
    damage, lands = round(odds.target.expected_damage, 1), odds.target.lands
    if damage:
        yield say("advice.attack", action=action.name, who=foe.who, hit=_percent(lands), damage=damage)
    else:
        yield say("advice.use_on", action=action.name, who=foe.who)
    if odds.target.down >= _LIKELY_ENOUGH:
        yield say("advice.finish", who=foe.who, chance=_percent(odds.target.down))
    elif damage and 2 * foe.hp <= foe.sheet.hp:
        yield say("advice.focus", who=foe.who)
    for name, chance in odds.target.effects.values():
        if chance >= _LIKELY_ENOUGH:
            yield say("advice.effect", effect=name, chance=_percent(chance))
    if actor.at != start:
        unmoved = battle.copy()
        stand_in, victim = unmoved.creatures[actor.id], unmoved.creatures[foe.id]
        stand_in.at = start
        if not action.aim_refusal(unmoved, stand_in, order):
            before = odds_of(unmoved, stand_in, action, order, victim).target.lands
            if lands - before > _NOTICEABLE:
                yield say("advice.angle", hit=_percent(lands), before=_percent(before))


def why_for_objectives(battle: Battle, actor: Creature, turn: TurnSummary) -> Iterator[Text]:
    """What a turn does for the party's objectives, or against them."""
    stance = "for" if actor.side == battle.heroes else "against"
    for objective in at_stake(battle.objectives, "reach", "hold", "fell", "protect"):
        before, after = (gap(standing_at(actor, at), objective) for at in (turn.start, turn.end))
        if turn.targets.intersection(objective.who):
            yield say(f"advice.objective.strike.{stance}", objective=objective.label)
        elif not after and (stance == "for" or objective.kind == "hold" or len(objective.squares) == 1):
            yield say(f"advice.objective.stand.{stance}", objective=objective.label)
        elif after < before and stance == "for":
            yield say("advice.objective.nearer", objective=objective.label)


def why_there(
    battle: Battle, actor: Creature, start: Square, threats: dict[Square, float], acted: bool
) -> Iterator[Text]:
    before, after = (round(threats.get(square, 0), 1) for square in (start, actor.at))
    if not (foes := battle.enemies_of(actor)):
        yield say("advice.search")
    elif not after:
        yield say("advice.out_of_reach" if acted else "advice.wait")
    elif after < before:
        yield say("advice.safer", before=before, after=after)
    elif not acted and actor.at != start:
        yield say("advice.close_in", who=min(foes, key=actor.distance).who)
    elif not acted:
        yield say("advice.hold")


def _percent(chance: float) -> Text:
    return say("percent", figure=round(100 * chance) if chance > 1 - 1e-9 else min(99, round(100 * chance)))
