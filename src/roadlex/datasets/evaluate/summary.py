"""Applies the law to a tally."""

import platform
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np

from roadlex import __version__
from roadlex.core.arguments import argument
from roadlex.core.names import some
from roadlex.core.shipped import LABELSETS
from roadlex.datasets.columns import NONE, Floats, Ignored
from roadlex.datasets.evaluate.consequences import Class, Consequences
from roadlex.datasets.evaluate.gate import decide
from roadlex.datasets.evaluate.gate_file import Gate, GivenGate, load_gate
from roadlex.datasets.evaluate.tally import Read, Scored, Tally
from roadlex.datasets.interval import Rate, rate_of
from roadlex.datasets.naming import Namer, fitting_namer
from roadlex.datasets.result import (
    Cell,
    ClassScore,
    Evaluation,
    Figures,
    IgnoredCell,
    Input,
    LossRates,
    Scores,
    Scoring,
    Slice,
    Totals,
    Unknown,
    duties_named,
)
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import sha256
from roadlex.errors import InputError
from roadlex.labels.costs import Costs
from roadlex.labels.labelset import LabelSet
from roadlex.taxonomy.load import Ontology

_ENOUGH_TO_DOUBT = 20


Judged = list[tuple[int, int, Cell]]
"""Cells, each after the positions of its true and its predicted label."""


class Assessor:
    """The ontology, costs and gate that apply to a truth. Its labels choose the release, if none is named."""

    def __init__(
        self,
        true_labels: Callable[[Namer], LabelSet | None],
        settings: Settings,
        gate: GivenGate | None,
        weights: str | Path | None,
        ontology: Ontology | None,
    ) -> None:
        self.namer, self.settings = fitting_namer(ontology, true_labels), settings
        self.costs = Costs(self.namer.taxonomy, weights)
        self.gate = None if gate is None else load_gate(gate, self.namer.taxonomy, bool(settings.slice))

    def evaluation(self, first: Scored, second: Scored | None = None) -> Evaluation:
        """The gate judges the first model."""
        versus = summarise(second, self.costs, self.settings) if second else None
        return replace(summarise(first, self.costs, self.settings, self.gate), versus=versus)


def summarise(scored: Scored, costs: Costs, settings: Settings, gate: Gate | None = None) -> Evaluation:
    reads = truth, predicted = scored.truth, scored.predictions
    law = Consequences(costs, truth.naming.labelset, predicted.naming.labelset, scored.correspondence)
    whole = _figures(scored.tally, scored, law, settings)
    _refuse_unscored(whole, scored)
    notes = [*scored.notes, *scored.doubts, *_doubts(whole, scored, costs, settings)]
    result = Evaluation(
        **vars(whole),
        **vars(scoring_of(reads, law, settings, whole.confusion, notes, more_duties=law.holders)),
        counted=scored.counted,
        frames=len(scored.frames) - scored.frames_left_out,
        matching=scored.matching,
        unit=scored.unit,
        kinds={label.name: list(label.kinds) for label in law.truth.labels},
        predicted_kinds={label.name: list(label.kinds) for label in law.predicted.labels},
        slices=[
            Slice(**vars(_figures(tally, scored, law, settings)), by=name, value=value or None)
            for (name, value), tally in scored.tally.slices.items()
        ],
    )
    return replace(result, gate=decide(gate, result, law, scored.doubts)) if gate else result


def scoring_of(
    reads: tuple[Read, Read],
    law: Consequences,
    settings: Settings,
    confusion: list[Cell],
    notes: Iterable[str],
    more_duties: Iterable[str] = (),
) -> Scoring:
    """`reads` are the truth and the predictions."""
    of_labels = [note for read in reads for note in (*read.naming.notes, *read.naming.labelset.notices)]
    return Scoring(
        {name: law.duty(name) for name in sorted(duties_named(confusion).union(more_duties))},
        _unknown(confusion, law.truth, law.predicted),
        list(dict.fromkeys([*of_labels, *notes])),
        input_of(reads[0]),
        input_of(reads[1]),
        settings,
        versions_of(law.costs),
    )


def cells_of(tally: Tally, frames: Sequence[str], law: Consequences) -> tuple[Judged, list[IgnoredCell]]:
    """What was scored, the costliest first, and what was ignored."""
    cells, ignored = [], []
    for truth, guess, reason, count, examples in tally.entries():
        if reason == Ignored.NO:
            cells.append((truth, guess, law.cell(truth, guess, count, [frames[f] for f in examples])))
        else:
            ignored.append(
                IgnoredCell(*law.names(truth, guess), count, reason.name.lower().replace("_", " "))
            )
    cells.sort(key=lambda judged: _costliest_first(judged[2]))
    ignored.sort(key=lambda cell: (cell.reason, -cell.count, cell.truth or "", cell.predicted or ""))
    return cells, ignored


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
    cells, ignored = cells_of(tally, scored.frames, law)
    confusion = [cell for _, _, cell in cells]
    totals = Totals.of(confusion, ignored)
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


