"""A planned suite, how much of the law it covers, and how it is shown."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from roadlex import __version__
from roadlex.core.arguments import argument
from roadlex.core.names import some
from roadlex.render.blocks import Block, Table
from roadlex.render.shown import Shown
from roadlex.scenarios.suite.stagings import Repertoire
from roadlex.taxonomy.model import Taxonomy

FORMAT = 1

Purpose = Literal["coverage", "confusion", "depiction", "disguise"]
Covered = Literal["runnable", "described", "by the results", "uncovered"]
BEST_FIRST: tuple[Covered, ...] = get_args(Covered)


@dataclass(frozen=True)
class Case:
    id: str
    purpose: Purpose
    kind: str
    category: str
    """The kind's equivalence class."""
    tests: tuple[str, ...]
    """The requirements that the case is for. All the duties toward its kind are expected."""
    staging: str | None = None
    unfit: str | None = None
    """Why there is no staging."""
    country: str | None = None
    looks_like: tuple[str, ...] = ()
    """What it may be taken for: the kind that it is swapped with, depicts or is disguised as."""
    not_expected: tuple[str, ...] = ()
    """The requirements of those kinds that do not hold toward it."""
    swap: str | None = None
    """What the two cases of a confusion share. They have the same scene."""
    cost: float | None = None
    template: str | None = None

    @property
    def file(self) -> str | None:
        """Where its OpenSCENARIO file lies in the suite's folder."""
        return f"scenarios/{self.id}.xosc" if self.staging else None


class Mistake(NamedTuple):
    """A confusion of two labels that a model made, with the cost of all such cases."""

    truth: Sequence[str]
    predicted: Sequence[str]
    cost: float


@dataclass
class Remaining:
    """What profiles and evaluations leave to test. Without any, that is everything."""

    sampled: set[str] = field(default_factory=set)
    """The equivalence classes of which there are enough samples."""
    labelled: set[str] = field(default_factory=set)
    """The kinds that a label with enough samples holds alone."""
    failing: set[tuple[str, str]] = field(default_factory=set)
    """Each is a class, and a requirement that was lost for it."""
    mistakes: list[Mistake] | None = None
    """None if no model was evaluated."""

    def remains(self, category: str, requirement: str) -> bool:
        return category not in self.sampled or (category, requirement) in self.failing


@dataclass(frozen=True)
class PairCoverage:
    category: str
    requirement: str
    covered: Covered
    """`described`: by a case that no template fits."""
    case: str | None


@dataclass(frozen=True, repr=False)
class Suite(Shown):
    taxonomy: Taxonomy
    repertoire: Repertoire
    seed: int
    cases: list[Case]
    left: Remaining | None
    """None if no results were given."""

    def blocks(self) -> list[Block]:
        cases, pairs = self.cases, Counter(pair.covered for pair in coverage_of(self))
        total = pairs.total()
        coverage = [
            (state, pairs[state], f"{pairs[state] / max(total, 1):.1%}")
            for state in BEST_FIRST
            if self.left or state != "by the results"
        ]
        runnable = Counter(case.purpose for case in cases if case.staging)
        purposes = [(name, n, runnable[name]) for name, n in Counter(case.purpose for case in cases).items()]
        templates = Counter(case.template for case in cases if case.template)
        swaps = [
            (case.kind, case.looks_like[0], case.cost, case.staging or "none fits", some(case.tests, 2))
            for case in cases
            if case.id == f"{case.swap}--true"
        ]
        unfit = Counter(case.unfit for case in cases if case.unfit)
        reasons = [
            (why, n, some((c.id for c in cases if c.unfit == why), 2)) for why, n in unfit.most_common()
        ]
        listing = f"{argument('table()')} lists every case"
        return [
            f"{len(cases):,} cases for {self.taxonomy.name}, seed {self.seed}",
            Table(["covered", "pairs", "share"], coverage, f"Of {total:,} pairs of category and requirement"),
            Table(["purpose", "cases", "runnable"], purposes),
            Table(["template", "cases"], sorted(templates.items())),
            Table(["object", "swapped for", "cost", "staging", "at stake"], swaps, "Confusions"),
            Table(["why", "cases", "which"], reasons, f"Cases that no template fits ({listing})"),
        ]

    def table(self) -> Table:
        columns = ["case", "purpose", "kind", "category", "template", "staging", "no_template"]
        rows = []
        for case in self.cases:
            about = case.id, case.purpose, case.kind, case.category, case.template, case.staging, case.unfit
            rows.append((*about, " ".join(case.tests), " ".join(case.looks_like)))
        return Table([*columns, "tests", "looks_like"], rows)

    def as_json(self, with_files: bool = False) -> dict[str, Any]:
        taxonomy, pairs = self.taxonomy, coverage_of(self)
        counts = Counter(pair.covered for pair in pairs)
        cases = [
            {
                **vars(case),
                "file": case.file if with_files else None,
                "expected": sorted(taxonomy.kinds[case.kind].requirements),
                "provisions": {
                    duty.requirement.id: [provision.citation for provision in duty.provisions]
                    for duty in taxonomy.duties([case.kind], case.tests)
                },
            }
            for case in self.cases
        ]
        return {
            "format": FORMAT,
            "kind": "suite",
            "versions": {"roadlex": __version__, "ontology": f"{taxonomy.name} {taxonomy.version}"},
            "seed": self.seed,
            "coverage": {"pairs": len(pairs), **{how.replace(" ", "_"): counts[how] for how in BEST_FIRST}},
            "cases": cases,
            "pairs": [vars(pair) for pair in pairs],
        }


def coverage_of(suite: Suite) -> list[PairCoverage]:
    """Every pair of a legal or safety category and one of its requirements.

    A category without a concrete kind of its own, such as `road user`, is tested through those below it.
    """
    taxonomy = suite.taxonomy
    tested: dict[str, dict[str, tuple[Covered, str | None]]] = defaultdict(dict)
    for case in sorted(suite.cases, key=lambda case: case.staging is None):
        how: Covered = "runnable" if case.staging else "described"
        for requirement in case.tests:
            tested[requirement].setdefault(case.category, (how, case.id))
    sets = {kind.safety_category: kind.requirements for kind in taxonomy.kinds.values() if not kind.abstract}
    pairs = []
    for category in taxonomy.categories.values():
        if category.level == "perception":
            continue
        own = {taxonomy.kinds[k].safety_category for k in category.kinds if not taxonomy.kinds[k].abstract}
        under = {node.id for _, node in taxonomy.walk(category.id)} & sets.keys()
        classes = sorted(
            own or under or (name for name, held in sets.items() if held >= category.requirements)
        )
        for requirement in sorted(category.requirements):
            found = [tested[requirement][name] for name in classes if name in tested[requirement]]
            if suite.left and any(not suite.left.remains(name, requirement) for name in classes):
                found.append(("by the results", None))
            best = min(found, key=lambda entry: BEST_FIRST.index(entry[0]), default=("uncovered", None))
            pairs.append(PairCoverage(category.id, requirement, *best))
    return pairs
