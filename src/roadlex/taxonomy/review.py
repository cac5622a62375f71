"""The categories that the problems of a trace bear on."""

from tempfile import TemporaryDirectory

from roadlex.core.shipped import ONTOLOGY, RULEBOOKS
from roadlex.errors import InputError
from roadlex.law.corpus import Problem
from roadlex.law.trace import Trace
from roadlex.rulebook.format import Rulebook
from roadlex.taxonomy.load import load_taxonomy
from roadlex.taxonomy.model import Taxonomy


def categories_to_review(trace: Trace, taxonomy: Taxonomy | None = None) -> list[tuple[str, ...]]:
    """Per problem, the legal categories that its rules reach, general ones first, then those they mention.

    They are looked up in the rulebook's own ontology unless another is given.
    """
    if not any(problem.rules or problem.kinds for problem in trace.problems):
        return [() for _ in trace.problems]
    taxonomy = taxonomy or _own_taxonomy(trace.rulebook)
    return [_categories(problem, trace.rulebook, taxonomy) for problem in trace.problems]


def _own_taxonomy(book: Rulebook) -> Taxonomy:
    if book.path.parent == RULEBOOKS and (ONTOLOGY / f"{book.header.name}.owl").exists():
        return load_taxonomy(book.header.name)
    from roadlex.owl.build import build  # slow to load, and a shipped rulebook is built already

    with TemporaryDirectory() as folder:
        built = build(book.path, output=folder)
        if built.violations:
            raise InputError(*(violation.message for violation in built.violations))
        return load_taxonomy(built.files[-1])


def _categories(problem: Problem, book: Rulebook, taxonomy: Taxonomy) -> tuple[str, ...]:
    kinds, mentioned = set(problem.kinds), set[str]()
    for name in problem.rules:
        if rule := taxonomy.rules.get(name) or taxonomy.rules.get(f"{book.header.country}.{name}"):
            kinds |= rule.reaches
            mentioned |= rule.mentions
        if analogy := book.analogies.get(name):
            kinds |= taxonomy.kind_hierarchy.below(*analogy.kinds)
        if precedence := book.precedence.get(name):
            kinds.add(precedence.kind)
    known = (kinds | mentioned) & taxonomy.kinds.keys()
    above = taxonomy.kind_hierarchy.above
    ordered = sorted(known, key=lambda kind: (kind not in kinds, len(above(kind) & known), kind))
    return tuple(dict.fromkeys(taxonomy.kinds[kind].category for kind in ordered))
