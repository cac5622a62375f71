"""The evidence, and a tab for each result that it joins."""

from roadlex.datasets.result import Evaluation
from roadlex.render.blocks import Block
from roadlex.render.html import Notice, Section
from roadlex.report.html.audit import audit_section
from roadlex.report.html.counts import counts_section
from roadlex.report.html.evaluation import evaluation_section
from roadlex.report.html.evidence import evidence, evidence_tiles
from roadlex.report.html.evidence_inputs import Inputs, caveats, inputs_table
from roadlex.report.html.glossary import glossary
from roadlex.report.html.profile import profile_section


def evidence_sections(given: Inputs) -> list[Section]:
    audit, profile, evaluation = given.audit, given.profile, given.evaluation
    table = evidence(given.costs, audit, profile, evaluation)
    words = ["requirement", "safety attribute", "kind", "category", "label"]
    sections = []
    if audit:
        words += ["gap", "supported", "only by assuming the stricter class", "unsupported", "waiver"]
        sections.append(audit_section(audit, given.costs.taxonomy))
    if profile:
        words += ["independent samples", "hidden"]
        sections.append(profile_section(profile))
    if isinstance(evaluation, Evaluation):
        words += ["sighting", "lost", "underrated", *["gate"] * bool(evaluation.gate)]
        sections.append(evaluation_section(evaluation))
    elif evaluation:
        words += ["lost", "underrated"]
        sections.append(counts_section(evaluation))
    blocks: list[Block] = [evidence_tiles(table), *map(Notice, caveats(given)), glossary(*words), table]
    return [Section("evidence", "Evidence", [*blocks, inputs_table(given)]), *sections]
