"""Applies the law to a tally."""

import platform
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np

from roadlex import __version__
from roadlex.core.names import some
from roadlex.core.shipped import LABELSETS
from roadlex.datasets.columns import NONE, Floats, Ignored
from roadlex.datasets.evaluate.consequences import Class, Consequences
from roadlex.datasets.evaluate.gate import decide
from roadlex.datasets.evaluate.gate_file import Gate
from roadlex.datasets.evaluate.tally import Read, Scored, Tally
from roadlex.datasets.interval import Rate, rate_of
from roadlex.datasets.result import (
    Cell,
    ClassScore,
    Evaluation,
    Figures,
    IgnoredCell,
    Input,
    LossRates,
    Scores,
    Slice,
    Totals,
    Unknown,
)
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import sha256
from roadlex.errors import InputError
from roadlex.labels.costs import Costs
from roadlex.labels.labelset import LabelSet

_ENOUGH_TO_DOUBT = 20


def summarise(scored: Scored, costs: Costs, settings: Settings, gate: Gate | None = None) -> Evaluation:
    truth, predicted = scored.truth.naming, scored.predictions.naming
    law = Consequences(costs, truth.labelset, predicted.labelset, scored.correspondence)
    whole = _figures(scored.tally, scored, law, settings)
    _refuse_unscored(whole, scored)
    slices = [
        Slice(**vars(_figures(tally, scored, law, settings)), by=name, value=value or None)
        for (name, value), tally in scored.tally.slices.items()
    ]
    named = {loss.id for loss in whole.requirements}.union(
        *(cell.wrongly_applied for cell in whole.confusion)
    )
    notes = [
        *truth.notes,
        *truth.labelset.notices,
        *predicted.notes,
        *predicted.labelset.notices,
        *scored.notes,
        *scored.doubts,
    ]
    result = Evaluation(
        **vars(whole),
        counted=scored.counted,
        frames=len(scored.frames) - scored.frames_left_out,
        matching=scored.matching,
        unit=scored.unit,
        duties={name: law.duty(name) for name in sorted(named)},
        kinds={label.name: list(label.kinds) for label in truth.labelset.labels},
        predicted_kinds={label.name: list(label.kinds) for label in predicted.labelset.labels},
        slices=slices,
        unknown=unknown_of(whole.confusion, truth.labelset, predicted.labelset),
        notes=list(dict.fromkeys([*notes, *_doubts(whole, scored, settings)])),
        truth=input_of(scored.truth),
        predictions=input_of(scored.predictions),
        settings=settings,
        versions=versions_of(costs),
    )
    return replace(result, gate=decide(gate, result, law, scored.doubts)) if gate else result


def _refuse_unscored(figures: Figures, scored: Scored) -> None:
    """With nothing to find, any model would look faultless. Masks of mere background still show ghosts."""
    totals = figures.totals
    if totals.truth == totals.ignored_truth > 0 and not (scored.counted == "pixels" and totals.ghosts):
        reasons = sorted({cell.reason for cell in figures.ignored if cell.truth})
        raise InputError(
            f"{scored.truth.naming.written.source.path}: all {totals.truth:,} true {scored.counted} are "
            f"ignored (as {', '.join(reasons)}), so nothing can be scored. Check its labels and flags, and "
            "the options that leave things out."
        )


def versions_of(costs: Costs) -> dict[str, str]:
    taxonomy = costs.taxonomy
    return {
        "roadlex": __version__,
        "python": platform.python_version(),
        "numpy": np.__version__,
        "ontology": f"{taxonomy.name} {taxonomy.version}",
        "ontology_sha256": file_digest(taxonomy.path) or "",
        "weights_sha256": file_digest(costs.weights_path) or "",
    }


