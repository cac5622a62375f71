"""Label sets by name, from a user's file, or from bare names."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from numbers import Integral
from pathlib import Path

from roadlex.core.arguments import argument
from roadlex.core.shipped import FINER_RELEASE, LABELSETS, locate, shipped_names
from roadlex.core.yamlfile import YamlFile, parse_yaml
from roadlex.errors import InputError
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.mapping import read_mapping
from roadlex.labels.readers import Listed
from roadlex.labels.release import fitting_taxonomy
from roadlex.taxonomy.load import Ontology
from roadlex.taxonomy.model import Taxonomy

Names = Iterable[str] | Mapping[int, str]
Labels = LabelSet | str | Path | Names
"""A label set, the name of a shipped one, a file, a list of names, or a mapping from id to name."""


def shipped_labelsets() -> list[str]:
    return list(shipped_names(LABELSETS, ".yaml"))


def load_labelset(
    name_or_path: Labels, taxonomy: Ontology | None = None, *, ontology: Ontology | None = None
) -> LabelSet:
    """A shipped label set by its name, or a user's list or mapping file. A `Path` is always the user's.

    Without an ontology it is read against the release that knows all that its labels name.
    """
    return load_together([name_or_path], either_ontology(taxonomy, ontology))[1][0]


def load_together(
    sources: Iterable[Labels], ontology: Ontology | None, default: str | None = None
) -> tuple[Taxonomy, list[LabelSet]]:
    """Against the ontology named, or else that of a loaded set, the default, or the release that fits."""
    # Names may be read twice.
    given = [list(source) if isinstance(source, Iterator) else source for source in sources]
    of_loaded = (source.ontology for source in given if isinstance(source, LabelSet))
    read = cache(lambda taxonomy: [_read(source, n, taxonomy) for n, source in enumerate(given, 1)])
    taxonomy = fitting_taxonomy(ontology or next(of_loaded, None) or default, read)
    return taxonomy, read(taxonomy)


def either_ontology(taxonomy: Ontology | None, ontology: Ontology | None) -> Ontology | None:
    """It may be given by position, or as `ontology`."""
    if taxonomy and ontology:
        raise InputError(f"The ontology is given twice. Leave out {argument('ontology')}.")
    return taxonomy or ontology


def labelset_from_names(names: Names, taxonomy: Taxonomy, name: str = "labels") -> LabelSet:
    """Resolve names to kinds. A list's ids are its positions; a mapping gives each id's name."""
    from roadlex.labels.resolve import labelset_from_list  # as in `_from_file`

    entries = []
    for number, text in names.items() if isinstance(names, Mapping) else enumerate(names):
        where = f"{name}: label {number}"
        if not isinstance(text, str) or not isinstance(number, Integral):
            raise InputError(
                f"{where}: {text!r} with the id {number!r}. Give a list of names, or a mapping from whole "
                "numbers to names."
            )
        entries.append(Listed(Label(str(text), id=int(number)), where))
    return labelset_from_list(name, entries, taxonomy)


def _read(source: Labels, number: int, taxonomy: Taxonomy) -> LabelSet:
    if isinstance(source, LabelSet):
        # Read against a coarser release, it would seem to hold none of the finer one's sub-kinds.
        is_coarser = taxonomy.name == FINER_RELEASE and source.ontology not in (None, FINER_RELEASE)
        if is_coarser or not source.covers <= taxonomy.kinds.keys():
            raise InputError(
                f"{source.name}: was read against another ontology ({source.ontology}). Load it with "
                f"{argument('ontology', taxonomy.name)}."
            )
        return source
    if not isinstance(source, Iterable | Path):
        raise InputError(f"{source!r} is no label set. Give a shipped set's name, a file or a list of names.")
    if not isinstance(source, str | Path):
        return labelset_from_names(source, taxonomy, "labels" if number == 1 else f"labels {number}")
    path = locate(source, LABELSETS, ".yaml", "label set")
    if path.parent == LABELSETS:
        return read_mapping(parse_yaml(path), taxonomy, shipped=True)
    return _from_file(path, taxonomy)


def _from_file(path: Path, taxonomy: Taxonomy) -> LabelSet:
    # Shipped sets need neither the readers nor the resolver, which would slow their runs by up to a sixth.
    from roadlex.labels.readers import structured, tabular
    from roadlex.labels.resolve import labelset_from_list, with_what_names_say

    content = (structured.READERS | tabular.READERS).get(path.suffix.lower(), tabular.read_lines)(path)
    if isinstance(content, YamlFile):
        refined = partial(with_what_names_say, taxonomy=taxonomy)
        return replace(read_mapping(content, taxonomy, refined=refined), path=path)
    return replace(labelset_from_list(path.name, content, taxonomy), path=path)
