"""Laws are saved in a folder of the run's own, and never in the user's.

With PYRULES_NO_SKIPS set, as in CI, a skipped test or module is a failure.
"""

import os
import tempfile

import pytest


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # the workers of a parallel run inherit it
        folder = tempfile.TemporaryDirectory(prefix="pyrules-cache-")
        config.add_cleanup(folder.cleanup)
        os.environ["PYRULES_CACHE"] = folder.name


def _refuse_skip(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("PYRULES_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped: {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))