def _figures(tally: Tally, scored: Scored, law: Consequences, settings: Settings) -> Figures:
    cells: list[tuple[int, int, Cell]] = []
    ignored = []
    for truth, guess, reason, count, frames in tally.entries():
        if reason == Ignored.NO:
            cells.append((truth, guess, law.cell(truth, guess, count, [scored.frames[f] for f in frames])))
        else:
            ignored.append(
                IgnoredCell(*law.names(truth, guess), count, reason.name.lower().replace("_", " "))
            )
    confusion = sorted((cell for _, _, cell in cells), key=costliest_first)
    ignored.sort(key=lambda cell: (cell.reason, -cell.count, cell.truth or "", cell.predicted or ""))
    totals = _totals(confusion, ignored)
    judged = totals.truth - totals.ignored_truth
    # The usual scores are about the model, so they leave out what it has no label for.
    own = [(t, p, c.outcome == "hit", c.count) for t, p, c in cells if c.outcome == "hit" or c.model_error]
    products = tally.all_products() * settings.sightings
    guesses = totals.predicted - totals.ignored_predicted
    independent = min(guesses, rate_of(0, judged, float(products.sum()), settings.confidence).independent)
    return Figures(
        totals,
        sum(cell.cost * cell.count for cell in confusion) / judged if judged else None,
        sum(cell.label_cost * cell.count for cell in confusion) / judged if judged else None,
        confusion,
        ignored,
        *_losses(cells, products, law, settings.confidence),
        {level: scores_of(own, *classes) for level, classes in law.classes.items()},
        rate_of(totals.ghosts, guesses, guesses**2 / max(independent, 1), settings.confidence),
    )


def costliest_first(cell: Cell) -> tuple[float, float, int, str, str]:
    return (
        -cell.cost * cell.count,
        -cell.label_cost * cell.count,
        -cell.count,
        cell.truth or "",
        cell.predicted or "",
    )


def _totals(confusion: list[Cell], ignored: list[IgnoredCell]) -> Totals:
    counts = Counter[str]()
    for cell in confusion:
        counts[cell.outcome] += cell.count
    paired = counts["hit"] + counts["confusion"]
    true = sum(cell.count for cell in ignored if cell.truth is not None)
    guessed = sum(cell.count for cell in ignored if cell.predicted is not None)
    outcomes = counts["hit"], counts["confusion"], counts["miss"], counts["ghost"]
    return Totals(
        paired + counts["miss"] + true, paired + counts["ghost"] + guessed, *outcomes, true, guessed
    )


def _losses(
    cells: list[tuple[int, int, Cell]], products: Floats, law: Consequences, confidence: float
) -> tuple[list[LossRates], list[LossRates]]:
    """Per requirement, and per true label."""
    seen = np.zeros(len(products), np.int64)
    by_model, in_all = Counter[str | int](), Counter[str | int]()
    for truth, _, cell in cells:
        if truth != NONE:
            seen[truth] += cell.count
            is_wrong = cell.outcome != "hit" or cell.lost_to_labels or cell.safety_to_labels
            by_model.update(dict.fromkeys([*cell.lost, *[truth] * cell.model_error], cell.count))
            in_all.update(
                dict.fromkeys([*cell.lost, *cell.lost_to_labels, *[truth] * bool(is_wrong)], cell.count)
            )

    def rate(count: int, labels: list[int]) -> Rate:
        return rate_of(
            count, int(seen[labels].sum()), float(products[np.ix_(labels, labels)].sum()), confidence
        )

    requirements = [
        LossRates(name, rate(by_model[name], keepable), rate(in_all[name], labels))
        for name, (labels, keepable) in law.holders.items()
    ]
    labels = [
        LossRates(
            label.name, rate(by_model[t], [] if law.labels.beyond_model[t] else [t]), rate(in_all[t], [t])
        )
        for t, label in enumerate(law.truth.labels)
        if not law.labels.true_void[t]
    ]
    return requirements, sorted(labels, key=lambda loss: loss.id)


def unknown_of(confusion: list[Cell], truth: LabelSet, predicted: LabelSet) -> list[Unknown]:
    entries = {entry.name: entry for entry in (*predicted.unknown, *truth.unknown)}
    present = {label.name for label in (*truth.labels, *predicted.labels)}
    counts = Counter[str | None]()
    for cell in confusion:
        counts.update(dict.fromkeys((cell.truth, cell.predicted), cell.count))
    return [
        Unknown(name, counts[name], list(entry.suggestions))
        for name, entry in sorted(entries.items())
        if name in present
    ]


