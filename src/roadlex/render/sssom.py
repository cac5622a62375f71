"""Mappings as SSSOM/TSV, the Simple Standard for Sharing Ontological Mappings."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, fields
from urllib.parse import quote

import yaml

from roadlex.render.text import inert

NO_MATCH = "sssom:NoTermFound"
UNSPECIFIED_LICENCE = "https://w3id.org/sssom/license/unspecified"

_PREFIXES = {
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "semapv": "https://w3id.org/semapv/vocab/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "sssom": "https://w3id.org/sssom/",
}


@dataclass(frozen=True)
class Match:
    """One row. `A skos:broadMatch B` says that B is the broader of the two."""

    subject_id: str
    subject_label: str
    predicate_id: str
    object_id: str
    object_label: str
    mapping_justification: str
    comment: str = ""


def curie(prefix: str, name: str) -> str:
    return f"{prefix}:{quote(name, safe='')}"


def sssom_text(
    matches: Iterable[Match],
    prefixes: Mapping[str, str],
    mapping_set_id: str,
    licence: str = UNSPECIFIED_LICENCE,
    **metadata: str | Sequence[str],
) -> str:
    """The file. `metadata` holds further slots of a mapping set, such as `mapping_set_title`."""
    head = {
        "curie_map": dict(sorted({**_PREFIXES, **prefixes}.items())),
        "mapping_set_id": mapping_set_id,
        "license": licence,
        **{slot: _text(v) if isinstance(v, str) else list(map(_text, v)) for slot, v in metadata.items()},
    }
    buffer = io.StringIO()
    dumped = yaml.safe_dump(head, sort_keys=False, allow_unicode=True, width=float("inf"))
    buffer.writelines(f"#{line}\n" for line in dumped.splitlines())
    writer = csv.writer(buffer, delimiter="\t", lineterminator="\n")
    writer.writerow(field.name for field in fields(Match))
    writer.writerows(map(_text, astuple(match)) for match in matches)
    return buffer.getvalue()


def _text(text: str) -> str:
    """On one line, and no formula to a spreadsheet."""
    return str(inert(" ".join(text.split())))
