"""Wisconsin's manure and land treatment rules, as an Answer Set Programming knowledge base."""

from importlib import import_module
from typing import TYPE_CHECKING

from pyrules.errors import InputError, KnowledgeBaseError

if TYPE_CHECKING:
    from pyrules.api import Rules, allowed, check, explain, fix, plan
    from pyrules.api import map as map  # noqa: A004
    from pyrules.results import AllowedResult, CheckResult, ExplainResult, FixResult
else:

    def __getattr__(name: str) -> object:
        """On first use, so that the command is in charge by the time an import can fail."""
        if name not in (*__all__, "map"):
            raise AttributeError(f"module 'pyrules' has no attribute {name!r}")
        package = "results" if name.endswith("Result") else "api"
        return getattr(import_module(f"pyrules.{package}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__, "map"]


# Without `map`, which `from pyrules import *` would put in place of Python's own.
__all__ = [
    "AllowedResult",
    "CheckResult",
    "ExplainResult",
    "FixResult",
    "InputError",
    "KnowledgeBaseError",
    "Rules",
    "allowed",
    "check",
    "explain",
    "fix",
    "plan",
]