def _doubts(figures: Figures, scored: Scored, settings: Settings) -> Iterable[str]:
    """What in the result suggests that the inputs were not meant this way."""
    totals = figures.totals
    if scored.predictions.naming.written.numbered and totals.confusions > max(totals.hits, _ENOUGH_TO_DOUBT):
        yield "Most pairs disagree on the label. Check the order of the model's classes (--pred-labels)."
    truth, predicted = scored.truth.naming.labelset, scored.predictions.naming.labelset
    missed = [truth[c.truth] for c in figures.confusion if c.truth and c.outcome == "miss" and c.model_error]
    if partly := [x.name for x in missed if 2 * len(x.covers & predicted.covers) < len(x.covers)]:
        yield (
            f"The model has labels for only some kinds of {some(partly)}. The truth does not say which kinds "
            "it missed, so all those misses count as its errors."
        )
    wide = {
        c.predicted
        for c in figures.confusion
        if c.truth and c.outcome == "confusion" and c.predicted in scored.predictions.naming.undeclared
        if predicted[c.predicted].covers & truth[c.truth].covers
    }
    if wide:
        yield (
            f"The model is taken to have every true label, so {some(sorted(wide))} is an error where it "
            "loses a duty. If it has no finer label, name its label set with --pred-labels."
        )
    unseen = {loss.id for loss in figures.labels if not loss.total.of}
    ghosts = sorted(
        {c.predicted for c in figures.confusion if c.truth is None and c.predicted in unseen} - {None},
        key=str,
    )
    if ghosts and not settings.annotated:
        yield (
            f"The truth lists but never shows {some(ghosts)}, so those predictions are ghosts. If they were "
            "not annotated, name the labels that were with --annotated."
        )


def input_of(read: Read) -> Input:
    naming, source = read.naming, read.naming.written.source
    base = naming.base
    reading = {"ids": naming.ids, "files": source.files, "columns": source.columns, "camera": source.camera}
    return Input(
        str(source.path),
        naming.written.format or "empty",
        read.files,
        read.sha256,
        naming.labelset.recognised_as or naming.labelset.name,
        labels_digest(base) if base else None,
        {name: value for name, value in reading.items() if value},
    )


def file_digest(path: Path) -> str | None:
    return sha256(path.read_bytes()) if path.is_file() else None


def labels_digest(labelset: LabelSet) -> str | None:
    return file_digest(labelset.path or LABELSETS / f"{labelset.name}.yaml")


def scores_of(
    cells: Iterable[tuple[int, int, bool, int]], true: Sequence[Class], predicted: Sequence[Class]
) -> Scores:
    """Each cell holds a true and a predicted label or NONE, whether they are a hit, and a count."""
    counts: dict[Class, Counter[str]] = defaultdict(Counter)
    for truth, guess, is_hit, count in cells:
        if is_hit or (NONE not in (truth, guess) and true[truth] == predicted[guess]):
            counts[true[truth]]["tp"] += count
            continue
        if truth != NONE:
            counts[true[truth]]["fn"] += count
        if guess != NONE:
            counts[predicted[guess]]["fp"] += count
    classes = [
        class_score(name, labels, n["tp"], n["fp"], n["fn"]) for (name, labels), n in sorted(counts.items())
    ]
    sums = sum(counts.values(), Counter[str]())
    occurring = [score for score in classes if score.recall is not None]
    return Scores(
        classes,
        class_score("all", (), sums["tp"], sums["fp"], sums["fn"]),
        fmean(score.f1 or 0 for score in occurring) if occurring else None,
        fmean(score.iou or 0 for score in occurring) if occurring else None,
    )


def class_score(name: str, labels: Sequence[str], tp: int, fp: int, fn: int) -> ClassScore:
    def share(part: int, whole: int) -> float | None:
        return part / whole if whole else None

    ratios = share(tp, tp + fp), share(tp, tp + fn), share(2 * tp, 2 * tp + fp + fn), share(tp, tp + fp + fn)
    return ClassScore(name, list(labels), tp, fp, fn, *ratios)
