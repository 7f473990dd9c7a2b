"""Work spread over processes, with its order kept and its memory bounded."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def ordered_map(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int, ahead: int
) -> Generator[_Result]:
    """`map` on `jobs` cores. Closing the generator stops the workers at once.

    Each core may run `ahead` items past a slow one before it has to wait for it.
    """
    if jobs == 1:
        yield from map(work, items)
        return
    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool

    others = set(multiprocessing.active_children())
    # A forked child would inherit wasmtime's locks without its threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[_Result]] = deque()
    try:
        for item in items:
            with _ctrl_c_held_back():
                waiting.append(pool.submit(work, item))
            while waiting and (waiting[0].done() or len(waiting) >= jobs * ahead):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool as error:
        raise ChildProcessError("a worker process was killed") from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker started here inherits the mask, and so cannot be interrupted while it imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
