"""Ask Z3 what some completion of a case can do. Each law is asserted once and reused."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache

import z3

from .cases import Domains, is_exact
from .values import Interval
from .vocabulary import Domain, Fact, Law, reading


@lru_cache(maxsize=100_000)
def restriction(fact: Fact, domain: Domain) -> z3.BoolRef:
    variable = fact.variable
    if isinstance(domain, Interval):
        low, high = z3.RealVal(str(domain.low)), z3.RealVal(str(domain.high))
        return z3.And(
            variable > low if domain.low_open else variable >= low,
            variable < high if domain.high_open else variable <= high,
        )
    if fact.choices:
        return fact.among(*sorted(domain))
    return z3.Or([variable == truth for truth in domain])


def twin(fact: Fact) -> z3.ExprRef:
    return z3.Const(f"twin {fact.name}", fact.variable.sort())


@lru_cache(maxsize=100_000)
def twin_restriction(fact: Fact, domain: Domain) -> z3.BoolRef:
    return z3.substitute(restriction(fact, domain), (fact.variable, twin(fact)))


def chosen(readings: Mapping[str, str]) -> list[z3.BoolRef]:
    return [reading(name, value) for name, value in readings.items()]


class Solver:
    """Calls Z3's C interface, because the Python wrappers cost more than these searches do."""

    def __init__(self) -> None:
        self.solver = z3.SimpleSolver()
        self.handles = (self.solver.ctx.ref(), self.solver.solver)

    def add(self, formulas: Iterable[z3.BoolRef]) -> None:
        for formula in formulas:
            z3.Z3_solver_assert(*self.handles, formula.ast)

    def define(self, name: str, formula: z3.BoolRef) -> z3.BoolRef:
        self.add([z3.Bool(name) == formula])
        return z3.Bool(name)

    @contextmanager
    def given(self, formulas: Iterable[z3.BoolRef]) -> Iterator[None]:
        self.solver.push()
        try:
            self.add(formulas)
            yield
        finally:
            self.solver.pop()

    def can(self, *literals: z3.BoolRef) -> bool:
        array = (z3.Ast * len(literals))(*(literal.ast for literal in literals))
        answer = z3.Z3_solver_check_assumptions(*self.handles, len(literals), array)
        if answer == z3.Z3_L_UNDEF:
            raise RuntimeError(f"Z3 gave up: {self.solver.reason_unknown()}")
        return answer == z3.Z3_L_TRUE


class Completions(Solver):
    """One completion of a case."""

    def __init__(self, law: Law) -> None:
        super().__init__()
        self.law = law
        self.add([law.possible])
        self.broken = {cited: self.define(cited, rule) for cited, rule in law.broken.items()}
        self.kept = {cited: z3.Not(literal) for cited, literal in self.broken.items()}
        self.violated = self.define("violated", z3.Or(*self.broken.values()))
        self.lawful = z3.Not(self.violated)
        self.reached = self.define("reached", law.reached)
        self.caution = self.define("caution", law.caution)
        self.compliant = self.define(
            "compliant", z3.And(self.lawful, self.reached, z3.Not(self.caution))
        )

    def of(self, domains: Domains):
        return self.given(restriction(self.law.facts[name], domains[name]) for name in domains)


class Twins(Solver):
    """Two completions of a case, of which only the first breaks the law."""

    def __init__(self, law: Law) -> None:
        super().__init__()
        self.facts = law.facts
        violated = z3.Or(*law.broken.values())
        renaming = [(fact.variable, twin(fact)) for fact in law.facts.values()]
        lawful_twin = z3.substitute(z3.And(law.possible, z3.Not(violated)), *renaming)
        self.add([law.possible, violated, lawful_twin])
        self.same = {name: z3.Bool(f"same {name}") for name in law.facts}
        self.add(
            z3.Implies(self.same[name], fact.variable == twin(fact))
            for name, fact in law.facts.items()
        )

    def decisive_facts(self, domains: Domains, readings: Mapping[str, str]) -> set[str]:
        opened = [name for name in domains if not is_exact(domains[name])]
        formulas = chosen(readings)
        for name, domain in domains.items():
            fact = self.facts[name]
            formulas += [restriction(fact, domain), twin_restriction(fact, domain)]
        with self.given(formulas):
            return {
                name
                for name in opened
                if self.can(*(self.same[other] for other in opened if other != name))
            }


completions = cache(Completions)
twins = cache(Twins)
