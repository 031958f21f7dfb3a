"""Reading the files named on the command line, and reporting what was wrong with them."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from pyrules.api import Rules
from pyrules.cli import BAD_INPUT, terminal
from pyrules.cli.output import send_document
from pyrules.columns import without_collection
from pyrules.errors import Problem
from pyrules.read import read_flags
from pyrules.results import Result, plain
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pathlib import Path

AnyResult = TypeVar("AnyResult", bound=Result)
SECONDS_BETWEEN_UPDATES = 0.25


def read_cases(
    rules: Rules,
    files: Iterable[str],
    defaults: Mapping[str, Any],
    columns: Mapping[str, str] | None = None,
    *,
    required: bool = True,
) -> Workload:
    """Every case of every file. Bad rows of a table are left in `problems`, for `Run` to report."""
    paths = list(files)
    if not paths:
        if not (defaults or columns or required):
            return Workload([])
        if not defaults or columns:
            raise click.UsageError("Give a FILE, or else the facts of a case with --set.")
        return read_flags(defaults, rules.vocabulary)
    with terminal.progress() as tell, without_collection():
        tell("Reading...")
        workload = rules.load(paths, defaults, columns)
        gc.freeze()  # it lasts as long as the command, so it need never be searched
    if workload.farm and (output := click.get_current_context().params.get("output")):
        from pyrules.cli.writing import require_apart

        maps = workload.atlas.paths if workload.atlas else ()
        require_apart(output, (*workload.farm.files, *maps))
    return workload


class Run:
    """One command's pass over a workload: its progress, its bad rows and its notices."""

    def __init__(self, workload: Workload) -> None:
        self.workload = workload
        self.problems: list[Problem] = list(workload.problems)
        # A table's good rows are still answered. A case file is mended as a whole.
        self.on_problem = self.problems.append if workload.tabular else None

    @contextmanager
    def progress(self) -> Iterator[Callable[[int], None]]:
        """Gives a function that takes the number of rows done. A short run shows nothing."""
        due = time.monotonic() + SECONDS_BETWEEN_UPDATES
        with terminal.progress() as tell:

            def advance(done: int) -> None:
                nonlocal due
                if (now := time.monotonic()) >= due:
                    due = now + SECONDS_BETWEEN_UPDATES
                    tell(f"{done:,} of {len(self.workload.cases):,} rows")

            yield advance

    def with_standings(self, rules: Rules, results: list[AnyResult]) -> list[AnyResult]:
        if not self.workload.tabular:
            return results
        from pyrules.farm.ground import with_standings

        return with_standings(rules, self.workload, results)

    def show_data(self, **content: Any) -> None:
        problems = [{**plain(each), "text": str(each)} for each in dict.fromkeys(self.problems)]
        notices = list(self.workload.notices)
        terminal.show_json(**content, problems=problems, notices=notices)

    def send_finding(self, rules: Rules, results: Sequence[Result], output: Path | None) -> None:
        from pyrules.reports import finding

        send_document(finding(rules, self.workload, results, self.problems), output)

    def finish(self, status: int = 0) -> None:
        """Complains after the answer, where a long one cannot scroll it away, and exits."""
        terminal.complain(map(Problem, self.workload.notices))
        terminal.complain(dict.fromkeys(self.problems))
        click.get_current_context().exit(BAD_INPUT if self.problems else status)
