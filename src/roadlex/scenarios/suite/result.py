"""What `scenarios` shows about a suite."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Literal

from roadlex.core.names import some
from roadlex.render.blocks import Table
from roadlex.scenarios.suite import Case, Suite


def suite_text(suite: Suite) -> list[Table | str]:
    cases, pairs = suite.cases, Counter(pair.covered for pair in coverage_of(suite))
    total = pairs.total()
    coverage = [
        (state, pairs[state], f"{pairs[state] / max(total, 1):.1%}")
        for state in BEST_FIRST
        if suite.left or state != "by the results"
    ]
    runnable = Counter(case.purpose for case in cases if case.staging)
    purposes = [(name, count, runnable[name]) for name, count in Counter(c.purpose for c in cases).items()]
    templates = Counter(suite.repertoire.stagings[case.staging].template for case in cases if case.staging)
    swaps = [
        (case.kind, case.looks_like[0], case.cost, case.staging or "none fits", some(case.tests, 2))
        for case in [case for case in cases if case.swap][::2]
    ]
    unfit: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        if case.unfit:
            unfit[case.unfit].append(case)
    reasons = [
        (reason, len(group), some([case.id for case in group], 2))
        for reason, group in sorted(unfit.items(), key=lambda item: -len(item[1]))
    ]
    return [
        f"{len(cases):,} cases for {suite.taxonomy.name}, seed {suite.seed}",
        Table(["covered", "pairs", "share"], coverage, f"Of {total:,} pairs of category and requirement"),
        Table(["purpose", "cases", "runnable"], purposes),
        Table(["template", "cases"], sorted(templates.items())),
        Table(["object", "swapped for", "cost", "staging", "at stake"], swaps, "Confusions"),
        Table(
            ["why", "cases", "which"], reasons, "Cases that no template fits (--format csv lists every case)"
        ),
    ]


def suite_table(suite: Suite) -> Table:
    stagings = suite.repertoire.stagings
    return Table(
        ["case", "purpose", "kind", "category", "template", "staging", "no_template", "tests", "looks_like"],
        [
            (
                *(case.id, case.purpose, case.kind, case.category),
                *(case.staging and stagings[case.staging].template, case.staging, case.unfit),
                *(" ".join(case.tests), " ".join(case.looks_like)),
            )
            for case in suite.cases
        ],
    )


Covered = Literal["runnable", "described", "by the results", "uncovered"]
BEST_FIRST: tuple[Covered, ...] = ("runnable", "described", "by the results", "uncovered")


@dataclass(frozen=True)
class PairCoverage:
    category: str
    requirement: str
    covered: Covered
    """`described`: by a case that no template fits."""
    case: str | None


def coverage_of(suite: Suite) -> list[PairCoverage]:
    """Every pair of a legal or safety category and one of its requirements.

    A category without a concrete kind of its own, such as `road user`, is tested through those below it.
    """
    taxonomy = suite.taxonomy
    concrete = [kind for kind in taxonomy.kinds.values() if not kind.abstract]
    tested: dict[str, dict[str, tuple[Covered, str | None]]] = defaultdict(dict)
    for case in sorted(suite.cases, key=lambda case: case.staging is None):
        for requirement in case.tests:
            tested[requirement].setdefault(
                case.category, ("runnable" if case.staging else "described", case.id)
            )
    sets = {kind.safety_category: kind.requirements for kind in concrete}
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
            covered, by = min(
                found, key=lambda entry: BEST_FIRST.index(entry[0]), default=("uncovered", None)
            )
            pairs.append(PairCoverage(category.id, requirement, covered, by))
    return pairs
