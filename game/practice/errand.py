"""Long work in another process. On a thread it would fight the window for the interpreter."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Event
from typing import Any, Generic, TypeVar

News = TypeVar("News")
_SECONDS_A_LOOK = 0.1


class Errand(Generic[News]):
    def __init__(self, work: Callable[[], Iterator[News]]) -> None:
        """`work`, and each piece of news that it yields, must be fit to pickle."""
        self.latest: News | None = None
        self._work, self._cancelled = work, Event()

    def run(self, on_news: Callable[[], object]) -> None:
        """Blocks until the work ends or is cancelled, and raises what the work raises."""
        context: Any = multiprocessing.get_context("spawn")
        inbox, outbox = context.Pipe(duplex=False)
        worker = context.Process(target=_serve, args=(self._work, outbox), daemon=True)
        worker.start()
        outbox.close()
        try:
            while not self._cancelled.is_set():
                if not inbox.poll(_SECONDS_A_LOOK):
                    continue
                if (news := inbox.recv()) is None:
                    break
                if isinstance(news, Exception):
                    raise news
                self.latest = news
                on_news()
        finally:
            worker.kill()
            worker.join()
            inbox.close()

    def cancel(self) -> None:
        self._cancelled.set()


def _serve(work: Callable[[], Iterator[object]], outbox: Connection) -> None:
    # Ctrl-C reaches every process of the terminal, and is for the parent to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):
        try:
            for news in work():
                outbox.send(news)
        except Exception as error:
            outbox.send(error)
        outbox.send(None)
