"""Small ontologies for tests, and rdflib as the independent editor that changes and saves them."""

import random

import rdflib
import yaml
from rdflib import OWL, RDF, RDFS
from rdflib.collection import Collection

from roadlex.core.shipped import RULEBOOKS, shipped_names
from roadlex.owl.build import build

RELEASES = list(shipped_names(RULEBOOKS, ""))
RL = rdflib.Namespace("https://w3id.org/roadlex/vocabulary#")
TOY = rdflib.Namespace("https://w3id.org/roadlex/toy/")
MINE = rdflib.Namespace("https://example.org/mine#")


def kind(*parents, severity="none", **more):
    return {"parents": list(parents), "severity": severity, "safety": "Because.", **more}


def rule(requires, *toward, **more):
    return {"cite": "§ 1", "text": "A rule.", "requires": requires, "toward": list(toward), **more}


def write_rulebook(folder, kinds, rules, requirements=None, header=None, **sections):
    """Fills in the names, and defines each requirement that a rule uses."""
    used = {entry["requires"]: {} for entry in rules.values() if entry.get("requires")}
    header = {"name": "toy", "title": "Toy", "version": "1", "currency": "EUR", "standalone": True} | (
        header or {}
    )
    book = {
        "format": 1,
        "rulebook": header,
        "kinds": {key: {"name": key, "definition": f"A {key}.", **entry} for key, entry in kinds.items()},
        "requirements": {key: {"text": key, **entry} for key, entry in (used | (requirements or {})).items()},
        "rules": rules,
        **sections,
    }
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{header['name']}.yaml"
    path.write_text(yaml.safe_dump(book, sort_keys=False, allow_unicode=True), "utf-8")
    return path


def build_rulebook(folder, kinds, rules, parent_rule="paper", **sections):
    result = build(write_rulebook(folder, kinds, rules, **sections), output=folder, parent_rule=parent_rule)
    assert result.violations == []
    return result.files[0]


def build_toy(folder):
    """Vehicles with a tram that is excepted, people, obstacles of three sorts, a place and the sky."""
    kinds = {
        "vehicle": kind(severity="injury"),
        "car": kind("vehicle", severity="injury"),
        "bus": kind("vehicle", severity="injury"),
        "tram": kind("vehicle", severity="injury"),
        "walker": kind(severity="vulnerable_road_user", erratic=True),
        "wall": kind(severity="injury"),
        "dog": kind(severity="property_damage", erratic=True),
        "bin": kind(severity="property_damage"),
        "motorway": kind(),
        "sky": kind(),
    }
    rules = {
        "distance": rule("distance", "vehicle", penalties=["1"]),
        "left": rule("pass_left", "vehicle", penalties=["2"], **{"except": ["tram"]}),
        "right": rule("pass_right", "tram", cite="§ 5 Abs. 7"),
        "depart": rule("let_depart", "bus"),
        "cross": rule("let_cross", "walker", mentions=["motorway"], penalties=["2"]),
        "fast": rule("drive_fast", "motorway"),
    }
    return build_rulebook(
        folder,
        kinds,
        rules,
        requirements={"pass_left": {"conflicts": "pass_right"}, "drive_fast": {"harmful": "Too fast."}},
        penalties={
            "1": {"offence": "Too close.", "fine": 25},
            "2": {"offence": "Bad.", "fine": 80, "points": 1},
        },
        terms={key: {key.title(): []} for key in kinds if key != "sky"},
    )


class Editor:
    def __init__(self, path):
        self.graph = rdflib.Graph().parse(path)

    def some(self, filler, predicate=RL.imposes, quantifier=OWL.someValuesFrom):
        node = rdflib.BNode()
        self.add(
            (node, RDF.type, OWL.Restriction), (node, OWL.onProperty, predicate), (node, quantifier, filler)
        )
        return node

    def all_of(self, *operands):
        node, cell = rdflib.BNode(), rdflib.BNode()
        Collection(self.graph, cell, list(operands))
        self.add((node, RDF.type, OWL.Class), (node, OWL.intersectionOf, cell))
        return node

    def define(self, name, *requirements):
        duties = [self.some(TOY[f"requirement/{requirement}"]) for requirement in requirements]
        return self.add(
            (MINE[name], RDF.type, OWL.Class), (MINE[name], OWL.equivalentClass, self.all_of(*duties))
        )

    def subclass(self, below, *above):
        return self.add((below, RDF.type, OWL.Class), *((below, RDFS.subClassOf, term) for term in above))

    def add(self, *triples):
        for triple in triples:
            self.graph.add(triple)
        return self

    def save(self, path, seed=0):
        """In another order and with other blank node names, as editors do."""
        triples = sorted(self.graph)
        random.Random(seed).shuffle(triples)
        shuffled = rdflib.Graph()
        for triple in triples:
            shuffled.add(triple)
        shuffled.serialize(path, format="nt" if path.suffix == ".ttl" else "xml", encoding="utf-8")
        return path
