"""A quick seeded comparison. `python -m tests.second_opinion` runs a long one."""

import pytest

from .trials import checks_of, run_trial

# Any keys of generator.GENERATORS.
KINDS = ("field",)

COUNTS = {"complete": 300, "partial": 60, "repairs": 16, "allowed": 6}
SEED = 0


@pytest.mark.parametrize(
    ("kind", "check"), [(kind, check) for kind in KINDS for check in checks_of(kind)]
)
def test_pyrules_agrees_with_the_second_opinion(kind, check):
    trials = [run_trial(kind, check, SEED, index) for index in range(COUNTS[check])]
    disputed = [trial.as_yaml() for trial in trials if trial.problems]
    assert not disputed, "\n".join(disputed[:3])
