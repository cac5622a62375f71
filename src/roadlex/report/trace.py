"""A trace as tables and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from roadlex.core.names import some
from roadlex.law.trace import Trace
from roadlex.render.blocks import Table

Categories = Sequence[Sequence[str]]
"""Per problem, the categories to review."""


def trace_text(trace: Trace, categories: Categories) -> list[Table | str]:
    laws = [(law.name, law.version, str(law.path)) for law in trace.laws]
    blocks: list[Table | str] = [Table(["law", "version", "read from"], laws)] if laws else []
    notes = [f"Passed over the {law.name} in a sub-folder: {law.path}" for law in trace.passed_over]
    if not trace.rulebook.header.scope:
        notes.append("The header states no `scope`, so no provision was due to be accounted for.")
    if trace.uncompared:
        notes.append(f"No catalogue to compare the figures with: {', '.join(trace.uncompared)}.")
    if trace.recorded_in:
        notes.append(f"Recorded fingerprints in {trace.recorded_in}.")
    if trace.replaced:
        notes.append(f"Accepted the changed wording of: {', '.join(trace.replaced)}.")
    blocks += ["\n".join(notes)] if notes else []
    for problem, reached in zip(trace.problems, categories, strict=True):
        lines = [f"{problem.provision}: {problem.problem}", f"  at {_short(problem.where)}"]
        lines += [f"  rules: {some(problem.rules)}"] if problem.rules else []
        lines += [f"  categories: {some(reached)}"] if reached else []
        blocks.append("\n".join(lines))
    counts = [(name.replace("_", " "), count) for name, count in asdict(trace.checked).items()]
    blocks.append(Table(["checked", "count"], counts))
    count = len(trace.problems)
    return [*blocks, f"{trace.rulebook.header.name}: {count or 'no'} problem{'s' * (count != 1)}."]


def trace_csv(trace: Trace, categories: Categories) -> Table:
    rows = [
        (p.provision, p.fault.value, p.problem, p.where, " ".join(p.rules), " ".join(reached))
        for p, reached in zip(trace.problems, categories, strict=True)
    ]
    return Table(["provision", "fault", "problem", "where", "rules", "categories"], rows)


def trace_json(trace: Trace, categories: Categories) -> dict[str, object]:
    return {
        "rulebook": trace.rulebook.header.name,
        "laws": [{"name": law.name, "version": law.version, "path": str(law.path)} for law in trace.laws],
        "passed_over": [str(law.path) for law in trace.passed_over],
        "checked": asdict(trace.checked),
        "uncompared_penalties": trace.uncompared,
        "recorded_in": trace.recorded_in and str(trace.recorded_in),
        "replaced": trace.replaced,
        "problems": [
            {
                "provision": problem.provision,
                "problem": problem.problem,
                "fault": problem.fault.value,
                "where": problem.where,
                "rules": problem.rules,
                "categories": reached,
            }
            for problem, reached in zip(trace.problems, categories, strict=True)
        ],
    }


def _short(where: str) -> str:
    return where.removeprefix(f"{Path.cwd()}/")
