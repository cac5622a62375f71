"""What `scenarios` shows about a suite."""

from collections import Counter, defaultdict

from roadlex.core.names import some
from roadlex.render.blocks import Table
from roadlex.scenarios.coverage import BEST_FIRST, coverage_of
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
