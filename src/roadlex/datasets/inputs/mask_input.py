"""An input of masks: the masks that it holds, and the labels of their values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from roadlex.core.files import read_bytes
from roadlex.core.jsonfile import JsonFile
from roadlex.datasets.columns import NONE, Flags
from roadlex.datasets.inputs.masks import CUSTOMARY_VOID, Decoder, MaskFile, StoredMask
from roadlex.datasets.inputs.read import MAX_JSON_MEGABYTES
from roadlex.datasets.naming import Namer, Naming, WrittenLabels, as_written, id_space, numbers
from roadlex.datasets.readers.rle import UNLABELLED, read_coded_masks
from roadlex.datasets.sources import Listing, Source, sha256
from roadlex.errors import InputError
from roadlex.labels.labelset import Label, LabelSet, Scoring
from roadlex.labels.words import key_of, words_of

_UNKNOWN = Label("(unknown value)", scoring="void")
_UNLABELLED = Label("(unlabelled)", scoring="void")
_BACKGROUND = Label("(background)", scoring="void")
_BACKGROUND_WORDS = frozenset(("background", "bg", "hintergrund", "none", "empty", "nothing"))


@dataclass(frozen=True)
class MaskInput:
    source: Source
    listing: Listing
    masks: Sequence[StoredMask]
    naming: Naming
    decoder: Decoder
    """Gives positions in `naming.labelset.labels`."""
    sha256: str | None = None
    """Known at once only where one file holds all masks."""

    @property
    def background(self) -> Flags:
        return np.array([is_background(label) for label in self.naming.labelset.labels], bool)

    def with_background_as(self, scoring: Scoring) -> "MaskInput":
        """To a profile the background is a class. To the scores it is the lack of an object."""
        labelset = self.naming.labelset
        labels = tuple(replace(x, scoring=scoring) if is_background(x) else x for x in labelset.labels)
        return replace(self, naming=replace(self.naming, labelset=replace(labelset, labels=labels)))


def is_background(label: Label) -> bool:
    """Background was looked at and holds no object. Other void was not annotated, and may hold anything."""
    names = (label.name, *label.aliases)
    words = map(words_of, names) if label.scoring == "void" else [map(key_of, names)]
    return not label.kinds and not all(map(_BACKGROUND_WORDS.isdisjoint, words))


def open_masks(
    source: Source,
    listing: Listing,
    namer: Namer,
    truth: Naming | None = None,
    *,
    unknown_as_void: bool = False,
) -> MaskInput:
    """Only the first mask is decoded here, to see whether the folder holds indices or colours."""
    if listing.suffix != ".png":
        return _coded(source, listing, namer, truth)
    base = namer.load(source.labels) if source.labels else truth.base if truth else None
    if base is None:
        raise InputError(
            f"{source.path}: masks hold numbers or colours, and nothing says what they stand for. Name a "
            f"label set or a file of labels with {source.option('labels')}."
        )
    masks = [MaskFile(path, name) for path, name in listing.files()]
    by_colour = {int.from_bytes(bytes(colour), "little"): label for colour, label in base.by_colour().items()}
    by_index: dict[int, Label] = {}
    ids = source.ids
    if not ids and by_colour and (not base.id_spaces or masks[0].load().is_colour):
        ids = "colour"
    if ids != "colour":
        first = int(ids == "from_1")
        space = id_space(base, replace(source, ids=None), from_zero=True) if first else id_space(base, source)
        ids = ids or space
        by_index = {first + number: label for number, label in numbers(base, space).items() if number >= 0}
        by_index.setdefault(CUSTOMARY_VOID, Label(f"({CUSTOMARY_VOID})", scoring="void"))
    written, notes = by_index or by_colour, [*listing.notes]
    # Unless the user vouches for the numbering, a 0 without a label may show that it is off by one.
    if written and 0 not in written and (source.ids or unknown_as_void):
        written[0] = _BACKGROUND
        notes.append(
            f"{source.path}: {base.name} has no label for {'0' if by_index else 'black'}, so that is "
            "background. If it marks what was not annotated, list it as `unlabeled`."
        )
    labelset = as_written(base, [*written.values(), *([_UNKNOWN] if unknown_as_void else [])])
    position = {
        name: index for index, label in enumerate(labelset.labels) for name in (*label.members, label.name)
    }
    decoder = Decoder(
        base.name,
        {number: position[label.name] for number, label in by_index.items()},
        {colour: position[label.name] for colour, label in by_colour.items() if label.name in position},
        source.ids,
        source.option("ids"),
        position.get(_UNKNOWN.name, NONE),
    )
    numbered = WrittenLabels(source, "masks", (), numbered=True)
    naming = Naming(numbered, namer.taxonomy, labelset, [], base, ids, tuple(notes))
    return MaskInput(source, listing, masks, naming, decoder)


def _coded(source: Source, listing: Listing, namer: Namer, truth: Naming | None) -> MaskInput:
    file = JsonFile(listing.root, b"" if listing.names else read_bytes(listing.root, MAX_JSON_MEGABYTES))
    if b'"rle"' not in file.content:
        raise InputError(f"{source.path}: holds no masks, and the other input does. Compare like with like.")
    masks, names, notes = read_coded_masks(file)
    naming = namer.name(WrittenLabels(source, "scalabel-masks", names), truth)
    labels = [label for label in naming.labelset.labels if label not in (_UNLABELLED, _BACKGROUND)]
    position = {label.name: index for index, label in enumerate(labels)}
    by_index = {
        value: position[naming.labelset[name].name] for value, name in enumerate(names, UNLABELLED + 1)
    }
    # Only a named set can say that its makers leave pixels without annotation.
    leaves_gaps = (source.labels or truth) and _leaves_gaps(naming.labelset)
    labelset = replace(naming.labelset, labels=(*labels, _UNLABELLED if leaves_gaps else _BACKGROUND))
    naming = replace(naming, labelset=labelset, notes=(*naming.notes, *notes))
    decoder = Decoder(naming.labelset.name, by_index | {UNLABELLED: len(labels)})
    return MaskInput(source, listing, masks, naming, decoder, sha256(file.content))


def _leaves_gaps(labelset: LabelSet) -> bool:
    """Its makers leave some pixels without annotation, and have no background."""
    labels = labelset.labels
    return any(label.scoring == "void" for label in labels) and not any(map(is_background, labels))
