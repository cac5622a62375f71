"""Writes a suite into a folder, without touching what an earlier run did not write."""

from collections.abc import Iterable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Literal
from xml.sax.saxutils import quoteattr

import msgspec

from roadlex.core.arguments import argument
from roadlex.core.files import read_bytes, write_files
from roadlex.errors import InputError
from roadlex.owl.graph import (
    BASE_IRI,
    DCTERMS,
    OWL,
    RDF,
    RDFS,
    RELEASE_GROUPS,
    SKOS,
    Graph,
    Namespace,
    english,
    iri,
    literal,
    minted,
)
from roadlex.owl.read import CATALOG, MAX_MEGABYTES
from roadlex.owl.write import Writer
from roadlex.scenarios.suite.result import Suite

MANIFEST = "suite.json"
TEST = Namespace(f"{BASE_IRI}testing#")

_ANNOTATIONS = {
    "object": "The object that the case is about.",
    "purpose": "Why the suite holds the case: coverage, confusion, depiction or disguise.",
    "category": "The legal or safety category that the object stands for.",
    "tests": "A requirement that the case is for.",
    "expects": "A requirement that holds toward the object.",
    "mustNotExpect": "A requirement of what the object looks like, which does not hold toward it.",
    "looksLike": "A kind that the object may be taken for.",
    "provision": "The citation of a provision behind a tested requirement.",
    "swappedWith": "The case with the same scene and the other object.",
    "template": "The situation template.",
    "scenario": "The OpenSCENARIO file, from the suite's folder.",
    "noTemplate": "Why no template fits.",
}
_MOST_SHOWN = 10
_FILE_ENDINGS = (".json", ".csv", ".html", ".txt", ".owl", ".ttl", ".xosc", ".zip")


class _Manifest(msgspec.Struct):
    format: Literal[1]
    files: dict[str, str]


def write_suite(suite: Suite, folder: str | Path, *, openscenario: bool = True) -> list[Path]:
    """Files of an earlier suite in the folder are replaced or removed. An edited one stops the run."""
    folder, taxonomy = Path(folder), suite.taxonomy
    if folder.suffix.lower() in _FILE_ENDINGS and not folder.is_dir():
        remedy = f"Name one, or get the report with {argument('as_json()')}."
        raise InputError(f"{folder}: a suite is a folder. {remedy}")
    release = f"release{taxonomy.path.suffix}"
    texts = {
        "cases.ttl": cases_turtle(suite, openscenario),
        CATALOG: '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<catalog prefer="public" xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">\n'
        f"  <uri name={quoteattr(taxonomy.iri)} uri={quoteattr(release)}/>\n</catalog>\n",
    }
    if openscenario:
        if find_spec("scenariogeneration") is None:
            remedy = f"pip install 'roadlex[scenarios]', or pass {argument('openscenario', False)}"
            raise InputError(f"OpenSCENARIO needs an extra: {remedy}.")
        from roadlex.scenarios.suite.openscenario import simulation_files  # needs the extra

        texts |= simulation_files(suite)
    contents = {name: text.encode() for name, text in texts.items()}
    contents[release] = read_bytes(taxonomy.path, MAX_MEGABYTES)
    digests = {name: sha256(data).hexdigest() for name, data in sorted(contents.items())}
    try:
        stale = _stale_files(folder, digests)
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}. Choose another folder.") from error
    manifest = suite.as_json(openscenario) | {"files": digests}
    contents[MANIFEST] = msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n"
    write_files({folder / name: data for name, data in contents.items()}, remove=stale)
    return [folder / name for name in contents]


def _stale_files(folder: Path, digests: dict[str, str]) -> list[Path]:
    """What the last run wrote and this one does not. Refuses to touch a file that is the user's work."""
    remedy = "Move it away, or choose another folder."
    earlier: dict[str, str] = {}
    if (manifest := folder / MANIFEST).exists():
        try:
            earlier = msgspec.json.decode(read_bytes(manifest, MAX_MEGABYTES), type=_Manifest).files
        except msgspec.DecodeError:
            raise InputError(
                f"{manifest}: is not the manifest of a suite, and would be replaced. {remedy}"
            ) from None
    inside = folder.resolve()
    present = {
        name: sha256(read_bytes(folder / name, MAX_MEGABYTES)).hexdigest()
        for name in sorted(digests.keys() | earlier.keys())
        if (folder / name).is_file() and (name in digests or (folder / name).resolve().is_relative_to(inside))
    }
    edited = [
        f"{folder / name}: is not as roadlex wrote it, and would be "
        f"{'replaced' if name in digests else 'left as a stale case'}. {remedy}"
        for name, digest in present.items()
        if digest not in (digests.get(name), earlier.get(name))
    ]
    if edited:
        raise InputError(*edited[:_MOST_SHOWN])
    return [folder / name for name in present if name not in digests]


def cases_turtle(suite: Suite, with_files: bool) -> str:
    taxonomy = suite.taxonomy
    name = f"{taxonomy.iri}/tests/seed-{suite.seed}"
    graph = Graph("the suite")
    title = english(f"Test cases for {taxonomy.name}")
    graph.describe(iri(name), {RDF.type: OWL.Ontology, OWL.imports: iri(taxonomy.iri), DCTERMS.title: title})
    graph.describe(TEST.Case, {RDF.type: OWL.Class, RDFS.label: english("test case")})
    for term, definition in _ANNOTATIONS.items():
        graph.describe(TEST[term], {RDF.type: OWL.AnnotationProperty, SKOS.definition: english(definition)})

    def requirements(names: Iterable[str]) -> list[str]:
        return [iri(taxonomy.requirements[name].iri) for name in names]

    swaps: dict[str, str] = {}
    for case in suite.cases:
        kind, staging = taxonomy.kinds[case.kind], suite.repertoire.stagings.get(case.staging or "")
        term, thing = (minted(f"{name}/", group, case.id) for group in ("case", "object"))
        graph.add(thing, RDF.type, OWL.NamedIndividual, iri(kind.iri))
        graph.add(thing, RDFS.label, literal(f"object of {case.id}"))
        duties = taxonomy.duties([case.kind], case.tests)
        graph.describe(
            term,
            {
                RDF.type: [OWL.NamedIndividual, TEST.Case],
                RDFS.label: literal(case.id),
                DCTERMS.description: english(staging.text) if staging else None,
                TEST.object: thing,
                TEST.purpose: literal(case.purpose),
                TEST.category: iri(taxonomy.categories[case.category].iri),
                TEST.tests: requirements(case.tests),
                TEST.expects: requirements(kind.requirements),
                TEST.mustNotExpect: requirements(case.not_expected),
                TEST.looksLike: [iri(taxonomy.kinds[other].iri) for other in case.looks_like],
                TEST.provision: {literal(p.citation) for duty in duties for p in duty.provisions},
                TEST.template: case.template and literal(case.template),
                TEST.scenario: literal(case.file) if case.file and with_files else None,
                TEST.noTemplate: case.unfit and english(case.unfit),
            },
        )
        if case.swap and (twin := swaps.setdefault(case.swap, term)) != term:
            graph.add(term, TEST.swappedWith, twin)
            graph.add(twin, TEST.swappedWith, term)
    prefixes = {"test": TEST.address, "case": f"{name}/case/", "object": f"{name}/object/"}
    prefixes |= {group: f"{taxonomy.iri}/{group}/" for group in RELEASE_GROUPS}
    return Writer(graph, prefixes).turtle()
