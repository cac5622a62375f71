"""Scores a model by the duties that its mistakes would break."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from roadlex.core.workers import Progress, Workers
from roadlex.datasets.readers import start_reading_all
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Listing, Source, as_source, list_files, refuse_idle_options
from roadlex.errors import InputError

if TYPE_CHECKING:
    from roadlex.datasets.evaluate.tally import Scored
    from roadlex.datasets.naming import Namer
    from roadlex.datasets.result import Evaluation
    from roadlex.labels.labelset import LabelSet
    from roadlex.taxonomy.model import Taxonomy

_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".npy")

Given = Source | str | Path


@dataclass(frozen=True)
class _Inputs:
    """The truth's labels choose the release, which scoring needs."""

    labels: Callable[[Namer], LabelSet | None]
    score: Callable[[Namer], list[Scored]]


def evaluate(
    truth: Given,
    predictions: Given | None = None,
    settings: Settings | None = None,
    *,
    versus: Given | None = None,
    gate: str | Path | None = None,
    weights: str | Path | None = None,
    ontology: Taxonomy | str | Path | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Scores `predictions`, and a second model if `versus` is given. The gate judges the first.

    A table of paired labels or a confusion matrix is given as `truth` alone; `Source("", labels=...)` as
    `predictions` then names the model's labels. Without an `ontology`, the truth's labels choose between
    de-stvo and de-stvo-full. Shards run on `executor`, or else on this machine's cores.
    """
    settings, true = settings or Settings(), as_source(truth, "--")
    model = as_source(predictions or "", "--pred-")
    models = [
        replace(model, path=model.path or true.path),
        *([as_source(versus, "--versus-")] if versus else []),
    ]
    with Workers(executor, progress) as workers:
        if not model.path or (Path(model.path) == Path(true.path) and _is_table(true)):
            inputs = _paired(true, models, settings)
        else:
            inputs = _unpaired(true, models, settings, workers)
        # Importing and loading all this overlaps with the workers' parsing.
        from roadlex.datasets.evaluate.gate_file import load_gate
        from roadlex.datasets.evaluate.summary import summarise
        from roadlex.datasets.naming import fitting_namer
        from roadlex.labels.costs import Costs

        namer = fitting_namer(ontology, inputs.labels)
        costs = Costs(namer.taxonomy, weights)
        limits = None if gate is None else load_gate(gate, namer.taxonomy, bool(settings.slice))
        first, *others = inputs.score(namer)
    result = summarise(first, costs, settings, limits)
    return replace(result, versus=summarise(others[0], costs, settings)) if others else result


def _is_table(source: Source) -> bool:
    return Path(source.path).suffix.lower() in _TABLE_SUFFIXES


def _paired(truth: Source, models: list[Source], settings: Settings) -> _Inputs:
    if Path(truth.path).is_dir() or Path(truth.path).suffix.lower() in (".png", ".xml"):
        raise InputError(f"{truth.path}: only a table or a matrix holds both sides. Give PREDICTIONS too.")
    from roadlex.datasets.evaluate.pairs import PairedLabels

    refuse_idle_options([truth, *models])
    tables = [PairedLabels(replace(truth, path=model.path), model, settings) for model in models]
    return _Inputs(
        tables[0].true_labels,
        lambda namer: [table.score(namer) for table in tables],
    )


def _unpaired(truth: Source, models: list[Source], settings: Settings, workers: Workers) -> _Inputs:
    """Starts reading objects at once."""
    sources = [truth, *models]
    if table := next(filter(_is_table, sources), None):
        raise InputError(
            f"{table.path}: a table holds true and predicted labels together. Give it alone. "
            "Counts per image need counts as the truth, and in Python `score_counts`."
        )
    listings = [list_files(source) for source in sources]
    if any(listing.suffix == ".png" for listing in listings):
        refuse_idle_options(sources)
        return _Inputs(
            lambda namer: namer.load(truth.labels) if truth.labels else None,
            lambda namer: _masks(sources, listings, namer, settings, workers),
        )
    wanted = [*settings.slice, *filter(None, [settings.group_by])]
    read = cache(start_reading_all(sources, listings, workers, wanted))

    def labels(namer: Namer) -> LabelSet | None:
        from roadlex.datasets.naming import WrittenLabels

        return namer.labels_of(WrittenLabels.of(read()[0].objects, truth))

    def score(namer: Namer) -> list[Scored]:
        from roadlex.datasets.evaluate.objects import score_objects

        true, *others = read()
        if true.objects.format == "scalabel-masks":
            return _masks(sources, listings, namer, settings, workers)
        return [score_objects(true, other, namer, settings, workers) for other in others]

    return _Inputs(labels, score)


def _masks(
    sources: list[Source], listings: list[Listing], namer: Namer, settings: Settings, workers: Workers
) -> list[Scored]:
    from roadlex.datasets.evaluate.masks import score_masks
    from roadlex.datasets.readers.masks import open_masks

    (source, listing), *others = (
        (source, replace(listing, root=workers.visible(listing.root)))
        for source, listing in zip(sources, listings, strict=True)
    )
    lenient = settings.unknown_as_void
    truth = open_masks(source, listing, namer, unknown_as_void=lenient)
    models = [open_masks(*other, namer, truth.naming, unknown_as_void=lenient) for other in others]
    return [score_masks(truth, model, settings, workers) for model in models]
