"""Full garbage collection stops every thread for some frames, so it waits until the screen is idle."""

import gc

IDLE_MS = 1500
_LEAST_INTERVAL_MS = 20_000
_THRESHOLDS = 700, 10, 2000
"""Young collections stay short. On a screen that is never idle, a full one comes 200 times less often."""


class IdleCollector:
    def __init__(self) -> None:
        self.due: int | None = None
        """When to collect, if nothing happens until then."""
        self._earliest = 0

    def postpone(self, now: int) -> None:
        self.due = max(now + IDLE_MS, self._earliest)

    def collect_if_due(self, now: int) -> None:
        if self.due is not None and now >= self.due:
            self.due, self._earliest = None, now + _LEAST_INTERVAL_MS
            gc.collect()


def defer_full_collections() -> None:
    gc.freeze()  # The modules need not be gone through again and again.
    gc.set_threshold(*_THRESHOLDS)
