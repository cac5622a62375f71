"""Scores masks pixel by pixel, a few at a time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from roadlex.core.arguments import argument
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


Pair = tuple[StoredMask, StoredMask]


@dataclass(frozen=True)
class _MaskShard:
    pairs: Sequence[Pair]
    frames: Ints
    units: Ints | None
    slices: Mapping[str, Column]
    decoders: tuple[Decoder, Decoder]
    labels: Correspondence
    background: Flags
    """Which true labels are."""
    resize: bool


@dataclass(frozen=True)
class _Done:
    tally: Tally | None
    digests: dict[tuple[int, str], str]
    """By side, 0 for the truth, and name."""
    problems: list[str]


class MaskScorer:
    """Scores any number of batches of masks that have the labels of these two inputs."""

    def __init__(self, truth: MaskInput, predictions: MaskInput, settings: Settings) -> None:
        self.sides = truth.with_background_as("void"), predictions.with_background_as("void")
        self.settings = settings
        self.labels = correspond(self.sides[0].naming, self.sides[1].naming, settings)

    def score(
        self, pairs: Sequence[Pair], attributes: Mapping[str, Column], workers: Workers | None = None
    ) -> Scored:
        """`attributes` have a value for each pair. Without `workers`, all is done in this thread."""
        settings, (truth, predictions) = self.settings, self.sides
        names = [without_suffix(mask.name) for mask, _ in pairs]
        order = np.array(sorted(range(len(pairs)), key=names.__getitem__))
        frames = np.argsort(order) if any(names) else np.full(len(pairs), NONE)

        def attribute(name: str) -> Column:
            if name in attributes:
                return attributes[name]
            if name not in slicing.FROM_NAME:
                raise slicing.no_such_attribute(name, list(slicing.FROM_NAME))
            return slicing.from_names(name, names)

        slices = {name: slicing.as_slices(name, attribute(name)) for name in settings.slice}
        unit, units, unit_names = "image", None, []
        if settings.group_by or "video" in attributes:
            unit = f"value of {settings.group_by}" if settings.group_by else "video or scene"
            # Those without a value may all be one.
            distinct, units = np.unique(attribute(settings.group_by or "video").texts(), return_inverse=True)
            unit_names = distinct.tolist()
        parts = [order[start : start + PAIRS_PER_SHARD] for start in range(0, len(order), PAIRS_PER_SHARD)]
        shared = (truth.decoder, predictions.decoder), self.labels, truth.background, settings.resize
        shards = (
            _MaskShard(
                [pairs[row] for row in rows.tolist()],
                frames[rows],
                None if units is None else units[rows],
                {name: column.take(rows) for name, column in slices.items()},
                *shared,
            )
            for rows in parts
        )
        problems, digests = Problems(), dict[tuple[int, str], str]()

        def tallies(results: Iterable[_Done]) -> Iterator[Tally]:
            for done in results:
                problems.extend(done.problems)
                digests.update(done.digests)
                if done.tally:
                    yield done.tally
            problems.refuse()

        if workers:
            results = workers.stream(_tally, shards, len(parts), "comparing masks", apart=True)
        else:
            results = map(_tally, shards)
        tally = Tally.gathered(tallies(results))
        true, predicted = (
            _as_read(masks, sorted((name, sha) for (of, name), sha in digests.items() if of == side))
            for side, masks in enumerate(self.sides)
        )
        return Scored(
            true,
            predicted,
            self.labels,
            tally,
            sorted(names),
            "pixels",
            "pixel by pixel",
            unit,
            units=unit_names,
        )


def _as_read(masks: MaskInput, digests: list[tuple[str, str]]) -> Read:
    if not masks.masks:  # they are given in memory
        return Read(masks.naming, 0, "")
    digest = InputHash(masks.listing)
    digest.add(digests)
    return Read(masks.naming, len(digests) if masks.listing.names else 1, masks.sha256 or str(digest))


def score_masks(truth: MaskInput, predictions: MaskInput, settings: Settings, workers: Workers) -> Scored:
    settings.only("masks", "min_score", "common_frames", "resize", "unknown_as_void", "slice", "group_by")
    scorer = MaskScorer(truth, predictions, settings)
    predictions, point = _above_min_score(predictions, settings)
    pairs, notes = _pairs(truth, predictions, settings)
    if weak := np.count_nonzero(point.too_weak):
        path = predictions.source.path
        notes.append(f"{path}: left out {weak:,} masks that score below {argument('min_score')}.")
    doubts = [*point.doubts, *unanswered(len(truth.masks) - len(pairs), "true masks")]
    return replace(scorer.score(pairs, {}, workers), notes=notes, doubts=doubts)


def _above_min_score(predictions: MaskInput, settings: Settings) -> tuple[MaskInput, OperatingPoint]:
    coded = [mask for mask in predictions.masks if isinstance(mask, CodedMask)]
    if not coded and settings.min_score is not None:
        raise InputError(f"{argument('min_score')}: has no effect on PNG masks. Leave it out.")
    scores = np.array([score for mask in coded for score in mask.scores])
    point = operating_point(scores, len(scores), settings.min_score, predictions.source.path)
    weak = iter(point.too_weak.tolist())
    masks = [mask.without([next(weak) for _ in mask.codes]) for mask in coded]
    return replace(predictions, masks=masks or predictions.masks), point


def _pairs(truth: MaskInput, predictions: MaskInput, settings: Settings) -> tuple[list[Pair], list[str]]:
    true_names, names = ([mask.name for mask in side.masks] for side in (truth, predictions))
    paired = pair_masks(true_names, names, (truth.source, predictions.source)).tolist()
    partner = {true: mask for true, mask in zip(paired, predictions.masks, strict=True) if true != NONE}
    if not partner:
        raise InputError(
            f"{predictions.source.path}: has no mask in common with {truth.source.path}. Its masks are "
            f"called {some(names, 3)}; the truth's {some(true_names, 3)}. Name them alike, up to an ending "
            f"that all share, or choose among the files with {argument('files')} and "
            f"{argument('pred_files')}."
        )
    alone = [name for index, name in enumerate(true_names) if index not in partner]
    extra = [name for name, true in zip(names, paired, strict=True) if true == NONE]
    lacks = [
        f"{side.source.path}: has no mask for {len(missing):,} of {other}: {some(missing)}. To score only "
        f"the frames that both have, give {argument('common_frames', True)}."
        for side, other, missing in (
            (predictions, "the truth's", alone),
            (truth, "the predictions", extra),
        )
        if missing
    ]
    if lacks and not settings.common_frames:
        raise InputError(*lacks)
    left_out = f"Left out {len(alone):,} masks of the truth and {len(extra):,} of the predictions."
    return [(truth.masks[true], partner[true]) for true in sorted(partner)], [left_out] if lacks else []


def _tally(shard: _MaskShard) -> _Done:
    true_void, void = shard.labels.true_void, shard.labels.predicted_void
    problems, digests, cells, counts = Problems(), {}, [], []
    for pair in shard.pairs:
        masks: list[Mask] = []
        for side, stored in enumerate(pair):
            with problems.collecting():
                masks.append(stored.load())
                digests[side, stored.name] = masks[-1].sha256
        with problems.collecting():
            if len(masks) == 2:
                pixels = _count(masks[0], masks[1], shard)
                cells.append(np.flatnonzero(pixels))
                counts.append(pixels[cells[-1]])
    if problems:
        return _Done(None, {}, list(problems))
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
        shard.frames[image],
        image if shard.units is None else shard.units[image],
        np.concatenate(counts),
    )
    slices = {name: column.take(image) for name, column in shard.slices.items()}
    return _Done(
        Tally.of(outcomes, len(true_void), whole_units=shard.units is None, slices=slices), digests, []
    )


def _count(truth: Mask, predicted: Mask, shard: _MaskShard) -> Ints:
    """The pixels of each true and predicted label, as a flat matrix."""
    if not truth.values.size:
        raise InputError(f"{truth.where}: has no mask at all. Add one, or remove the frame.")
    # A frame without any run-length code has no size of its own.
    values = predicted.values if predicted.values.size else np.zeros_like(truth.values, np.uint8)
    if values.shape != truth.values.shape:
        if not shard.resize:
            sizes = [" x ".join(map(str, mask.values.shape[::-1])) for mask in (predicted, truth)]
            raise InputError(
                f"{predicted.where}: is {sizes[0]}, and its truth {sizes[1]}. Give "
                f"{argument('resize', True)} to scale it."
            )
        values = resized(values, truth.values.shape)
    # Masks are mostly long runs of one value, so looking at runs alone saves nearly all the work.
    (true_values, values), lengths = runs(truth.values, values)
    true_decoder, decoder = shard.decoders
    width = len(shard.labels.predicted_void)
    cell = true_decoder.labels(truth, true_values) * width + decoder.labels(predicted, values)
    return np.bincount(cell, lengths).astype(np.int64)
