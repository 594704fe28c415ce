"""Candidates in order of worth, each weighed only once it could be the next."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heapify, heappop, heappush
from itertools import count

from game.ai.candidates.actions import Candidate

Unweighed = tuple[float, Callable[[], Iterable[Candidate]]]
"""The most that some candidates are likely to be worth, and the work that gives them."""


class Ranking:
    """Those that are worth nothing are left out."""

    def __init__(self, weighed: Iterable[Candidate], unweighed: Iterable[Unweighed]) -> None:
        self._ranked: list[Candidate] = []
        self._order = count()
        entries: list[tuple[float, Candidate | Callable[[], Iterable[Candidate]]]]
        entries = [*((candidate.worth, candidate) for candidate in weighed), *unweighed]
        self._heap = [(-worth, next(self._order), entry) for worth, entry in entries]
        heapify(self._heap)

    def __iter__(self) -> Iterator[Candidate]:
        rank = 0
        while candidate := self.get(rank):
            yield candidate
            rank += 1

    def get(self, rank: int, above: float = 0) -> Candidate | None:
        """The candidate of that rank, counted from 0, if it is worth more than `above`."""
        heap, ranked, above = self._heap, self._ranked, max(above, 0)
        while len(ranked) <= rank:
            if not heap or -heap[0][0] <= above:
                return None
            if isinstance(entry := heappop(heap)[2], Candidate):
                ranked.append(entry)
            else:
                for candidate in entry():
                    heappush(heap, (-candidate.worth, next(self._order), candidate))
        return ranked[rank] if ranked[rank].worth > above else None

    def without(self, refused: Candidate) -> "Ranking":
        """Nor with any other of the same action and aim."""
        aim = refused.action, refused.target, refused.at
        return Ranking((each for each in self if (each.action, each.target, each.at) != aim), ())
