"""Runs the audit once, when it is first asked for.

It gets a process of its own: in a thread it would take the interpreter from every check.
"""

from __future__ import annotations

import multiprocessing
import signal
import threading
from concurrent.futures import Future
from typing import Any

from pyrules.api import Rules
from pyrules.findings import Audit


class Auditor:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._found: Future[Audit] | None = None

    def result(self, seconds: float) -> Audit | None:
        """None if it is still running after `seconds`."""
        with self._lock:
            if self._found is None:
                self._found = Future()
                threading.Thread(target=_watch, args=[self._found], daemon=True).start()
            found = self._found
        try:
            return found.result(seconds)
        except TimeoutError:
            return None
        except (EOFError, OSError):
            self._found = None  # so that asking again starts it again
            raise


def _watch(found: Future[Audit]) -> None:
    context = multiprocessing.get_context("spawn")
    try:
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=_audit, args=[sender], daemon=True)
        with receiver:
            with sender:  # closed here, so that a worker's death ends the wait
                process.start()
            found.set_result(receiver.recv())
        process.join()
    except (EOFError, OSError) as error:
        found.set_exception(error)


def _audit(sender: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server ends this process as it stops
    sender.send(Rules().audit())
