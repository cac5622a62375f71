"""True and predicted objects brought onto the same frames and the same scale."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from roadlex.core.arguments import argument
from roadlex.core.names import some
from roadlex.datasets.columns import (
    NONE,
    SEQUENCE_FORMATS,
    Column,
    Flags,
    Floats,
    Frames,
    Ignored,
    Ints,
    Objects,
)
from roadlex.datasets.evaluate.matching import Placed, match
from roadlex.datasets.pairing import display_names, pair_frames, rival_pairing
from roadlex.datasets.readers import Dataset
from roadlex.datasets.readers.coco import refuse_other_layouts
from roadlex.datasets.readers.yolo import photographs
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source, stem
from roadlex.errors import InputError

_CLEARLY_MORE = 1.05
_QUARTER_TURNS = (5, 6, 7, 8)
"""The EXIF orientations that swap width and height, as Ultralytics does when it reads the image."""
_EXCUSES = (Ignored.CROWD, Ignored.NO_SENSOR_POINTS)


@dataclass(frozen=True)
class Aligned:
    """Both sides number the same frames, in the order of their names."""

    truth: Objects
    predicted: Objects
    frames: Frames
    """Named for display."""
    scored: Flags
    """By frame."""
    notes: list[str]


def align(truth: Dataset, predictions: Dataset, settings: Settings) -> Aligned:
    true, guessed = truth.objects, predictions.objects
    _check_geometry(truth, predictions)
    if true.frames is guessed.frames:  # images in memory come in pairs
        paired: Ints = np.arange(len(true.frames))
    else:
        paired = pair_frames(true.frames, guessed.frames, (truth.source, predictions.source))
    _check_cameras(truth, predictions, paired)
    doubts = _doubts_about_ids(truth, predictions, paired)
    extra = np.flatnonzero(paired == NONE)
    own, other = display_names(true.frames), display_names(guessed.frames)
    has_predictions = np.zeros(len(own), bool)
    has_predictions[paired[paired != NONE]] = True
    is_empty_truth = _empty_in_truth(truth, guessed.frames, paired)[extra]
    without = [own[frame] for frame in np.flatnonzero(~has_predictions).tolist()]
    extra_names = [other[frame] for frame in extra[~is_empty_truth].tolist()]
    sources, lists_all = (truth.source, predictions.source), guessed.format == "nuscenes"
    notes = [*doubts, *unshared(sources, len(own), without, extra_names, settings, lists_all=lists_all)]
    scored = np.concatenate([has_predictions | (not settings.common_frames), is_empty_truth])
    names = own + [other[frame] for frame in extra.tolist()]
    paired[extra] = len(own) + np.arange(len(extra))
    order = np.array(sorted(range(len(names)), key=names.__getitem__), int)
    rank = np.argsort(order).astype(np.int32)

    sizes = np.full((len(names), 2), np.nan)
    sizes[paired] = guessed.frames.sizes
    np.copyto(sizes[: len(own)], true.frames.sizes, where=~np.isnan(true.frames.sizes))
    # Only the truth says where the vehicle was, or a model could move what it missed out of range.
    ego = np.full((len(names), 3), np.nan)
    if true.frames.ego is not None:
        ego[: len(own)] = true.frames.ego
        ego[~scored] = 0
    frames = Frames(
        [names[frame] for frame in order.tolist()],
        [""] * len(names),
        sizes.take(order, axis=0),
        {
            name: Column.joined([column, Column.empty(len(extra))]).take(order)
            for name, column in true.frames.attributes.items()
        },
        ego=ego.take(order, axis=0),
    )
    true = replace(true, frames=frames, frame=rank.take(true.frame))
    placed = replace(guessed, frames=frames, frame=rank[paired].take(guessed.frame))
    if predictions.source.prefix != "versus_":  # the first model may be the one that needs it
        _check_image_size(true, placed, settings)
    if not (true.relative or placed.relative):
        _check_sizes(frames.sizes[rank[paired]], guessed.frames, predictions.source)
    for side, source in ((true, truth.source), (placed, predictions.source)):
        refuse_other_layouts(side, frames.sizes, source)
    is_mixed = true.relative != placed.relative and len(true) and len(placed)
    if is_mixed or ("size" in settings.slice and (true.relative or placed.relative)):
        sizes = frame_sizes(frames, truth.source, settings) if truth.files else frames.sizes
        # A frame that only one side has objects in needs no size, since nothing is matched there.
        needed = scored[order]
        if "size" not in settings.slice:
            for side in (true, placed):
                needed = needed & (np.bincount(side.frame, minlength=len(names)) > 0)
        if len(lacking := np.flatnonzero(needed & np.isnan(sizes).any(axis=1))):
            cause = f"{(truth if true.relative else predictions).source.path}: its boxes are fractions of the"
            if not truth.files:
                raise InputError(f"{cause} image. Give all in pixels, or {argument('image_size')}.")
            raise InputError(
                f"{cause} image, and no file states the size of {some((frames.names[f] for f in lacking), 3)}"
                f". Give {argument('image_size')} (width by height), or keep the images in a folder `images` "
                "beside `labels`."
            )
        true, placed = (_in_pixels(side, np.nan_to_num(sizes, nan=1)) for side in (true, placed))
    placed, excuses = _without_excuses(true, placed, predictions.source)
    return Aligned(true, placed, frames, scored[order], [*notes, *excuses])


def _without_excuses(truth: Objects, predicted: Objects, source: Source) -> tuple[Objects, list[str]]:
    """A prediction cannot mark itself as not to be scored, unless it is a copy of such a true object."""
    if not predicted.ignored.any():
        return predicted, []

    def marked(objects: Objects) -> dict[int, tuple[float, ...]]:
        rows = np.flatnonzero(np.isin(objects.ignored, _EXCUSES))
        places = objects.centres if objects.boxes is None else objects.boxes
        assert places is not None
        return {row: (objects.frame[row], *places[row]) for row in rows.tolist()}

    copies, ignored = set(marked(truth).values()), predicted.ignored.copy()
    rows = [row for row, place in marked(predicted).items() if place not in copies]
    ignored[rows] = Ignored.NO
    note = (
        f"{source.path}: {len(rows):,} predictions are marked as crowds, as ignored or as without sensor "
        "points. Only the truth can say that, so they are scored."
    )
    return replace(predicted, ignored=ignored), [note] if rows else []


def _doubts_about_ids(truth: Dataset, predictions: Dataset, paired: Ints) -> list[str]:
    """COCO's reading of the ids holds, unless the boxes contradict it. The better fit is never just taken."""
    true, guessed = truth.objects, predictions.objects
    rival = rival_pairing(true.frames, guessed.frames, paired)
    if rival is None or true.boxes is None or guessed.boxes is None:
        return []
    true_boxes, boxes = (
        _in_pixels(side, np.nan_to_num(sizes, nan=1)).boxes
        for side, sizes in ((true, true.frames.sizes), (guessed, true.frames.sizes[paired]))
    )
    assert true_boxes is not None and boxes is not None

    def overlaps(pairing: Ints) -> int:
        sides = ((true.frame, true_boxes), (pairing[guessed.frame], boxes))
        one, other = (Placed(frame, np.zeros_like(frame), places.T.copy()) for frame, places in sides)
        return int(np.count_nonzero(match(one, other, np.ones((1, 1), bool), Settings.iou) != NONE))

    doubt = (
        f"{predictions.source.path}: its image ids may be the truth's ids, or the numbers in the names of "
        "its images, as Ultralytics writes them."
    )
    remedy = "give each result the `file_name` of its image."
    if overlaps(rival) > _CLEARLY_MORE * overlaps(paired):
        raise InputError(f"{doubt} The boxes fit the names better. To settle it, {remedy}")
    return [f"{doubt} They are read as the truth's ids. If that is wrong, {remedy}"]


