"""The baseline opponent: the shortest path to the nearest enemy, its best legal attack, its best defence."""

from copy import copy

from game.ai.candidates.recovery import draw, recover
from game.ai.candidates.settings import unseen_blockers
from game.ai.matchups.ai_cache import AiCache
from game.ai.matchups.loadouts import can_use
from game.ai.players.player import Player
from game.ai.players.reactions import least_harmful_choice
from game.ai.players.veteran import Veteran
from game.ai.positioning.approach import advance, path_to_nearest
from game.ai.positioning.navigation import walk_warily
from game.board.squares import Square
from game.rules.actions.action import Aim, order_against
from game.rules.actions.attacks import Attack
from game.rules.battle import Battle
from game.rules.commands import Act, Ambush, Command, EndTurn, Move
from game.rules.context import Choice, Question
from game.rules.creature import Creature, standing_at
from game.rules.effects.regeneration import stopped_by
from game.rules.movement.budget import movement_left
from game.rules.turns.regenerating import stops_rising
from game.rules.vision.sight import sees

_EFFECTS_ALONE = 1e-6
"""The worth of an attack that wounds nobody, such as a touch that drains: just more than doing nothing."""


class Novice(Player):
    def __init__(self, ai_cache: AiCache | None = None) -> None:
        super().__init__(ai_cache)
        self._scout = Veteran(self.ai_cache)

    def command(self, known: Battle, side: str) -> Command | None:
        """With no enemy in sight, it searches as the veteran does."""
        tracker = self._scout.tracker
        belief = tracker.believe(known, side, self.ai_cache.grid(known.board))
        if not tracker.blind:
            return self._command(belief, side) or self._scout.command(known, side)
        seen = copy(belief)
        seen.creatures = {n: creature for n, creature in seen.creatures.items() if n not in tracker.guessed}
        if not any(creature.is_fighting and creature.side != side for creature in seen.creatures.values()):
            return self._scout.command(known, side)
        command = self._command(seen, side)
        if isinstance(command, Move):
            command = walk_warily(known.creatures[command.who], list(command.path), tracker, known)
        return (
            command if command and not unseen_blockers(known, command) else self._scout.command(known, side)
        )

    def _command(self, known: Battle, side: str) -> Command | None:
        if actor := known.active:
            return (self._take_turn(known, actor) if actor.able else None) or EndTurn()
        seekers = (c for c in known.fighters() if c.side == side and c.able and c.carries is None)
        return next(filter(None, (self._close_in(known, seeker, []) for seeker in seekers)), None)

    def answer(self, battle: Battle, question: Question) -> Choice:
        return least_harmful_choice(self.ai_cache, battle, question)

    def ambush(self, known: Battle, side: str) -> Command | None:
        for lurker in known.creatures.values():
            if lurker.lies_in_wait and lurker.side == side and lurker.standing:
                prey = (enemy for enemy in known.enemies_of(lurker) if lurker.distance(enemy) <= 1)
                if any(sees(known, lurker, enemy) for enemy in prey):
                    return Ambush(lurker.id)
        return None

    def _take_turn(self, battle: Battle, actor: Creature) -> Command | None:
        if recovery := recover(battle, actor):
            return recovery
        if not (battle.turn and (battle.turn.actions or battle.turn.strikes)):
            return None
        if attacks := [attack for attack in battle.rules.attacks(actor) if can_use(battle, actor, attack)]:
            command = self._close_in(battle, actor, attacks) or self._best_attack(battle, actor, attacks)
            # Its blasts may all be blocked by friends, or its bow useless here.
            return command or self._close_in(battle, actor, []) or draw(battle, actor)
        if battle.turn.actions:
            return draw(battle, actor) or self._close_in(battle, actor, [])
        return None

    def _close_in(self, battle: Battle, actor: Creature, attacks: list[Attack]) -> Command | None:
        """Walk towards the nearest enemy until its hardest single blow or shot can land."""
        if (enemy := min(battle.enemies_of(actor), key=actor.distance, default=None)) is None:
            return None
        if (favourite := self._favourite(battle, actor, attacks, enemy)) and favourite.reaches(
            battle, actor, enemy
        ):
            return None
        if not (movement_left(battle, actor) and (found := path_to_nearest(self.ai_cache, battle, actor))):
            return None
        path, enemy = found
        favourite = self._favourite(battle, actor, attacks, enemy)

        def can_strike_from(square: Square) -> bool:
            return favourite is not None and favourite.reaches(battle, standing_at(actor, square), enemy)

        return None if can_strike_from(actor.at) else advance(battle, actor, path, can_strike_from)

    def _favourite(
        self, battle: Battle, actor: Creature, attacks: list[Attack], enemy: Creature
    ) -> Attack | None:
        """None if it is one that is not aimed, for which the actor gets as near as it can."""
        single = [attack for attack in attacks if attack.aim is Aim.CREATURE] or attacks
        best = max(
            single, key=lambda attack: self.ai_cache.damage(battle, actor, attack, enemy), default=None
        )
        return None if best is None or best.aim is Aim.NOTHING else best

    def _best_attack(self, battle: Battle, actor: Creature, attacks: list[Attack]) -> Command | None:
        best, best_worth = None, 0.0
        rising = (each for each in battle.creatures.values() if each.opposes(actor) and stopped_by(each))
        enemies = sorted((*battle.enemies_of(actor), *rising), key=actor.distance)
        for attack in attacks:
            last_resort = _EFFECTS_ALONE if attack.aimed.effects else 0
            for enemy in enemies[:1] if attack.aim is Aim.NOTHING else enemies:
                order = order_against(battle, actor, attack, enemy)
                if attack.aim_refusal(battle, actor, order) is not None:
                    continue
                victims = attack.affected(battle, actor, order)
                if any(victim.is_bystander for victim in victims):
                    continue
                worth = sum(
                    (self.ai_cache.damage(battle, actor, attack, victim) or last_resort)
                    * (-1 if victim.side == actor.side else victim.standing or stops_rising(attack, victim))
                    for victim in victims
                )
                if worth > best_worth:
                    best, best_worth = Act(actor.id, attack.key, order.at, order.target), worth
        return best
