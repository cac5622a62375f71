"""The files that join a release to other ontologies and to ASAM's enumerations."""

from pathlib import Path
from urllib.parse import quote

from roadlex.core.files import write_files
from roadlex.core.shipped import DEFAULT_RELEASE, ONTOLOGY
from roadlex.owl.graph import BASE_IRI, DCTERMS, OWL, RDF, RDFS, RL, SHARED_KIND, Graph, english, iri, minted
from roadlex.owl.write import Writer
from roadlex.taxonomy.load import Ontology, load_taxonomy
from roadlex.taxonomy.model import Taxonomy

BRIDGES = ONTOLOGY / "bridges"
BRIDGED = {
    "auto": "http://purl.org/auto/",
    "openlabel": "https://openlabel.asam.net/V1-0-0/ontologies/",
}
"""Each shipped bridge, with what the IRIs of the other ontology start with."""
ASAM_SETS = ("osi_3_8", "openscenario_1_3", "openscenario_1_4", "opendrive_1_9")


def bridge_iri(name: str) -> str:
    return minted(BASE_IRI, "bridges", name)


def bridge_path(name: str) -> Path:
    return BRIDGES / f"{name}.ttl"


def is_in_force_file(ontology: str) -> bool:
    return ontology.startswith(f"{BASE_IRI}bridges/", 1) and ontology.endswith("-in-force>")


def in_force(taxonomy: Taxonomy) -> Graph:
    """Says that one release's law holds: whatever is of a shared kind is of the release's own kind.

    Bridges lead to the shared kinds, which have no duties, so that one bridge serves every release.
    """
    graph = Graph(taxonomy.name)
    name = bridge_iri(f"{taxonomy.name}-in-force")
    about = f"Puts every object of a shared kind under {taxonomy.name}. Written by `roadlex bridges`."
    graph.describe(name, {RDF.type: OWL.Ontology, DCTERMS.description: english(about)})
    graph.add(DCTERMS.description, RDF.type, OWL.AnnotationProperty)
    for kind in taxonomy.kinds.values():
        if kind.shared_iri:
            graph.describe(iri(kind.shared_iri), {RDF.type: OWL.Class, RDFS.subClassOf: iri(kind.iri)})
            graph.add(iri(kind.iri), RDF.type, OWL.Class)
    return graph


def write_bridges(folder: str | Path, ontology: Ontology = DEFAULT_RELEASE) -> list[Path]:
    """The two bridges, the release's in-force file, and the SSSOM tables, which serve every release.

    A bridge that is already in the folder stays as it is, since users extend their copies.
    """
    taxonomy, folder = load_taxonomy(ontology), Path(folder)
    shipped = map(bridge_path, BRIDGED)
    texts = {path.name: path.read_text("utf-8") for path in shipped if not (folder / path.name).exists()}
    law = Writer(in_force(taxonomy), {"kind": f"{taxonomy.iri}/kind/"})
    texts[f"{quote(taxonomy.name, safe='')}-in-force.ttl"] = law.turtle()
    shared = load_taxonomy()
    texts |= {f"{name}.sssom.tsv": asam_table(name, shared) for name in ASAM_SETS}
    files = {folder / name: text for name, text in texts.items()}
    write_files(files)
    return list(files)


def asam_table(name: str, taxonomy: Taxonomy) -> str:
    """No match is exact: a value says what a simulator draws, and a kind what the law sees."""
    # These are slow to load, and `duties` needs only the bridges.
    from roadlex.labels.load import load_labelset
    from roadlex.render.sssom import NO_MATCH, Match, curie, sssom_text

    labelset, matches = load_labelset(name, taxonomy), []
    for label in labelset.labels:
        kinds = () if label.scoring == "void" else label.kinds  # a catch-all's kinds only price a miss
        whole, cut = ("narrowMatch", "relatedMatch") if len(kinds) > 1 else ("closeMatch", "broadMatch")
        reduced = taxonomy.kind_hierarchy.above(*label.excluded)
        targets = [
            (f"skos:{cut if kind in reduced else whole}", curie("shared", kind), taxonomy.kinds[kind].name)
            for kind in kinds
        ]
        comment = " ".join(filter(None, [label.why, "Deprecated." if label.scoring == "dropped" else None]))
        matches += [
            Match(curie(name, value), value, *target, "semapv:UnspecifiedMatching", comment)
            for value in (label.name, *label.aliases)
            for target in targets or [(f"skos:{whole}", NO_MATCH, "")]
        ]
    return sssom_text(
        matches,
        # ASAM gives its values no IRIs.
        prefixes={name: f"{BASE_IRI}labelset/{name}/", "shared": SHARED_KIND.address, "rl": RL.address},
        mapping_set_id=f"{BASE_IRI}bridges/{name}.sssom.tsv",
        object_source="rl:SharedKind",
        mapping_set_title=f"{labelset.title}, mapped to the shared kinds of roadlex",
        mapping_set_description=f"Model-labelled. The names are those of {labelset.credit}",
    )
