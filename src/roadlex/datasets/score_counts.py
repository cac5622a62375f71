"""Scores a model from counts per image and class, as the Coyote paper does."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

import numpy as np

from roadlex.core.names import some
from roadlex.core.tablefile import TABLE_SUFFIXES, heading
from roadlex.datasets import slicing
from roadlex.datasets.arrays import run_starts, summed
from roadlex.datasets.columns import NONE, Flags, Ints, looked_up
from roadlex.datasets.count_naming import lookalikes, name_counts
from roadlex.datasets.evaluate.consequences import Consequences
from roadlex.datasets.evaluate.correspondence import Correspondence, correspond
from roadlex.datasets.evaluate.operating_point import operating_point
from roadlex.datasets.evaluate.summary import class_score, costliest_first, input_of, unknown_of, versions_of
from roadlex.datasets.evaluate.tally import Read
from roadlex.datasets.naming import Namer, Naming, WrittenLabels, fitting_namer
from roadlex.datasets.pairing import pair_frames
from roadlex.datasets.profile.census import Presence
from roadlex.datasets.readers import read_objects
from roadlex.datasets.readers.counts import ImageCounts, read_counts
from roadlex.datasets.result import Cell, CountFigures, CountScore, CountScores, DutyCount, Group, IgnoredCell
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source, as_source, list_files, refuse_idle_options
from roadlex.errors import InputError
from roadlex.labels.costs import Costs
from roadlex.labels.labelset import LabelSet
from roadlex.taxonomy.model import Taxonomy


def score_counts(
    truth: Source | str | Path,
    predictions: Source | str | Path,
    settings: Settings | None = None,
    *,
    versus: Source | str | Path | None = None,
    weights: str | Path | None = None,
    ontology: Taxonomy | str | Path | None = None,
) -> CountScores:
    """`truth` is a sheet of counts. A model's is another, or detections in any format, which are counted.

    `settings.slice` names the column of scenario groups, if it has none of the usual headings.
    """
    settings, source = settings or Settings(), as_source(truth, "--")
    settings.only("counts", "min_score", "common_frames", "slice")
    if (settings.confidence, settings.sightings) != (Settings.confidence, Settings.sightings):
        raise InputError("--confidence and --sightings: counts are given without intervals. Leave them out.")
    refuse_idle_options([replace(source, camera=None)])  # the camera is named once, for both sides
    if len(settings.slice) > 1:
        raise InputError("--slice: counts have one column of groups. Name one.")
    sheet = read_counts(Path(source.path), next(iter(settings.slice), None))
    written = WrittenLabels(source, sheet.format, sheet.label.values)
    namer = fitting_namer(ontology, lambda namer: name_counts(written, namer).labelset)
    naming, costs = name_counts(written, namer), Costs(namer.taxonomy, weights)
    first = _score(sheet, naming, as_source(predictions, "--pred-"), namer, costs, settings)
    second = _score(sheet, naming, as_source(versus, "--versus-"), namer, costs, settings) if versus else None
    return replace(first, versus=second)


def _score(
    sheet: ImageCounts, truth: Naming, model: Source, namer: Namer, costs: Costs, settings: Settings
) -> CountScores:
    source, taxonomy = truth.written.source, costs.taxonomy
    answers, written, files = _predictions(model)
    point = operating_point(answers.score, len(answers.count), settings.min_score, model.path)
    predicted = name_counts(written, namer, truth)
    true_labels, labels = truth.labelset.labels, predicted.labelset.labels
    related = correspond(truth, predicted, settings)
    depictions = {t for t, label in enumerate(true_labels) if lookalikes(label, taxonomy)[0]}
    listed = ~related.undeclared | answers.lists_classes
    unscored = {t for t in depictions if not related.compatible[t, listed].any()}
    related = replace(
        related,
        # Calling a mural a person is the model's error, whether or not it has a label for walls.
        beyond_model=related.beyond_model & [t not in depictions for t in range(len(true_labels))],
    )
    image, predicted_image, names, notes = _images(sheet, answers, (source, model), settings)
    ignored = Counter[tuple[str | None, str | None, str]]()

    def scored(counts: ImageCounts, naming: Naming, images: Ints, void: Flags, weak: Flags) -> Presence:
        label, unit = naming.codes(counts.label), images.take(counts.frame)
        kept = np.ones(len(label), bool)
        for reason, rows in (
            ("below min score", weak),
            ("frame not shared", unit == NONE),
            ("void", void.take(label)),
        ):
            sums = np.bincount(label[rows & kept], counts.count[rows & kept])
            for n in np.flatnonzero(sums).tolist():
                name = naming.labelset.labels[n].name
                ignored[(name, None, reason) if naming is truth else (None, name, reason)] += int(sums[n])
            kept &= ~rows
        return Presence.of(unit[kept], label[kept], counts.count[kept])

    sides = (
        scored(sheet, truth, image, related.true_void, np.zeros(len(sheet.count), bool)),
        scored(answers, predicted, predicted_image, related.predicted_void, point.too_weak),
    )
    if len(sheet.count) and not len(sides[0].count):
        raise InputError(
            f"{source.path}: all that it counts is void or in images that are left out, so nothing can be "
            "scored. Check its classes, and the names of its images."
        )
    if sheet.score is not None and not np.isnan(sheet.score).all():
        notes.append(f"{source.path}: is the truth, so its scores are left out. Are the inputs swapped?")
    if point.doubt:
        notes.append(point.doubt)
    cases = []
    for each in match_counts(sides, (truth.labelset, predicted.labelset), related, taxonomy):
        if each.predicted == NONE and each.truth in unscored:
            ignored[true_labels[each.truth].name, None, "depiction"] += int(each.counts.sum())
        elif each.truth == NONE and related.not_annotated[each.predicted]:
            ignored[None, labels[each.predicted].name, "not annotated"] += int(each.counts.sum())
        else:
            cases.append(each)
    law = Consequences(costs, truth.labelset, predicted.labelset, related)
    whole = figures_of(cases, len(names), names, law, depictions)
    groups = []
    if column := sheet.frames.attributes.get("group"):
        column = slicing.as_slices("group", column)
        group = np.empty(len(names), np.int32)
        group[image[image != NONE]] = column.codes[image != NONE]
        for code, name in [*enumerate(column.values), (NONE, None)]:
            if size := int(np.count_nonzero(group == code)):
                own = figures_of([each.within(group, code) for each in cases], size, names, law, depictions)
                groups.append(Group(**vars(own), name=name, edge_case=_edge_case(name, taxonomy)))
    counted = {true_labels[t].name for t in truth.positions}
    if absent := sorted(score.name for score in whole.classes if score.fp and score.name not in counted):
        notes.append(
            f"{source.path}: never names {some(absent)}, so those predictions are false positives. If they "
            "were not counted, name the classes that were with --annotated."
        )
    named = {name for c in whole.confusion for name in (*c.lost, *c.lost_to_labels, *c.wrongly_applied)}
    every_note = [note for side in (truth, predicted) for note in (*side.notes, *side.labelset.notices)]
    return CountScores(
        **vars(whole),
        groups=groups,
        ignored=[
            IgnoredCell(t, p, ignored[t, p, reason], reason) for t, p, reason in sorted(ignored, key=str)
        ],
        duties={name: law.duty(name) for name in sorted(named)},
        unknown=unknown_of(whole.confusion, truth.labelset, predicted.labelset),
        notes=list(dict.fromkeys([*sheet.notes, *answers.notes, *every_note, *notes])),
        truth=input_of(Read(truth, 1, sheet.sha256)),
        predictions=input_of(Read(predicted, files, answers.sha256)),
        settings=settings,
        versions=versions_of(costs),
    )


def _predictions(model: Source) -> tuple[ImageCounts, WrittenLabels, int]:
    """With how many files were read."""
    if Path(model.path).suffix.lower() in TABLE_SUFFIXES:
        refuse_idle_options([model])
        sheet = read_counts(Path(model.path))
        return sheet, WrittenLabels(model, sheet.format, sheet.label.values), 1
    if list_files(model).suffix == ".png":
        raise InputError(
            f"{model.path}: masks do not say how many objects there are. Give detections or counts."
        )
    dataset = read_objects(model)
    objects = dataset.objects
    counts = ImageCounts(
        objects.format,
        objects.frames,
        objects.frame,
        objects.label,
        np.ones(len(objects), np.int64),
        dataset.sha256,
        objects.score,
        notes=objects.notes,
    )
    return counts, WrittenLabels.of(objects, model), dataset.files


def _images(
    sheet: ImageCounts, answers: ImageCounts, sources: tuple[Source, Source], settings: Settings
) -> tuple[Ints, Ints, list[str], list[str]]:
    """Each true and each predicted frame's place among the scored images, or NONE; their names; notes."""
    truth, model = (source.path for source in sources)
    own, other = sheet.frames.names, answers.frames.names
    paired = pair_frames(sheet.frames, answers.frames, sources)
    answered = np.zeros(len(own), bool)
    answered[paired[paired != NONE]] = True
    silent = sorted(own[n] for n in np.flatnonzero(~answered))
    strangers = sorted(other[n] for n in np.flatnonzero(paired == NONE))
    if not answered.any() and (strangers or settings.common_frames):
        raise InputError(
            f"{model}: has no image in common with {truth}. Its images are called "
            f"{some(strangers, 3) or 'nothing'}; the truth's {some(silent, 3)}. Name them alike."
        )
    if strangers and not settings.common_frames:
        raise InputError(
            f"{model}: {truth} lacks {len(strangers):,} of its images: {some(strangers)}. Add a row for "
            "each, or score only the images that both have with --common-frames."
        )
    notes = []
    if settings.common_frames and (silent or strangers):
        notes.append(
            f"Left out {len(silent):,} images of the truth and {len(strangers):,} of the predictions."
        )
    elif silent:
        notes.append(
            f"{model}: has nothing for {len(silent):,} images, so their objects are misses: "
            f"{some(silent, 3)}."
        )
    order = sorted(np.flatnonzero(answered | (not settings.common_frames)).tolist(), key=own.__getitem__)
    place = np.full(len(own), NONE)
    place[order] = np.arange(len(order))
    return place, looked_up(place, paired), [own[n] for n in order], notes


