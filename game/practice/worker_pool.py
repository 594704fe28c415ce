"""Long work shared among other processes. On a thread it would fight the window for the interpreter."""

import ctypes
import gc
import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, Self, TypeVar

Worker = TypeVar("Worker")
Task = TypeVar("Task")
Result = TypeVar("Result")


class WorkerPool(Generic[Worker]):
    """Each process makes a worker object of its own, which keeps its caches from one task to the next.

    Jobs, tasks and results must be picklable. With a size of 0, the work is done in this process.
    """

    def __init__(self, make_worker: Callable[[], Worker], size: int) -> None:
        context: Any = multiprocessing.get_context("spawn")
        self._own = None if size else make_worker()
        self._workers: dict[Any, BaseProcess] = {}
        for _ in range(size):
            near, far = context.Pipe()
            self._workers[near] = context.Process(target=_serve, args=(far,), daemon=True)
            self._workers[near].start()
            far.close()
        for pipe in self._workers:
            pipe.send(make_worker)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for pipe, process in self._workers.items():
            process.kill()
            process.join()
            pipe.close()

    def map(self, job: Callable[[Worker, Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """In order, and to be read to its end. Raises what `make_worker` or the job raises."""
        if self._own is not None:
            yield from (job(self._own, task) for task in tasks)
            return
        waiting, idle = list(enumerate(tasks))[::-1], list(self._workers)
        busy: dict[Any, int] = {}
        results: dict[int, Result] = {}
        for number in range(len(waiting)):
            while number not in results:
                while idle and waiting:
                    busy[pipe := idle.pop()], task = waiting.pop()
                    pipe.send((job, task))
                ready: list[Any] = wait(list(busy))
                for pipe in ready:
                    if isinstance(result := pipe.recv(), Exception):
                        raise result
                    results[busy.pop(pipe)] = result
                    idle.append(pipe)
            yield results.pop(number)

    def ask(self, job: Callable[[Worker, Task], Result], task: Task) -> Result:
        (result,) = self.map(job, [task])
        return result


def become_worker() -> None:
    """Make this process a worker: Ctrl-C is for its parent to handle, and the window gets the cores first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(
            ctypes.c_void_p(kernel.GetCurrentProcess()), subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(5)
    # Each full collection goes through all the computer's caches, and there is no frame to keep smooth.
    gc.set_threshold(20_000)


def _serve(pipe: Connection) -> None:
    become_worker()
    with suppress(EOFError, ConnectionError):
        make_worker, worker = pipe.recv(), None
        while True:
            job, task = pipe.recv()
            try:
                worker = worker or make_worker()
                result = job(worker, task)
            except Exception as error:
                result = error
            pipe.send(result)
