"""Scores from a sheet of counts as a page."""

from pathlib import Path

from roadlex.datasets.count_result import CountScores
from roadlex.render.html import Section, glossary, page
from roadlex.report.counts import counts_text
from roadlex.report.html.duty_words import in_words
from roadlex.report.html.settings import settings_table


def counts_page(result: CountScores) -> str:
    title = f"Evaluation of {Path(result.predictions.path).name}"
    return page(title, "From counts per image and class", [counts_section(result)])


def counts_section(result: CountScores) -> Section:
    words = glossary("miss", "ghost", "lost", "underrated", "wrongly applied", "cost")
    texts = {name: duty.text for name, duty in result.duties.items()}
    tables = [*in_words(counts_text(result, top=0), texts), settings_table(result)]
    return Section("evaluation", "Evaluation", [words, *result.notes, *tables])