def _edge_case(name: str | None, taxonomy: Taxonomy) -> str | None:
    """The paper itself spells its groups in several ways."""
    known = {
        heading(text): group.id for group in taxonomy.edge_cases.values() for text in (group.id, group.name)
    }
    return next((known[near] for near in get_close_matches(heading(name or "")[:100], known, 1, 0.85)), None)


@dataclass(frozen=True)
class Cases:
    """Where and how often a true label met a predicted one. Either may be NONE."""

    truth: int
    predicted: int
    images: Ints
    counts: Ints

    def within(self, group: Ints, chosen: int) -> "Cases":
        kept = group.take(self.images) == chosen
        return Cases(self.truth, self.predicted, self.images[kept], self.counts[kept])


def match_counts(
    counts: tuple[Presence, Presence],
    sets: tuple[LabelSet, LabelSet],
    labels: Correspondence,
    taxonomy: Taxonomy,
) -> list[Cases]:
    """Hits first. Then disguises and depictions explain what surplus they can. The rest stands alone."""
    true, guessed = map(_by_label, counts)
    truth, predicted = (labelset.labels for labelset in sets)
    cases = []

    def pair(pairs: Iterable[tuple[int, int]], *, uses_up_truth: bool = True) -> None:
        for t, p in pairs:
            (true_images, left), (images, surplus) = true[t], guessed[p]
            both, own, other = np.intersect1d(true_images, images, assume_unique=True, return_indices=True)
            taken = np.minimum(left[own], surplus[other]) if uses_up_truth else surplus[other]
            left[own] -= taken * uses_up_truth
            surplus[other] -= taken
            cases.append(Cases(t, p, both, taken))

    def likeliest_first(pair: tuple[int, int]) -> tuple[bool, int, str, str]:
        t, p = pair
        return labels.counterpart[p] != t, labels.compatible[t].sum(), truth[t].name, predicted[p].name

    right = [(t, p) for t, p in np.argwhere(labels.compatible).tolist() if t in true and p in guessed]
    pair(sorted(right, key=likeliest_first))
    looks = {t: lookalikes(truth[t], taxonomy) for t in sorted(true, key=lambda t: truth[t].name)}
    by_name = sorted(guessed, key=lambda p: predicted[p].name)

    def resembling(side: int) -> list[tuple[int, int]]:
        shown = {t: kinds[side] for t, kinds in looks.items() if kinds[side]}
        return [
            (t, p) for t in shown for p in by_name if shown[t] & predicted[p].covers and (t, p) not in right
        ]

    pair(resembling(1))
    pair(resembling(0), uses_up_truth=False)  # one mural may show a crowd
    cases += [Cases(t, NONE, *left) for t, left in true.items()]
    cases += [Cases(NONE, p, *surplus) for p, surplus in guessed.items()]
    return [
        Cases(each.truth, each.predicted, each.images[each.counts > 0], each.counts[each.counts > 0])
        for each in cases
        if each.counts.any()
    ]