def _costliest_first(cell: Cell) -> tuple[float, float, int, str, str]:
    costs = -cell.cost * cell.count, -cell.label_cost * cell.count
    return *costs, -cell.count, cell.truth or "", cell.predicted or ""


def _losses(
    cells: Judged, products: Floats, law: Consequences, confidence: float
) -> tuple[list[LossRates], list[LossRates]]:
    """Per requirement, and per true label."""
    seen = np.zeros(len(products), np.int64)
    by_model, in_all = Counter[str | int](), Counter[str | int]()
    for truth, _, cell in cells:
        if truth != NONE:
            seen[truth] += cell.count
            by_model.update(dict.fromkeys(cell.lost, cell.count))
            in_all.update(dict.fromkeys([*cell.lost, *cell.lost_to_labels], cell.count))
            if cell.model_error:
                by_model[truth] += cell.count
            if cell.outcome != "hit" or cell.lost_to_labels or cell.safety_to_labels:
                in_all[truth] += cell.count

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


def _unknown(confusion: list[Cell], truth: LabelSet, predicted: LabelSet) -> list[Unknown]:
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


def _doubts(figures: Figures, scored: Scored, costs: Costs, settings: Settings) -> Iterable[str]:
    """What in the result suggests that the inputs were not meant this way."""
    model, totals = scored.predictions.naming, figures.totals
    truth, predicted, option = scored.truth.naming.labelset, model.labelset, argument("pred_labels")
    if model.written.numbered and totals.confusions > max(totals.hits, _ENOUGH_TO_DOUBT):
        yield f"Most pairs disagree on the label. Check the order of the model's classes ({option})."
    missed = [truth[c.truth] for c in figures.confusion if c.truth and c.outcome == "miss" and c.model_error]
    if partly := [x.name for x in missed if 2 * len(x.covers & predicted.covers) < len(x.covers)]:
        yield (
            f"The model has labels for only some kinds of {some(partly)}. The truth does not say which kinds "
            "it missed, so all those misses count as its errors."
        )
    wide = {
        c.predicted
        for c in figures.confusion
        if c.truth and c.outcome == "confusion" and c.predicted in model.undeclared
        if predicted[c.predicted].covers & truth[c.truth].covers
    }
    if wide:
        yield (
            f"The model is taken to have every true label, so {some(sorted(wide))} is an error where it "
            f"loses a duty. If it has no finer label, name its label set with {option}."
        )
    ghosts = sorted(c.predicted for c in figures.confusion if c.predicted and c.outcome == "ghost")
    unseen = {loss.id for loss in figures.labels if not loss.total.of}
    if (never_true := [name for name in ghosts if name in unseen]) and not settings.annotated:
        yield (
            f"The truth lists but never shows {some(never_true)}, so those predictions are ghosts. If they "
            f"were not annotated, name the labels that were with {argument('annotated')}."
        )
    shared = [name for name in ghosts if predicted[name].covers & truth.covers]
    if wider := [name for name in shared if not costs.commonest(predicted[name]) <= truth.covers]:
        yield (
            f"What the model calls {some(wider)} may be of a common kind that no true label holds. The truth "
            "cannot say which such predictions are real, so all count as ghosts."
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
        _class_score(name, labels, n["tp"], n["fp"], n["fn"]) for (name, labels), n in sorted(counts.items())
    ]
    sums = sum(counts.values(), Counter[str]())
    occurring = [score for score in classes if score.recall is not None]
    return Scores(
        classes,
        _class_score("all", (), sums["tp"], sums["fp"], sums["fn"]),
        fmean(score.f1 or 0 for score in occurring) if occurring else None,
        fmean(score.iou or 0 for score in occurring) if occurring else None,
    )


def _class_score(name: str, labels: Sequence[str], tp: int, fp: int, fn: int) -> ClassScore:
    def share(part: int, whole: int) -> float | None:
        return part / whole if whole else None

    ratios = share(tp, tp + fp), share(tp, tp + fn), share(2 * tp, 2 * tp + fp + fn), share(tp, tp + fp + fn)
    return ClassScore(name, list(labels), tp, fp, fn, *ratios)
