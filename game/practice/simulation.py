"""Many battles at once, in other processes, with a tally that can be read while they run.

with Simulation(encounter.battle(), {"foes": "master"}) as simulation:
    while not simulation.poll(wait=0.1):
        show(simulation.progress, simulation.tally)
"""

from __future__ import annotations

import multiprocessing
import os
from collections.abc import Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.connection import wait as wait_for
from multiprocessing.process import BaseProcess
from multiprocessing.sharedctypes import Synchronized
from time import perf_counter
from typing import Any

from game.ai.players.levels import DEFAULT_LEVEL
from game.practice.auto_battle import AutoBattle, picklable_copy
from game.practice.tally import Tally
from game.practice.worker_pool import become_worker
from game.rules.battle import Battle
from game.rules.creature import HEROES, Creature

_SECONDS_A_REPORT = 0.05
_MOST_WORKERS = 60 if os.name == "nt" else 256  # Windows waits on only so many pipes at once.


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def fighting_sides(battle: Battle) -> list[str]:
    """The sides that could still win, the heroes first."""
    sides = dict.fromkeys(c.side for c in battle.creatures.values() if c.is_combatant)
    return sorted(sides, key=lambda side: side != HEROES)


class Simulation:
    """Starts at once. A seed gives the same final tally for any number of jobs."""

    def __init__(
        self,
        start: Battle,
        levels: Mapping[str, str],
        battles: int | None = None,
        seed: int = 0,
        jobs: int | None = None,
        method: str | None = "spawn",
    ) -> None:
        """Without a number of `battles`, it stops once each side's rate is known.

        `method` is how processes start. Forking is quicker, but not safe beside a window or threads.
        """
        self.start, self._asked, self.seed = picklable_copy(start), battles, seed
        self.sides = fighting_sides(start)
        self.levels = {side: levels.get(side, DEFAULT_LEVEL) for side in start.sides()}
        self.tally = Tally()
        self._early: dict[int, Tally] = {}
        """Battles that ended before one of a lower number. Counting in order makes the stop repeatable."""
        self.seconds = 0.0
        self._began = perf_counter()
        self._workers: dict[Any, BaseProcess] = {}
        context: Any = multiprocessing.get_context(method)
        self._taken = context.Value("q", 0)
        for _ in range(min(jobs or cores(), self.battles, _MOST_WORKERS)):
            inbox, outbox = context.Pipe(duplex=False)
            task = self.start, self.levels, seed, battles, self._taken, outbox
            worker = context.Process(target=_work, args=task, daemon=True)
            worker.start()
            outbox.close()
            self._workers[inbox] = worker

    def __enter__(self) -> Simulation:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel()

    @property
    def battles(self) -> int:
        """How many it is to play. If no number was asked for, this changes as results come in."""
        return self._asked or max(self.tally.battles, self.tally.battles_needed)

    @property
    def complete(self) -> bool:
        return self.tally.battles == self.battles

    @property
    def progress(self) -> float:
        return self.tally.battles / self.battles

    @property
    def done(self) -> bool:
        """Finished or cancelled."""
        return not self._workers

    def roster(self) -> list[Creature]:
        """Those who start on their feet, side by side."""
        standing = [c for c in self.start.creatures.values() if c.standing and c.side in self.sides]
        return sorted(standing, key=lambda creature: self.sides.index(creature.side))

    def poll(self, wait: float = 0) -> bool:
        """Add what has come in, waiting at most that many seconds for some; whether it is done."""
        inboxes: list[Any] = wait_for(list(self._workers), wait) if self._workers else []
        for inbox in inboxes:
            try:
                while inbox.poll():
                    self._early |= inbox.recv()
            except (EOFError, OSError):
                self._stop_worker(inbox)
        while self.tally.battles in self._early and not self.complete:
            self.tally.add(self._early.pop(self.tally.battles))
            self.seconds = perf_counter() - self._began
        if self.complete:
            self.cancel()
        return self.done

    def cancel(self) -> None:
        """Stop now, and keep the tally so far."""
        for inbox in list(self._workers):
            self._stop_worker(inbox)

    def _stop_worker(self, inbox: Connection) -> None:
        worker = self._workers.pop(inbox)
        worker.kill()
        worker.join()
        inbox.close()


def _work(
    start: Battle,
    levels: Mapping[str, str],
    seed: int,
    battles: int | None,
    taken: Synchronized[int],
    outbox: Connection,
) -> None:
    become_worker()
    auto_battle, results, reported = AutoBattle(start, levels, seed), {}, perf_counter()
    parent = multiprocessing.parent_process()
    with suppress(BrokenPipeError):
        while True:
            with taken.get_lock():
                number = taken.value
                taken.value += 1
            if battles and number >= battles:
                break
            results[number] = Tally()
            auto_battle.play(number, results[number])
            if perf_counter() - reported > _SECONDS_A_REPORT:
                if parent and not parent.is_alive():
                    return
                outbox.send(results)
                results, reported = {}, perf_counter()
        outbox.send(results)
