"""Worker processes, for the computer players, the arena and training."""

import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType


class ProcessPool(ProcessPoolExecutor):
    """A pool of workers, by default one for each core.

    They end with this process, even if it is killed.
    """

    def __init__(self, count: int | None = None) -> None:
        super().__init__(count or cores(), _WorkerContext(), _follow_parent)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Kill the workers at once, without waiting for work in progress."""
        for process in list((self._processes or {}).values()):
            process.kill()
        super().shutdown(wait, cancel_futures=cancel_futures)


def cores() -> int:
    """Return the number of cores that this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    count = len(usable(0)) if usable else os.cpu_count() or 1
    return min(count, 60)  # Windows takes no more


class _WorkerProcess(SpawnProcess):
    """A spawned process that doesn't run the parent's main script again."""

    def start(self) -> None:
        # A worker would run the main script again, and someone's script may call `main` unguarded.
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            super().start()
        finally:
            sys.modules["__main__"] = script


class _WorkerContext(SpawnContext):
    """The multiprocessing context that makes the pool use `_WorkerProcess`."""

    Process = _WorkerProcess


def _follow_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to deal with
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