def _check_geometry(truth: Dataset, predictions: Dataset) -> None:
    sides = [dataset for dataset in (truth, predictions) if len(dataset.objects)]
    if len({side.objects.boxes is None for side in sides}) > 1:
        flat, spatial = sorted(sides, key=lambda side: side.objects.boxes is None)
        raise InputError(
            f"{flat.source.path} holds boxes in images, and {spatial.source.path} objects in space. Compare "
            "like with like."
        )


def _check_cameras(truth: Dataset, predictions: Dataset, paired: Ints) -> None:
    sides = [side.objects.frames for side in (truth, predictions) if side.objects.format == "openlabel"]
    if len(sides) < 2:
        return
    true, guessed = (side.attributes.get("camera", Column.empty(len(side))).texts() for side in sides)
    pairs = {(true[frame], camera) for frame, camera in zip(paired, guessed, strict=True) if frame != NONE}
    if differing := {name for pair in pairs if all(pair) and pair[0] != pair[1] for name in pair}:
        raise InputError(
            f"Truth and predictions are from different cameras ({some(sorted(differing))}). Choose one with "
            f"{argument('camera')}, or name them alike."
        )


def _check_image_size(truth: Objects, predicted: Objects, settings: Settings) -> None:
    if not settings.image_size or not len(truth) or not len(predicted):
        return
    sizes, named = truth.frames.sizes, argument("image_size")
    if not np.isnan(sizes).any() and (sizes != settings.image_size).any():
        raise InputError(f"{named}: the files state another size for the images. Leave it out.")
    if not (truth.relative or predicted.relative):
        raise InputError(f"{named}: has no effect, since all boxes are in pixels. Leave it out.")


