"""The best turn for the active creature, and why, for a player who asks."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.ai.appraisal import Appraiser
from game.ai.master import Master
from game.ai.scout import Scout
from game.ai.threats import threat_map
from game.board.squares import Square
from game.rules.actions import Action, Order
from game.rules.battle import Battle
from game.rules.commands import Act, Command, EndTurn, Move, UseDoor, action_of
from game.rules.creature import Creature
from game.rules.events import Event, StatusChanged, Wounded
from game.rules.odds import Odds, odds_of
from game.rules.quick_table import QuickTable
from game.text import Text, say

_MOST_COMMANDS = 12
_LIKELY_ENOUGH = 0.15
_NOTICEABLE = 0.03
_INERTIA = 0.02
"""A player who has just followed a hint must not be sent on again for next to nothing."""


@dataclass
class Advice:
    commands: list[Command] = field(default_factory=list)
    """In order, up to the end of the turn, which is left out. Those after an attack suppose that it fells
    nobody, so only the first is sure to be legal."""
    paths: list[tuple[Square, ...]] = field(default_factory=list)
    """Each move, from the square where it starts."""
    covered: frozenset[Square] = frozenset()
    """The squares that its action is aimed at."""
    reasons: list[Text] = field(default_factory=list)
    """Whole sentences. There is always at least one."""


class _Rehearsal(QuickTable):
    """Only the actor changes, and it is not hurt."""

    forecasting = True

    def emit(self, event: Event) -> None:
        turn = self.battle.turn
        if turn and event.who == turn.who and not isinstance(event, Wounded | StatusChanged):
            super().emit(event)


def advise(known: Battle, appraiser: Appraiser | None = None, *, timed: bool = False) -> Advice | None:
    """What the master would do, knowing all that is in the view. None if it is nobody's turn."""
    battle = known.copy()
    if (actor := battle.active) is None or not actor.able:
        return None
    battle.fog = False
    coach, advice = Master(appraiser, timed=timed), Advice()
    coach.scout, coach.delays = Scout(trusting=True), False
    coach.inertia = _INERTIA if battle.turn and battle.turn.spent else 0
    spent = not (battle.turn and battle.turn.actions)
    table, start, told = _Rehearsal(battle, lambda: 0.5), actor.at, set[str]()
    threats = threat_map(battle, actor, coach.appraiser)
    for _ in range(_MOST_COMMANDS):
        command = coach.command(battle, actor.side)
        if command is None or isinstance(command, EndTurn):
            break
        advice.commands.append(command)
        if isinstance(command, Move):
            joined = (
                advice.paths.pop()
                if len(advice.commands) > 1 and isinstance(advice.commands[-2], Move)
                else (actor.at,)
            )
            advice.paths.append((*joined, *command.path))
        elif isinstance(command, UseDoor):
            advice.reasons.append(say("advice.door"))
        elif isinstance(command, Act) and command.action not in told:
            told.add(command.action)
            action, order = (
                action_of(battle, actor, command.action),
                Order(command.at or actor.at, command.target, command.picks),
            )
            advice.covered |= action.covers(battle, actor, order)
            advice.reasons += _why_act(battle, actor, action, order, start)
        command.run(table)
    advice.reasons += _why_there(battle, actor, start, threats, spent or bool(told))
    return advice


def _why_act(battle: Battle, actor: Creature, action: Action, order: Order, start: Square) -> Iterator[Text]:
    fates = {
        c: odds_of(battle, actor, action, order, c)
        for c in action.affected(battle, actor, order)
        if c.standing or not action.hostile
    }
    foes = {creature: odds for creature, odds in fates.items() if creature.side != actor.side}
    damage = round(sum(odds.target.expected_damage for odds in foes.values()), 1)
    if action.hostile and len(foes) > 1:
        key = "advice.blast" if len(foes) == len(fates) else "advice.costly_blast"
        yield say(key, action=action.name, count=len(foes), damage=damage)
    elif action.hostile and foes:
        foe, odds = next(iter(foes.items()))
        yield from _why_attack(battle, actor, action, order, foe, odds, start)
    elif healed := [(c, odds.target.healing) for c, odds in fates.items() if odds.target.healing]:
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
    damage, hit = round(odds.target.expected_damage, 1), 1 if odds.hit is None else odds.hit
    if damage:
        yield say("advice.attack", action=action.name, who=foe.who, hit=_percent(hit), damage=damage)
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
        double, victim = unmoved.creatures[actor.id], unmoved.creatures[foe.id]
        double.at = start
        if not action.aim_refusal(unmoved, double, order):
            before = odds_of(unmoved, double, action, order, victim).hit
            if before is not None and hit - before > _NOTICEABLE:
                yield say("advice.angle", hit=_percent(hit), before=_percent(before))


def _why_there(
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
