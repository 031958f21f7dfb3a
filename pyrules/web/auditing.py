"""Runs the audit once, when it is first asked for.

It gets a process of its own: in a thread it would take the interpreter from every check.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future

from werkzeug.exceptions import InternalServerError

from pyrules.api import Rules
from pyrules.results.findings import Audit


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
        except InternalServerError:
            self._found = None  # so that asking again starts it again
            raise


def _watch(found: Future[Audit]) -> None:
    command = [sys.executable, "-P", "-m", __name__]
    paths = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    pipe = subprocess.PIPE
    try:
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=paths) as worker:
            assert worker.stdout is not None
            found.set_result(pickle.load(worker.stdout))
    except (EOFError, OSError, pickle.UnpicklingError):
        found.set_exception(InternalServerError("The audit stopped before it was done."))


def _work() -> None:
    def stop_with_the_server() -> None:
        os.read(sys.stdin.fileno(), 1)  # returns when the server closes the pipe, or is gone
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    rules = Rules()
    threading.Thread(target=stop_with_the_server, daemon=True).start()
    pickle.dump(rules.audit(), sys.stdout.buffer)


if __name__ == "__main__":
    _work()
