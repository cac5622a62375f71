"""Scores a model from counts per image and class, as the Coyote paper does."""

from collections import Counter
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

import numpy as np

from roadlex.core.names import some
from roadlex.core.tablefile import TABLE_SUFFIXES, heading
from roadlex.datasets import slicing
from roadlex.datasets.columns import NONE, Flags, Ints, looked_up
from roadlex.datasets.count_naming import lookalikes, name_counts
from roadlex.datasets.count_result import CountScores, Group
from roadlex.datasets.evaluate import as_source
from roadlex.datasets.evaluate.consequences import Consequences
from roadlex.datasets.evaluate.correspondence import correspond
from roadlex.datasets.evaluate.count_figures import figures_of
from roadlex.datasets.evaluate.count_matching import match_counts
from roadlex.datasets.evaluate.operating_point import operating_point
from roadlex.datasets.evaluate.summary import input_of, unknown_of, versions_of
from roadlex.datasets.evaluate.tally import Read
from roadlex.datasets.naming import Namer, Naming, WrittenLabels, fitting_namer
from roadlex.datasets.pairing import pair_frames
from roadlex.datasets.profiling.census import Presence
from roadlex.datasets.readers import read_objects
from roadlex.datasets.readers.counts import ImageCounts, read_counts
from roadlex.datasets.result import IgnoredCell
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source, list_files, refuse_idle_options
from roadlex.errors import InputError
from roadlex.labels.costs import Costs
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
