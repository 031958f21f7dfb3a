"""A quick seeded comparison. `python -m tests.second_opinion` runs a long one."""

import pytest

from .trials import SHARES, run_trials

# Cases of each kind.
COUNTS = {"complete": 250, "partial": 70, "repairs": 40, "allowed": 6, "logs": 40}
SEED = 0


@pytest.mark.parametrize(
    ("kind", "check"), [(kind, check) for check, kinds in SHARES.items() for kind in kinds]
)
def test_pyrules_agrees_with_the_second_opinion(kind, check):
    trials = run_trials(kind, check, SEED, range(COUNTS[check]))
    disputed = [trial.as_yaml() for trial in trials if trial.problems]
    assert not disputed, "\n".join(disputed[:3])