def _by_label(counts: Presence) -> dict[int, tuple[Ints, Ints]]:
    order = np.argsort(counts.label, kind="stable")
    parts = np.split(order, run_starts(counts.label.take(order)))[1:]
    return {int(counts.label[rows[0]]): (counts.unit.take(rows), counts.count.take(rows)) for rows in parts}


_FRAMES_SHOWN = 5

_Judged = Sequence[tuple[Cases, Cell]]


def figures_of(
    cases: Sequence[Cases], images: int, names: Sequence[str], law: Consequences, depictions: set[int]
) -> CountFigures:
    """`names` are those of all images, in order."""
    judged = []
    for each in cases:
        if len(each.images):
            most = each.images[np.argsort(-each.counts, kind="stable")[:_FRAMES_SHOWN]].tolist()
            cell = law.cell(each.truth, each.predicted, int(each.counts.sum()), [names[n] for n in most])
            judged.append((each, cell))
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for each, cell in judged:
        if cell.outcome == "hit":
            counts[cell.truth or ""]["tp"] += cell.count
            continue
        if cell.truth and cell.model_error and not (cell.predicted and each.truth in depictions):
            counts[cell.truth]["fn"] += cell.count
        if cell.predicted:
            like = law.labels.counterpart[each.predicted]
            counts[cell.predicted if like == NONE else law.truth.labels[like].name]["fp"] += cell.count
    misses, ghosts = ([x for x in judged if x[1].outcome == outcome] for outcome in ("miss", "ghost"))
    return CountFigures(
        images,
        _count_score("all", sum(counts.values(), Counter[str]())),
        [_count_score(name, counts[name]) for name in sorted(counts)],
        sorted((cell for _, cell in judged), key=costliest_first),
        _duties(judged, lambda cell: cell.lost, misses, ghosts),
        _duties(judged, lambda cell: cell.wrongly_applied, ghosts, misses),
    )


