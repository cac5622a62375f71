"""Label sets and their mappings as tables and JSON."""

from collections.abc import Sequence

from roadlex.labels.labelset import Label, LabelSet
from roadlex.render.blocks import Table
from roadlex.taxonomy.model import Taxonomy


def sets_table(labelsets: Sequence[LabelSet]) -> Table:
    rows = [(s.name, len(s.labels), len(s.as_scored().labels), s.title, s.credit) for s in labelsets]
    return Table(("name", "labels", "scored", "title", "credit"), rows)


def kinds_table(taxonomy: Taxonomy) -> Table:
    rows = [(kind.id, ", ".join(kind.parents), kind.definition) for kind in taxonomy.kinds.values()]
    return Table(("kind", "parents", "definition"), rows)


def labels_table(labelset: LabelSet) -> Table:
    unknown = {entry.name: entry.suggestions for entry in labelset.unknown}
    rows = [
        (label.id, label.name, "unknown", _scoring(label), _perhaps(unknown[label.name]))
        if label.name in unknown
        else (label.id, label.name, _holds(label), _scoring(label), _reason(label))
        for label in labelset.labels
    ]
    return Table(("id", "label", "holds", "scoring", "note"), rows)


def as_json(labelset: LabelSet) -> dict[str, object]:
    return {
        "name": labelset.name,
        "recognised_as": labelset.recognised_as,
        "labels": [label_json(label) for label in labelset.labels],
        "unknown": [vars(entry) for entry in labelset.unknown],
    }


def label_json(label: Label) -> dict[str, object]:
    finer = label.finer and {"kinds": label.finer.kinds, "values": label.finer.values}
    return {**vars(label), "covers": sorted(label.covers), "finer": finer}


def _holds(label: Label) -> str:
    but = f", but not {', '.join(label.excluded)}" if label.excluded else ""
    values = "".join(f", {attribute} {value:g}" for attribute, value in label.values.items())
    return (", ".join(label.kinds) or "nothing") + but + values


def _scoring(label: Label) -> str:
    return f"as {label.scored_as}" if label.scored_as and label.scoring == "scored" else label.scoring


def _reason(label: Label) -> str:
    notes = [
        label.why,
        "(unchecked)" if label.unchecked else None,
        "It says more than this ontology knows." if label.coarsened else None,
    ]
    return " ".join(filter(None, notes))


def _perhaps(kinds: Sequence[str]) -> str:
    return f"Perhaps: {', '.join(kinds)}." if kinds else ""
