"""Scores masks pixel by pixel, a few files at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from roadlex.core.names import some
from roadlex.core.workers import Workers
from roadlex.datasets import slicing
from roadlex.datasets.columns import NONE, Column, Flags, Ignored, Ints, Mask
from roadlex.datasets.evaluate.correspondence import Correspondence, correspond
from roadlex.datasets.evaluate.operating_point import OperatingPoint, operating_point
from roadlex.datasets.evaluate.tally import Outcomes, Read, Scored, Tally, unanswered
from roadlex.datasets.pairing import pair_masks
from roadlex.datasets.readers.masks import Decoder, MaskInput, StoredMask, resized, runs
from roadlex.datasets.readers.scalabel import CodedMask
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import InputHash, Problems, without_suffix
from roadlex.errors import InputError

PAIRS_PER_SHARD = 8


@dataclass(frozen=True)
class _Shard:
    first_frame: int
    pairs: Sequence[tuple[StoredMask, StoredMask]]
    decoders: tuple[Decoder, Decoder]
    labels: Correspondence
    background: Flags
    """Which true labels are."""
    resize: bool
    units: Ints | None
    slices: Mapping[str, Column]


@dataclass(frozen=True)
class _Done:
    tally: Tally | None
    digests: list[tuple[str, str]]
    problems: list[str]


def score_masks(truth: MaskInput, predictions: MaskInput, settings: Settings, workers: Workers) -> Scored:
    settings.only("masks", "min_score", "common_frames", "resize", "unknown_as_void", "slice", "group_by")
    truth, predictions = truth.with_background_as("void"), predictions.with_background_as("void")
    labels = correspond(truth.naming, predictions.naming, settings)
    predictions, point = _above_min_score(predictions, settings)
    pairs, notes = _pairs(truth, predictions, settings)
    if weak := np.count_nonzero(point.too_weak):
        notes.append(f"{predictions.source.path}: left out {weak:,} masks that score below --min-score.")
    names = [without_suffix(mask.name) for mask, _ in pairs]

    def attribute(name: str) -> Column:
        if name not in slicing.FROM_NAME:
            raise slicing.no_such_attribute(name, list(slicing.FROM_NAME))
        return slicing.from_names(name, names)

    slices = {name: slicing.as_slices(name, attribute(name)) for name in settings.slice}
    units = attribute(settings.group_by).codes if settings.group_by else None
    starts, background = range(0, len(pairs), PAIRS_PER_SHARD), truth.background
    shards = (
        _Shard(
            start,
            pairs[start : start + PAIRS_PER_SHARD],
            (truth.decoder, predictions.decoder),
            labels,
            background,
            settings.resize,
            None if units is None else units[start : start + PAIRS_PER_SHARD],
            {name: Column(c.codes[start : start + PAIRS_PER_SHARD], c.values) for name, c in slices.items()},
        )
        for start in starts
    )
    problems, digests = Problems(), []

    def tallies() -> Iterator[Tally]:
        for done in workers.stream(_tally, shards, len(starts), "comparing masks", apart=True):
            problems.extend(done.problems)
            digests.extend(done.digests)
            if done.tally:
                yield done.tally
        problems.refuse()

    tally = Tally.gathered(tallies())
    reads = []
    for side, masks in enumerate((truth, predictions)):
        digest = InputHash(masks.listing)
        digest.add(sorted((pair[side].name, found[side]) for pair, found in zip(pairs, digests, strict=True)))
        reads.append(
            Read(masks.naming, len(pairs) if masks.listing.names else 1, masks.sha256 or str(digest))
        )
    unit = f"value of {settings.group_by}" if settings.group_by else "image"
    scored = Scored(reads[0], reads[1], labels, tally, names, "pixels", "pixel by pixel", unit, notes)
    doubts = [*filter(None, [point.doubt]), *unanswered(len(truth.masks) - len(pairs), "true masks")]
    return replace(scored, doubts=doubts)


def _above_min_score(predictions: MaskInput, settings: Settings) -> tuple[MaskInput, OperatingPoint]:
    coded = [mask for mask in predictions.masks if isinstance(mask, CodedMask)]
    if not coded and settings.min_score is not None:
        raise InputError("--min-score: has no effect on PNG masks. Leave it out.")
    scores = np.array([score for mask in coded for score in mask.scores])
    point = operating_point(scores, len(scores), settings.min_score, predictions.source.path)
    weak = iter(point.too_weak.tolist())
    masks = [mask.without([next(weak) for _ in mask.codes]) for mask in coded]
    return replace(predictions, masks=masks or predictions.masks), point


def _pairs(
    truth: MaskInput, predictions: MaskInput, settings: Settings
) -> tuple[list[tuple[StoredMask, StoredMask]], list[str]]:
    true_names, names = ([mask.name for mask in side.masks] for side in (truth, predictions))
    paired = pair_masks(true_names, names, (truth.source, predictions.source)).tolist()
    partner = {true: mask for true, mask in zip(paired, predictions.masks, strict=True) if true != NONE}
    if not partner:
        raise InputError(
            f"{predictions.source.path}: has no mask in common with {truth.source.path}. Its masks are "
            f"called {some(names, 3)}; the truth's {some(true_names, 3)}. Name them alike, up to an ending "
            "that all share, or choose among the files with --files and --pred-files."
        )
    alone = [name for index, name in enumerate(true_names) if index not in partner]
    strangers = [name for name, true in zip(names, paired, strict=True) if true == NONE]
    lacks = [
        f"{side.source.path}: has no mask for {len(missing):,} of {other}: {some(missing)}. To score only "
        "the frames that both have, give --common-frames."
        for side, other, missing in (
            (predictions, "the truth's", alone),
            (truth, "the predictions", strangers),
        )
        if missing
    ]
    if lacks and not settings.common_frames:
        raise InputError(*lacks)
    left_out = f"Left out {len(alone):,} masks of the truth and {len(strangers):,} of the predictions."
    return [(truth.masks[true], partner[true]) for true in sorted(partner)], [left_out] if lacks else []


def _tally(shard: _Shard) -> _Done:
    true_void, void = shard.labels.true_void, shard.labels.predicted_void
    problems, digests, cells, counts = Problems(), [], [], []
    for pair in shard.pairs:
        masks: list[Mask] = []
        for stored in pair:
            with problems.collecting():
                masks.append(stored.load())
        with problems.collecting():
            if len(masks) == 2:
                digests.append((masks[0].sha256, masks[1].sha256))
                pixels = _count(masks[0], masks[1], shard)
                cells.append(np.flatnonzero(pixels))
                counts.append(pixels[cells[-1]])
    if problems:
        return _Done(None, [], list(problems))
    truth, predicted = np.divmod(np.concatenate(cells), len(void))
    image = np.repeat(np.arange(len(cells)), [len(each) for each in cells])
    is_ghost = shard.background[truth] & ~void[predicted]
    outcomes = Outcomes(
        np.where(is_ghost, NONE, truth),
        np.where(void[predicted] & ~true_void[truth], NONE, predicted),
        np.select(
            [is_ghost & shard.labels.not_annotated[predicted], true_void[truth] & ~is_ghost],
            [Ignored.NOT_ANNOTATED, Ignored.VOID],
            Ignored.NO,
        ),
        shard.first_frame + image,
        image if shard.units is None else shard.units[image],
        np.concatenate(counts),
    )
    slices = {name: column.take(image) for name, column in shard.slices.items()}
    return _Done(
        Tally.of(outcomes, len(true_void), whole_units=shard.units is None, slices=slices), digests, []
    )


def _count(truth: Mask, predicted: Mask, shard: _Shard) -> Ints:
    """The pixels of each true and predicted label, as a flat matrix."""
    if not truth.values.size:
        raise InputError(f"{truth.where}: has no mask at all. Add one, or remove the frame.")
    # A frame without any run-length code has no size of its own.
    values = predicted.values if predicted.values.size else np.zeros_like(truth.values, np.uint8)
    if values.shape != truth.values.shape:
        if not shard.resize:
            sizes = [" x ".join(map(str, mask.values.shape[::-1])) for mask in (predicted, truth)]
            raise InputError(
                f"{predicted.where}: is {sizes[0]}, and its truth {sizes[1]}. Give --resize to scale it."
            )
        values = resized(values, truth.values.shape)
    # Masks are mostly long runs of one value, so looking at runs alone saves nearly all the work.
    (true_values, values), lengths = runs(truth.values, values)
    true_decoder, decoder = shard.decoders
    width = len(shard.labels.predicted_void)
    cell = true_decoder.labels(truth, true_values) * width + decoder.labels(predicted, values)
    return np.bincount(cell, lengths).astype(np.int64)