def _count_score(name: str, counts: Counter[str]) -> CountScore:
    score = class_score(name, (), counts["tp"], counts["fp"], counts["fn"])
    return CountScore(name, score.tp, score.fp, score.fn, score.iou, score.precision, score.recall, score.f1)


def _duties(
    judged: _Judged, named: Callable[[Cell], Sequence[str]], unpaired: _Judged, opposite: _Judged
) -> list[DutyCount]:
    """A duty is safe if an `unpaired` case is one object with an `opposite` one that has it too."""
    at_most = Counter[str]()
    for _, cell in judged:
        at_most.update(dict.fromkeys(named(cell), cell.count))
    held = [{*cell.lost, *cell.lost_to_labels, *cell.wrongly_applied} for _, cell in opposite]
    known: dict[tuple[tuple[int, ...], tuple[int, ...]], int] = {}
    duties = []
    for duty, count in at_most.items():
        own = tuple(n for n, (_, cell) in enumerate(unpaired) if duty in named(cell))
        other = tuple(n for n, needs in enumerate(held) if duty in needs)
        if own and other and (own, other) not in known:
            first, second = (
                _by_image([unpaired[n][0] for n in own]),
                _by_image([opposite[n][0] for n in other]),
            )
            _, a, b = np.intersect1d(first[0], second[0], assume_unique=True, return_indices=True)
            known[own, other] = int(np.minimum(first[1][a], second[1][b]).sum())
        duties.append(DutyCount(duty, count, count - known.get((own, other), 0)))
    return sorted(duties, key=lambda duty: (-duty.at_least, -duty.at_most, duty.id))


def _by_image(cases: Sequence[Cases]) -> tuple[Ints, Ints]:
    return summed(
        np.concatenate([each.images for each in cases]), np.concatenate([each.counts for each in cases])
    )
