"""An encounter, with the creatures that have been added, moved or removed by clicking."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import ValidationError

from game.board.paths import fits
from game.board.squares import Square, footprint
from game.content.encounter import Encounter
from game.content.maps.editing.placements import Change
from game.content.objectives import still_possible
from game.rules.objectives import Objective
from game.rules.sheet import Sheet
from game.rules.turns.deployment import Recruit


@dataclass(eq=False)
class _Entry:
    recruit: Recruit
    placed: bool
    """Whether the files give it a square."""
    added: bool = False
    removed: bool = False
    square: Square | None = None
    """Where a click has put it."""
    edited: Recruit | None = None
    """It, with the sheet that the editor gave it."""

    @property
    def changed(self) -> bool:
        return self.added or self.removed or self.square is not None or self.edited is not None


_MATCH_KEYS: tuple[Callable[[Recruit], Hashable], ...] = (
    lambda recruit: (repr(recruit.name), recruit.side, recruit.at, recruit.sheet_json),
    lambda recruit: (repr(recruit.name), recruit.side, recruit.at),
    lambda recruit: (repr(recruit.name), recruit.side),
    lambda recruit: repr(recruit.name),
)
"""Ways to recognise a creature in an edited file, the surest first."""


class EncounterDraft:
    """The changes are kept apart from the file's own creatures, so they outlast a reload."""

    def __init__(self, loaded: Encounter) -> None:
        self.loaded = loaded
        self.portraits: dict[str, bytes] = {}
        """The pictures of added creatures, by name."""
        self._entries, self._objectives = _entries_of(loaded), loaded.objectives
        self._other_rulesets: dict[str, list[_Entry]] = {}
        """What was done under another ruleset, in case it is chosen again."""
        self._rebuild()

    @property
    def changed(self) -> bool:
        entries = (entry for each in (self._entries, *self._other_rulesets.values()) for entry in each)
        return self.objectives_changed or any(entry.changed for entry in entries)

    @property
    def objectives_changed(self) -> bool:
        return self.encounter.objectives != self.loaded.objectives

    def set_objectives(self, objectives: Sequence[Objective]) -> None:
        self._objectives = tuple(objectives)
        self._rebuild()

    def reload(self, loaded: Encounter) -> None:
        if loaded.rules.name != self.loaded.rules.name:
            self._other_rulesets[self.loaded.rules.name] = self._entries
            self._entries = self._other_rulesets.pop(loaded.rules.name, [])
        if loaded.objectives != self.loaded.objectives:
            self._objectives = loaded.objectives
        self.loaded, entries = loaded, _entries_of(loaded)
        old, new = [entry for entry in self._entries if not entry.added], list(entries)
        pairs = [pair for key in _MATCH_KEYS for pair in _pair_off(old, new, key)]
        # On the same square under another name, it may be a newcomer, who must not be removed.
        old = [entry for entry in old if not entry.removed]
        pairs += _pair_off(old, new, lambda recruit: (recruit.side, recruit.at))
        # One who was added here under a name of its own may since have been written into the files.
        added = [entry for entry in self._entries if entry.added]
        named = [entry for entry in added if isinstance(entry.recruit.name, str)]
        for was, now in _pair_off(named, new, _MATCH_KEYS[-1]):
            added.remove(was)
            now.square = None if now.placed else was.square
        for was, now in pairs:
            now.removed = was.removed
            # Where the file and a click disagree, the later one wins.
            if now.recruit.at in (was.recruit.at, *loaded.map.starts):
                now.square = was.square
            if now.recruit.sheet_json == was.recruit.sheet_json:
                now.edited = was.edited and replace(was.edited, at=now.recruit.at)
        self._entries = entries + added
        self._rebuild()

    def changes(self) -> list[Change]:
        """Whoever waits for a square is left out."""
        return [change for _, change in self._changes()]

    def forget(self, saved: Sequence[Change]) -> None:
        """The files now hold these changes, and are about to be reloaded."""
        written = [entry for entry, change in self._changes() if change in saved]
        self._entries = [entry for entry in self._entries if entry not in written]

    def _changes(self) -> Iterator[tuple[_Entry, Change]]:
        for entry in self._entries:
            now = self._current.get(entry)
            moved = now in self.encounter.recruits and (entry.changed or now != entry.recruit)
            if entry.removed or moved:
                yield entry, Change(None if entry.added else entry.recruit, now)

    def sheet(self, recruit: Recruit) -> Sheet:
        return self.loaded.rules.read(recruit.sheet_json, self.loaded.rules.sheet_form)

    def squares(self, recruit: Recruit, at: Square | None = None) -> frozenset[Square]:
        return frozenset(footprint(at or recruit.at, self.sheet(recruit).size))

    def add(self, recruit: Recruit, at: Square) -> None:
        self._entries.append(_Entry(recruit, placed=False, added=True, square=at))
        self._rebuild()

    def move(self, recruit: Recruit, to: Square) -> None:
        self._entry(recruit).square = to
        self._rebuild()

    def edit(self, recruit: Recruit, new: Recruit) -> None:
        self._entry(recruit).edited = new
        self._rebuild()

    def remove(self, recruit: Recruit) -> None:
        entry = self._entry(recruit)
        entry.removed = True
        if entry.added:
            self._entries.remove(entry)
        self._rebuild()

    def nearest_free_square(
        self, recruit: Recruit, at: Square, taken: Mapping[Square, Recruit]
    ) -> Square | None:
        board, size = self.loaded.map.board, self.sheet(recruit).size
        rings = (
            square for distance in range(max(board.width, board.height)) for square in _ring(at, distance)
        )
        free = (s for s in rings if s in board and fits(board, s, size))
        return next((s for s in free if not self.is_blocked(recruit, s, taken)), None)

    def is_blocked(self, recruit: Recruit, at: Square, taken: Mapping[Square, Recruit]) -> bool:
        others = (taken[square] for square in self.squares(recruit, at) if square in taken)
        return any(o is not recruit and not self.sheet(recruit).shares_with(self.sheet(o)) for o in others)

    def _entry(self, recruit: Recruit) -> _Entry:
        return next(entry for entry, current in self._current.items() if current == recruit)

    def _is_valid(self, recruit: Recruit) -> bool:
        """An added creature is left out while the ruleset's tables lack a row that it needs."""
        try:
            self.sheet(recruit)
        except ValidationError:
            return False
        return True

    def _rebuild(self) -> None:
        """Work out `encounter`. Whoever has lost their square to a new wall waits to be placed again."""
        loaded, taken = self.loaded, dict[Square, Recruit]()
        present = {e: e.edited or e.recruit for e in self._entries if not e.removed}
        self._current = {entry: recruit for entry, recruit in present.items() if self._is_valid(recruit)}
        clicked, standing = [entry for entry in self._current if entry.square], set()
        for entry in clicked:
            recruit = self._current[entry] = replace(self._current[entry], at=entry.square or (0, 0))
            if fits(loaded.map.board, recruit.at, self.sheet(recruit).size):
                standing.add(entry)
                taken |= dict.fromkeys(self.squares(recruit), recruit)
        from_file = {entry: r for entry, r in self._current.items() if entry.placed and not entry.square}
        # A click cannot be refused because of a creature that players do not see, so that one steps aside.
        displaced = [entry for entry, r in from_file.items() if taken and self.is_blocked(r, r.at, taken)]
        standing |= from_file.keys() - displaced
        if displaced:
            taken |= {s: r for entry, r in from_file.items() if entry in standing for s in self.squares(r)}
        for entry in displaced:
            if at := self.nearest_free_square(from_file[entry], from_file[entry].at, taken):
                recruit = self._current[entry] = replace(from_file[entry], at=at)
                standing.add(entry)
                taken |= dict.fromkeys(self.squares(recruit), recruit)
        self.encounter = replace(
            loaded,
            recruits=tuple(recruit for entry, recruit in self._current.items() if entry in standing),
            unplaced=tuple(recruit for entry, recruit in self._current.items() if entry not in standing),
            portraits=self.portraits | dict(loaded.portraits),
            # Removing the whole party must not give players the view of another side.
            party_side=loaded.party,
        )
        self.encounter = replace(self.encounter, objectives=still_possible(self._objectives, self.encounter))


def _entries_of(loaded: Encounter) -> list[_Entry]:
    return [_Entry(r, placed=True) for r in loaded.recruits] + [
        _Entry(r, placed=False) for r in loaded.unplaced
    ]


def _pair_off(
    old: list[_Entry], new: list[_Entry], key: Callable[[Recruit], Hashable]
) -> Iterator[tuple[_Entry, _Entry]]:
    """Entries with equal keys, in order. They are taken out of both lists."""
    waiting: dict[Hashable, list[_Entry]] = {}
    for entry in new:
        waiting.setdefault(key(entry.recruit), []).append(entry)
    for entry in list(old):
        if alike := waiting.get(key(entry.recruit)):
            old.remove(entry)
            new.remove(alike[0])
            yield entry, alike.pop(0)


def _ring(at: Square, distance: int) -> list[Square]:
    """The squares at a distance, those straight ahead first."""
    offsets = {
        (x, y)
        for n in range(-distance, distance + 1)
        for x, y in ((n, -distance), (n, distance), (-distance, n), (distance, n))
    }
    return [(at[0] + x, at[1] + y) for x, y in sorted(offsets, key=lambda o: (abs(o[0]) + abs(o[1]), o))]
