"""All that a creature could do with its action: what each is worth, and from which squares."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ai.matchups.expected_results import ExpectedResult, hp_value
from game.ai.matchups.loadouts import ActionProfile
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.board.squares import Square
from game.rules.actions.action import Action, Aim
from game.rules.creature import Creature

_THRIFT = 0.85
"""An action with few uses must beat the others by a margin."""
HEALING_WEIGHT = 0.8
"""Hit points given back are worth a little less than those taken, since they end no fight."""
BACKLASH_WEIGHT = 0.7
"""How much the wounds that an attack may bring its maker count. Not in full: the foe would attack anyway."""
WOUNDS_IGNORED = 0.6
"""The share of its wounds that it ignores in an exchange: holding back leaves its friends outnumbered."""
_RECKLESS_BACKLASH_WEIGHT = 0.2
"""How much its own wounds count once patience has run out, so that even a poor attack is made in the end."""
_LAST_RESORT = 0.01
"""The share of its worth that a hopeless attack keeps, for one who may not stand and wait."""


@dataclass(slots=True, eq=False)
class Candidate:
    """An action against a target, with what it is worth to the actor's side."""

    worth: float
    from_squares: Bitboard
    """The squares from which the action can be used."""
    action: Action
    profile: ActionProfile
    target: int | None = None
    at: Square | None = None
    """The middle of its area."""
    result: ExpectedResult | None = None
    """Its expected result, unless it has an area."""
    strikes: tuple[int, int] = (1, 1)
    """How many strikes the action gives: standing still, and after a move."""
    edge: float = 1
    """How much likelier than usual it is to succeed."""
    settled: bool = False
    """Its settings have been picked, and are not to be weighed again."""
    others: tuple[int, ...] = ()
    """Further targets that its settings give it."""
    price: int = 0
    """The hit points that it costs the actor, whatever the dice."""

    @property
    def is_blow(self) -> bool:
        """Whether it is an attack in melee."""
        return self.action.hostile and self.profile.in_melee

    @property
    def is_exchange(self) -> bool:
        return self.result is not None and self.result.is_exchange


def thrift(action: Action) -> float:
    return 1 if action.uses is None else _THRIFT


def gain(position: Position, result: ExpectedResult, target: Creature) -> float:
    """What an expected result is worth to the target's own side."""
    valuation = position.valuation
    scale = valuation.ratings[target.id].scale
    worth = -scale * result.dealt[target.hp]
    if result.healing:
        healed = min(target.sheet.hp, target.hp + result.healing)
        worth += HEALING_WEIGHT * scale * (hp_value(healed) - hp_value(target.hp))
    if result.inflicted and target.standing:
        worth += valuation.worth_of_conditions(target, result.inflicted)
    return worth


def worth_of(position: Position, result: ExpectedResult, target: Creature, edge: float = 1) -> float:
    """What one use is worth to the actor's side. `edge` is how much likelier than usual it is to succeed."""
    actor = position.actor
    worth = gain(position, result, target) * (edge if target.side == actor.side else -edge)
    if result.suffered.chances:
        weight = result.risk(edge) * (BACKLASH_WEIGHT if position.caution else _RECKLESS_BACKLASH_WEIGHT)
        hp = round(actor.hp + WOUNDS_IGNORED * (actor.sheet.hp - actor.hp) * result.is_exchange)
        net = worth - position.valuation.ratings[actor.id].scale * result.suffered[hp] * weight
        may_wait = net > 0 or (position.caution and not position.must_fight)
        worth = net if may_wait else max(net, min(worth, worth * _LAST_RESORT))
    if result.gained:
        worth += position.valuation.worth_of_conditions(actor, result.gained)
    return worth


def support_candidates(position: Position, action: Action, profile: ActionProfile) -> Iterator[Candidate]:
    """Cures and blessings for one friend, and what the actor does for itself."""
    actor, anywhere, matchups = position.actor, position.grid.whole, position.matchups
    if action.aim is Aim.NOTHING:
        foe = min(position.foes, key=actor.distance, default=None)
        if foe and actor.distance(foe) <= position.loadout(foe.id).pace + 2:
            result = matchups.usual_result(profile, position.loadout(foe.id))
            if (worth := worth_of(position, result, foe) * thrift(action)) > 0:
                yield Candidate(worth, anywhere, action, profile, result=result)
        return
    for friend in position.battle.creatures.values():
        if friend.side != actor.side or not friend.alive or friend.hidden:
            continue
        result = matchups.usual_result(profile, position.loadout(friend.id))
        if not result.healing and not position.foes:
            continue
        # A cure is not wasted on a scratch.
        if friend.sheet.hp - friend.hp < 0.7 * min(result.healing, friend.sheet.hp):
            continue
        if friend.sheet.fights and (worth := worth_of(position, result, friend) * thrift(action)) > 0:
            in_range = position.firing_squares(profile.span, friend.at, friend.size)
            squares = anywhere if friend is actor else in_range
            yield Candidate(worth, squares, action, profile, friend.id, result=result)