def _empty_in_truth(truth: Dataset, predicted: Frames, paired: Ints) -> Flags:
    """Which predicted frames the truth may leave out because they hold nothing."""
    if (paired == NONE).any() and truth.objects.format in SEQUENCE_FORMATS:
        sequences = {predicted.parts[frame] for frame in np.flatnonzero(paired != NONE).tolist()}
        return np.array([part in sequences for part in predicted.parts], bool)
    if (paired == NONE).any() and truth.objects.format in ("yolo", ""):
        images = photographs(Path(truth.source.path))
        return np.array([stem(name) in images for name in predicted.names], bool)
    return np.zeros(len(paired), bool)


def unshared(
    sources: tuple[Source, Source],
    frames: int,
    without: list[str],
    extra: list[str],
    settings: Settings,
    *,
    lists_all: bool = False,
    word: str = "frame",
) -> list[str]:
    """Notes on the true `frames` that are `without` predictions, and on the `extra` ones of the model.

    `lists_all`: the model's format also lists the frames in which it found nothing.
    """
    truth, path = (source.path for source in sources)
    remedy = f"To score only the {word}s that both have, give {argument('common_frames', True)}."
    if len(without) == frames and (extra or settings.common_frames):
        raise InputError(
            f"{path}: has no {word} in common with {truth}. Its {word}s are called "
            f"{some(extra, 3) or 'nothing'}; the truth's {some(without, 3) or 'nothing'}. Name them alike."
        )
    if settings.common_frames:
        left_out = f"Left out {len(without):,} {word}s of the truth and {len(extra):,} of the predictions."
        if without and not lists_all:
            left_out += " If the model ran on them and found nothing, that hides its misses."
        return [left_out] if without or extra else []
    if extra:
        raise InputError(f"{path}: the truth lacks {len(extra):,} of its {word}s: {some(extra)}. {remedy}")
    if without and lists_all:
        raise InputError(f"{path}: lacks {len(without):,} samples of the truth: {some(without, 3)}. {remedy}")
    note = f"{len(without):,} {word}s have no predictions, so their objects are misses: {some(without, 3)}."
    return [note] if without else []


def _check_sizes(sizes: Floats, predicted: Frames, source: Source) -> None:
    if len(differing := np.flatnonzero((np.abs(sizes - predicted.sizes) > 0).any(axis=1))):
        names = some(predicted.names[frame] for frame in differing.tolist())
        raise InputError(
            f"{source.path}: states another size than the truth for {names}. Scale its boxes to the truth."
        )


def frame_sizes(frames: Frames, truth: Source, settings: Settings) -> Floats:
    sizes = frames.sizes.copy()
    unknown = np.flatnonzero(np.isnan(sizes).any(axis=1))
    if settings.image_size:
        sizes[unknown] = settings.image_size
    elif len(unknown):
        images = photographs(Path(truth.path))
        for frame in unknown.tolist():
            if path := images.get(stem(frames.names[frame])):
                try:
                    with Image.open(path) as image:
                        is_turned = image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
                        sizes[frame] = image.size[::-1] if is_turned else image.size
                except (OSError, Image.DecompressionBombError) as error:
                    remedy = f"Give {argument('image_size')}."
                    raise InputError(f"{path}: cannot be read ({error}). {remedy}") from None
    return sizes


def _in_pixels(objects: Objects, sizes: Floats) -> Objects:
    if not objects.relative or objects.boxes is None:
        return objects
    return replace(objects, boxes=objects.boxes * np.tile(sizes, 2)[objects.frame], relative=False)
