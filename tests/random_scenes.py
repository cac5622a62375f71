"""Random scenes in all that the embedded reasoner reads, and HermiT's verdict on many at once."""

from random import Random

from roadlex.errors import InputError
from roadlex.owl.graph import OWL, RDF, RDFS, Graph
from roadlex.owl.reason import realise
from roadlex.scenarios.duties.scene import SceneGraph


def just(graph, individual):
    return graph.blank(
        {RDF.type: OWL.Class, OWL.oneOf: graph.blank({RDF.first: individual, RDF.rest: RDF.nil})}
    )


def only(individual):
    return f"{individual[:-1]}:only>"


class RandomScene:
    """It shares no name with a scene of another seed."""

    def __init__(self, seed):
        self.seed, self.dice, self.axioms = seed, Random(seed), Graph(f"seed {seed}")
        self.classes, self.roles, self.individuals = (
            [self.axioms.describe(f"<urn:{seed}:{letter}{n}>", {RDF.type: sort}) for n in range(count)]
            for letter, sort, count in (
                ("C", OWL.Class, 6),
                ("r", OWL.ObjectProperty, 2),
                ("i", OWL.NamedIndividual, 4),
            )
        )
        for _ in range(self.dice.randint(5, 10)):
            self.axioms.add(*self.axiom())
        pick = self.dice.choice
        self.facts = [(pick(self.individuals), RDF.type, self.expression(1)) for _ in range(4)]
        self.facts += [(pick(self.individuals), pick(self.roles), pick(self.individuals)) for _ in range(3)]

    def expression(self, depth):
        graph, form = self.axioms, self.dice.choice(["name", "or", "or", "some", "some", "and"])
        if not depth or form == "name":
            return self.dice.choice(self.classes)
        if form == "some":
            role = self.dice.choice(self.roles)
            role = graph.blank({OWL.inverseOf: role}) if self.dice.random() < 0.3 else role
            return graph.some(role, self.expression(depth - 1))
        node = graph.intersection([self.dice.choice(self.classes), self.expression(depth - 1)])
        if form == "or":
            graph.subjects[node][OWL.unionOf] = graph.subjects[node].pop(OWL.intersectionOf)
        return node

    def axiom(self):
        dice = self.dice
        (one, other), (role, second) = dice.sample(self.classes, 2), dice.sample(self.roles, 2)
        return dice.choice(
            [
                *[lambda: (one, RDFS.subClassOf, self.expression(dice.randint(1, 2)))] * 3,
                *[lambda: (self.expression(dice.randint(1, 2)), RDFS.subClassOf, one)] * 3,
                *[lambda: (self.axioms.some(role, other), RDFS.subClassOf, one)] * 3,
                lambda: (one, OWL.equivalentClass, self.expression(1)),
                lambda: (one, OWL.disjointWith, other),
                lambda: (role, dice.choice([RDFS.domain, RDFS.range]), self.expression(dice.randint(0, 1))),
                lambda: (role, dice.choice([RDFS.subPropertyOf, OWL.inverseOf]), second),
            ]
        )()

    def scene(self):
        graph = Graph(self.axioms.source)
        graph.merge(self.axioms)
        for fact in self.facts:
            graph.add(*fact)
        return SceneGraph(graph, [graph], self.individuals, None)

    def as_class(self, graph):
        """A class that is unsatisfiable just if the scene is inconsistent, which leaves the others usable."""
        link = graph.describe("<urn:link>", {RDF.type: OWL.ObjectProperty})
        facts = [
            graph.some(
                link,
                graph.intersection([just(graph, s), o if p == RDF.type else graph.some(p, just(graph, o))]),
            )
            for s, p, o in self.facts
        ]
        graph.merge(self.axioms)
        return graph.describe(f"<urn:{self.seed}:scene>", {RDF.type: OWL.Class, RDFS.subClassOf: facts})


def compare_with_hermit(seeds, infer):
    """The seeds on which the two differ, and those that `infer` found inconsistent."""
    graph, ours, inconsistent = Graph(), [], {}
    for made in map(RandomScene, seeds):
        try:
            ours.append((made, infer(scene := made.scene())))
            graph.merge(scene.graph)
        except InputError as error:
            if "inconsistent" not in str(error):
                raise
            inconsistent[made.seed] = made.as_class(graph)
    # HermiT's search for instances misses some (seeds 141 and 687), so each is classified as a class of one.
    for term in (term for made, _ in ours for term in made.individuals):
        graph.describe(only(term), {RDF.type: OWL.Class, RDFS.subClassOf: just(graph, term)})
    theirs = realise(graph)  # raises if one that we passed is inconsistent
    differing = [seed for seed, term in inconsistent.items() if term not in theirs.unsatisfiable]
    for made, types in ours:
        named = set(made.classes)
        if any(types[term] & named != theirs.classes.above(only(term)) & named for term in made.individuals):
            differing.append(made.seed)
    return differing, list(inconsistent)
