"""Shows a match's events one after another. The match itself is always ahead, and never waits."""

from collections import deque
from collections.abc import Callable, Iterator
from sys import maxsize

from game.play.log import PAGE, BattleLog
from game.play.match import Match
from game.rules.adventure import Handout
from game.rules.battle import Battle
from game.rules.events import ActionUsed, Event, FightBegan, MapEntered, RoundBegan, TurnBegan
from game.rules.vision.view import view
from game.settings import Settings
from game.ui.battle.animation.animations import Animation, animation_for

SLOWNESS = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}


class Playback:
    def __init__(self, match: Match, held_back: Callable[[], frozenset[int]] = frozenset) -> None:
        """`held_back` gives the creatures whose turns it must stop short of, for now."""
        self.match, self._held_back = match, held_back
        self.listeners: list[Callable[[Animation], object]] = []
        """Told of each animation as it starts."""
        self.battle = match.battle_after(0)
        """As far as it has been shown."""
        self.battle_log = BattleLog()
        self.animations: list[Animation] = []
        self.version = 0
        """Changes whenever the battle shown does."""
        self._queue: deque[tuple[int, Event]] = deque()
        self._step = self._queued = 0
        """The next step to queue, and how many of its events already are."""
        self._wait_until = 0
        self._view: tuple[int, Battle] | None = None
        self.jump()

    @property
    def busy(self) -> bool:
        return bool(self._queue or self._wait_until)

    @property
    def handout(self) -> Handout | None:
        """Once all that led to it has been shown."""
        return self.battle.handout if self.battle.handout == self.match.handout else None

    @property
    def asked(self) -> int | None:
        """The creature that a question waits for, once all that led to it has been shown."""
        return self.match.pending.asked.who if self.match.pending and not self.busy else None

    def has_shown(self, step: int) -> bool:
        """Whether a step is over, and all of it has been shown."""
        return step < (self._queue[0][0] if self._queue else self.match.done)

    def shown(self, for_players: bool) -> Battle:
        if not for_players:
            return self.battle
        if self._view is None or self._view[0] != self.version:
            self._view = self.version, view(self.battle, self.battle.party)
        return self._view[1]

    def follow(self) -> None:
        """The match has gone forward: queue what is new."""
        self._queue.extend(self._new_events())
        self.version += 1

    def jump(self, since: int = maxsize) -> None:
        """The match has gone anywhere, and may differ from step `since` on: show it as it is, at once."""
        logged = self._queue[0][0] if self._queue else self._step
        self._queue.clear()
        self._step, self._queued = min(logged, self.match.done, since), 0
        self.battle_log.forget_from(self._step)
        if self._step < self.match.done - PAGE:
            self._step = self.match.done - PAGE
            self.battle_log.forget_before(self._step)
        self.battle = self.match.battle_after(self._step)
        self.follow()
        self.skip()

    def replay_opening(self) -> None:
        """Show a new battle's first step again, from the moment that everyone is in place."""
        self._queue.clear()
        self.battle_log.forget_from(0)
        self.battle, self._step, self._queued = self.match.battle_after(0), 0, 0
        self.follow()
        while self._queue and not isinstance(self._queue[0][1], FightBegan):
            self.battle_log.record(*self._queue.popleft(), self.battle)

    def skip(self) -> None:
        if self.busy:
            self.version += 1
        while self._can_go_on():
            self.battle_log.record(*self._queue.popleft(), self.battle)
        self.animations, self._wait_until = [], 0

    def advance(self, now: int, settings: Settings) -> bool:
        """Whether anything is moving, or has just stopped."""
        moving, slowness = self.busy or bool(self.animations), SLOWNESS[settings.speed]
        if self._wait_until and now >= self._wait_until:
            self._wait_until, self.version = 0, self.version + 1
        while not self._wait_until and self._can_go_on():
            entry = self.battle_log.record(*self._queue.popleft(), self.battle)
            self.version += 1
            if isinstance(entry.event, MapEntered):
                self.animations = []  # They are about the squares and creatures of the last map.
            following = self._queue[0][1] if self._queue else None
            step = self.battle_log.of_step(entry.step)
            animation = animation_for(entry, step, self.battle, following, self.match.for_players)
            if animation and (animation.type != "die" or settings.large_dice):
                stretch = max(0.7, slowness) if animation.has_words else slowness
                animation.start, animation.length = now, max(1, round(animation.length * stretch))
                delay = round(animation.delay * slowness)
                self._wait_until = now + delay if delay else 0
                if animation.type in ("banner", "turn"):
                    self.animations = [each for each in self.animations if each.type != animation.type]
                elif isinstance(entry.event, ActionUsed) and entry.witnessed:
                    self.animations = [each for each in self.animations if each.type != "die"]
                self.animations.append(animation)
                for listener in self.listeners:
                    listener(animation)
        self.animations = [each for each in self.animations if now < each.start + each.length]
        return moving

    def _can_go_on(self) -> bool:
        """The turn on show lasts until the next one that may be shown, so that no gap comes between them."""
        if not self._queue or not isinstance(self._queue[0][1], RoundBegan | TurnBegan):
            return bool(self._queue)
        held_back = self._held_back()
        return not held_back or any(
            isinstance(e, TurnBegan) and e.who not in held_back for _, e in self._queue
        )

    def _new_events(self) -> Iterator[tuple[int, Event]]:
        match = self.match
        while self._step < match.done:
            yield from ((self._step, event) for event in match.steps[self._step].events[self._queued :])
            self._step, self._queued = self._step + 1, 0
        if match.pending:
            # Run again with one more answer, a command first repeats what has been shown.
            yield from ((self._step, event) for event in match.pending.events[self._queued :])
            self._queued = len(match.pending.events)
