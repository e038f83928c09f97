"""The processes of `simulate --jobs`, which never outlive the command."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

# Windows cannot wait on more processes than this.
_MOST_JOBS_ON_WINDOWS = 61


class Workers(ProcessPoolExecutor):
    """A pool that kills its processes when its `with` block fails, since a batch may take hours."""

    def __init__(self, jobs: int) -> None:
        self._other_children = set(multiprocessing.active_children())
        super().__init__(
            min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs,
            # Forking is unsafe beside the progress bar's thread.
            multiprocessing.get_context("spawn"),
            initializer=_prepare_worker,
        )

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """Queue a task, and start a worker if one is needed."""
        with _ctrl_c_held_back():
            future = super().submit(fn, *args, **kwargs)
        # Python 3.11's pool prints a traceback if a worker dies while a task is cancelled.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is not None:
            for worker in set(multiprocessing.active_children()) - self._other_children:
                worker.kill()
        self.shutdown()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Block Ctrl-C. A new worker inherits that, and so is safe until it can ignore the signal."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker() -> None:
    # Ctrl-C reaches the workers too, and each would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What an agent prints is no part of the report.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker even if the command is killed with no chance to clean up."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
