"""Wisconsin's manure and land treatment rules, as an Answer Set Programming knowledge base."""

from pyrules.api import Rules, allowed, check, explain, fix
from pyrules.errors import InputError, KnowledgeBaseError
from pyrules.results import AllowedResult, CheckResult, ExplainResult, FixResult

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
]
