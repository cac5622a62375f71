"""An evaluation as a page: its tables in full, under the confusion matrix."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from roadlex.datasets.evaluate.view import TONES, evaluation_text, every_note
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.result import Cell, CountScores, Evaluation
from roadlex.datasets.settings import Settings
from roadlex.render.blocks import Block, Table, Tile, Tiles, number
from roadlex.render.heat_map import HeatMap, Spot
from roadlex.render.html import Section, glossary, page


def evaluation_page(result: Evaluation | CountScores) -> str:
    title = f"Evaluation of {Path(result.predictions.path).name}"
    return page(title, "Which duties the model's mistakes would break", [evaluation_section(result)])


def evaluation_section(result: Evaluation | CountScores) -> Section:
    heading, *tables = evaluation_text(result, top=0)
    blocks: list[Block]
    if isinstance(result, CountScores):
        words = ["miss", "ghost", "lost", "underrated", "wrongly applied", "cost"]
        blocks = [glossary(*words), heading, *every_note(result)]
    else:
        words = ["hit", "confusion", "miss", "ghost", "requirement", "lost", "wrongly applied"]
        words += ["safety attribute", "underrated", "cost", "sighting", "independent samples"]
        if result.gate:
            words.append("gate")
        blocks = [
            _tiles(result),
            glossary(*words),
            heading,
            *result.notes,
            _matrix(result, "Confusion matrix"),
        ]
        if second := result.versus:
            blocks += [*second.notes, _matrix(second, f"Confusion matrix of {second.predictions.path}")]
    blocks += [*tables, settings_table(result.settings, result.versions)]
    return Section("evaluation", "Evaluation", blocks)


def settings_table(settings: Settings | ProfileSettings, versions: Mapping[str, str]) -> Table:
    """How a result was made, for a reader who must be able to repeat it."""
    rows = [
        (name, ", ".join(map(str, value)) if isinstance(value, tuple) else str(value))
        for name, value in {**asdict(settings), **versions}.items()
        if value is not None and value is not False and value != ()
    ]
    return Table(("Name", "Value"), rows, "Settings and versions")


def _tiles(result: Evaluation) -> Tiles:
    totals, gate = result.totals, result.gate
    return Tiles(
        [
            *([Tile(gate.verdict, "the gate's verdict", TONES[gate.verdict])] if gate else []),
            Tile(totals.truth, f"true {result.counted}"),
            Tile(totals.hits, "hits: labelled rightly"),
            Tile(totals.confusions, "confusions: labelled wrongly"),
            Tile(totals.misses, "misses: not reported"),
            *([Tile(totals.ignored_truth, "ignored")] if totals.ignored_truth else []),
            Tile(totals.ghosts, "ghosts: reported, not there"),
        ]
    )


def _matrix(result: Evaluation, title: str) -> HeatMap:
    cells = {(cell.truth, cell.predicted): cell for cell in result.confusion}
    true: Counter[str | None] = Counter()
    predicted: Counter[str | None] = Counter()
    for cell in result.confusion:
        true[cell.truth] += cell.count
        predicted[cell.predicted] += cell.count
    rows = sorted(true, key=lambda name: (name is not None, -true[name], name))
    # Each column follows the row that it hits most, so that the hits run down the diagonal.
    hits = sorted((cell for cell in result.confusion if cell.outcome == "hit"), key=lambda cell: cell.count)
    places = {name: place for place, name in enumerate(rows)}
    partner = {cell.predicted: places[cell.truth] for cell in hits} | {None: -1}
    columns = sorted(predicted, key=lambda name: (partner.get(name, len(rows)), -predicted[name], name))

    def spot(row: int, column: int) -> Spot | None:
        cell = cells.get((rows[row], columns[column]))
        return _spot(cell, result) if cell else None

    return HeatMap(
        title,
        f"Counts of {result.counted}, the most frequent true label first. What was ignored is left out.",
        ["(ghost)" if name is None else name for name in rows],
        ["(miss)" if name is None else name for name in columns],
        spot,
        {"hit": "hits", "error": "the model's errors", "limit": "limits of its label set"},
    )


def _spot(cell: Cell, result: Evaluation) -> Spot:
    def texts(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(result.duties[name].text if name in result.duties else name for name in names)

    summary = f"{cell.outcome.capitalize()}: {cell.count:,}."
    for payer, cost in (("the model", cell.cost), ("the label set", cell.label_cost)):
        if cost:
            summary += f" Each costs {payer} {number(cost)}."
    lists = (
        ("The model underrates", tuple(cell.safety)),
        ("The model loses", texts(cell.lost)),
        ("The label set underrates", tuple(cell.safety_to_labels)),
        ("The label set loses", texts(cell.lost_to_labels)),
        ("Wrongly applies", texts(cell.wrongly_applied)),
        ("Provisions", (", ".join(cell.provisions),) if cell.provisions else ()),
        ("Look at", tuple(cell.frames)),
    )
    if cell.outcome == "hit":
        return Spot(cell.count, summary, lists, "hit")
    return Spot(cell.count, summary, lists, "error" if cell.model_error else "limit")
