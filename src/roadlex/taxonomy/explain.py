"""Finds kinds by any of their names, and shows the duties toward them."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Any, Literal, Self

import msgspec

from roadlex.core.arguments import argument, require_type
from roadlex.core.envelope import Saved
from roadlex.core.names import key_of, some
from roadlex.core.severity import Harm, Severity, SeverityName
from roadlex.core.shipped import DEFAULT_RELEASE, FINER_RELEASE, ONTOLOGY, shipped_names
from roadlex.errors import InputError, suggest
from roadlex.render.blocks import Block, Table
from roadlex.render.shown import Shown
from roadlex.taxonomy.load import Ontology, load_taxonomy
from roadlex.taxonomy.model import Category, Duty, Kind, Taxonomy

_MOST_NAMES = 12
_MOST_HINTS = 5


@dataclass(frozen=True)
class Explanation:
    kind: Kind
    path: list[Category]
    """The nodes of the tree from the root down to the one that holds the kind."""
    category: Category
    duties: list[Duty]
    sub_kinds: list[Kind]
    """Direct sub-kinds toward which further duties hold."""


@dataclass(frozen=True)
class PenaltyRecord:
    """`Penalty.as_json`, and the same in words."""

    number: str
    offence: str
    euro: int | float | None
    fine: int | float | None
    unlimited_fine: bool
    currency: str
    points: int
    ban_months: int
    prison_months: int | None
    life_imprisonment: bool
    note: str | None
    summary: str


@dataclass(frozen=True)
class RuleRecord:
    id: str
    text: str
    part: str | None
    strength: Literal["must", "should"]
    doubt: str | None


@dataclass(frozen=True)
class DutyRecord:
    """A duty as results save it."""

    id: str
    text: str
    harmful_if_misapplied: str | None
    harm: Harm | None
    provisions: list[str]
    penalties: list[PenaltyRecord]
    rules: list[RuleRecord]

    @classmethod
    def of(cls, duty: Duty) -> Self:
        return cls(
            duty.requirement.id,
            duty.requirement.text,
            duty.requirement.harmful,
            duty.requirement.harm,
            [provision.citation for provision in duty.provisions],
            [PenaltyRecord(**penalty.as_json(), summary=penalty.summary) for penalty in duty.penalties],
            [RuleRecord(rule.id, rule.text, rule.part, rule.strength, rule.doubt) for rule in duty.rules],
        )

    def row(self, most: int | None = 4) -> tuple[str, str, str]:
        """Its text, so many of its provisions, and its severest penalty."""
        is_advice = {rule.strength for rule in self.rules} == {"should"}
        return (
            f"{self.text} (should)" if is_advice else self.text,
            some(self.provisions, most) or "implicit",
            next((f"{worst.summary} (no. {worst.number})" for worst in self.penalties), "none listed"),
        )


@dataclass(frozen=True)
class Doubt:
    provisions: str
    why: str


@dataclass(frozen=True)
class KindRecord:
    """An explanation as it is saved and shown."""

    id: str
    iri: str
    name: str
    definition: str
    terms: list[str]
    parents: list[str]
    abstract: bool
    wordnet: str | None
    wordnet_object: bool | None
    severity: SeverityName
    erratic: bool
    safety_reason: str | None
    category: str
    path: list[str]
    parent_reason: str | None
    labels: list[str]
    requirements: list[DutyRecord]
    outranks: list[str]
    parent_names: list[str]
    path_names: list[str]
    same_duties: list[str]
    """The names of the other kinds in its legal category."""
    more_duties: list[str]
    """The names of its direct sub-kinds toward which further duties hold."""
    doubts: list[Doubt]

    def tables(self) -> list[Table]:
        object_test = "an object" if self.wordnet_object else "not an object"
        movement = "may move erratically" if self.erratic else "predictable"
        collision = f"{Severity.named(self.severity).words}; {movement}. {self.safety_reason or ''}"
        note = " Shown is what holds for all its sub-kinds." if self.abstract else ""
        facts = {
            "what": self.definition + note,
            "is a": some(self.parent_names, _MOST_NAMES),
            "law's terms": some(self.terms, _MOST_NAMES),
            "WordNet": self.wordnet and f"{self.wordnet}, {object_test} by the paper's test",
            "collision": None if self.abstract else collision,
            "legal category": self.category,
            "path": " > ".join(self.path_names),
            "why this parent": self.parent_reason,
            "same duties": some(self.same_duties, _MOST_NAMES),
            "more duties": some(self.more_duties, _MOST_NAMES),
            "outranks": some(self.outranks, _MOST_NAMES),
            "data set labels": some(self.labels, _MOST_NAMES),
        }
        tables = [
            Table([self.id, self.name], [(fact, words) for fact, words in facts.items() if words]),
            Table(
                ["duty of the car", "provisions", "severest penalty", "a breach risks", "needlessly obeyed"],
                [(*duty.row(), *self.harm_cells(duty)) for duty in self.requirements],
            ),
        ]
        if self.doubts:
            tables.append(Table(["doubtful reading", "why"], [astuple(doubt) for doubt in self.doubts]))
        return tables

    def harm_cells(self, duty: DutyRecord) -> tuple[str, str]:
        if duty.harm is None:
            return "not stated", "not stated"
        harm = duty.harm.toward(Severity.named(self.severity))
        return harm.breach_words, harm.needless_words


@dataclass(repr=False)
class Explanations(Saved, Shown, Sequence[Explanation]):
    """The kinds that go by one term. As a sequence, it gives each with the ontology's own objects."""

    KIND = "explanation"
    MADE_BY = "explain"

    term: str
    ontology: str
    """A shipped release, or a path."""
    note: str | None
    kinds: list[KindRecord]

    def __len__(self) -> int:
        return len(self.kinds)

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __repr__(self) -> str:
        return f"<explanations of {some(kind.id for kind in self.kinds)} in {self.ontology}>"

    @cached_property
    def _items(self) -> list[Explanation]:
        """`explain` sets these. A result that was loaded needs its ontology for them."""
        again = explain(self.term, self.ontology)
        if again.kinds != self.kinds:
            raise InputError(f"{self.ontology}: says otherwise of {self.term!r} now. Explain it again.")
        return again._items

    def blocks(self) -> list[Block]:
        tables: list[Block] = [table for kind in self.kinds for table in kind.tables()]
        return [self.note, *tables] if self.note else tables

    def table(self) -> Table:
        """One row for each kind and duty."""
        return Table(
            [
                "kind",
                "category",
                "requirement",
                "text",
                "provisions",
                "severest_penalty",
                "breach",
                "needless",
            ],
            [
                (kind.id, kind.category, duty.id, *duty.row(most=None), *kind.harm_cells(duty))
                for kind in self.kinds
                for duty in kind.requirements
            ],
        )


def explain(term: str, ontology: Ontology | None = None) -> Explanations:
    """Every kind that goes by this id, English name or legal term, in any spelling.

    Without an ontology, a term that the default release lacks is looked up in the finer one.
    """
    require_type("term", term, str, "one name, such as 'tram'")
    taxonomy, note = load_taxonomy(ontology or DEFAULT_RELEASE), None
    if not ontology and not taxonomy.kinds_called(term):
        finer = load_taxonomy(FINER_RELEASE)
        if finer.kinds_called(term):
            taxonomy, note = finer, f"{DEFAULT_RELEASE} has no {term!r}, so this is from {FINER_RELEASE}."
    releases = {path: name for name, path in shipped_names(ONTOLOGY, ".owl").items()}
    try:
        items = [_explanation(kind, taxonomy) for kind in find_kinds(term, taxonomy)]
    except InputError as error:
        hints = [
            f"It is in {argument('ontology', name)}."
            for name in releases.values()
            if taxonomy.path in releases and load_taxonomy(name).kinds_called(term)
        ]
        raise InputError(" ".join([str(error), *hints])) from None
    source = releases.get(taxonomy.path, str(taxonomy.path))
    result = Explanations(term, source, note, [_record(item, taxonomy) for item in items])
    result._items = items
    return result


def find_kinds(term: str, taxonomy: Taxonomy) -> list[Kind]:
    """As `Taxonomy.kinds_called`, but it is an InputError if there is none."""
    if kinds := taxonomy.kinds_called(term):
        return kinds
    names = [name for kind in taxonomy.kinds.values() for name in (kind.id, kind.name)]
    names += [name for kind in taxonomy.kinds.values() for name in (*kind.terms, *kind.synonyms)]
    key = key_of(term)
    containing = sorted((name for name in dict.fromkeys(names) if key and key in key_of(name)), key=len)
    otherwise = (
        f"Names that contain it: {', '.join(containing[:_MOST_HINTS])}."
        if containing
        else "`roadlex tree` lists them."
    )
    raise InputError(f"{taxonomy.name}: no kind is called {term!r}. {suggest(term, names, otherwise)}")


def _explanation(kind: Kind, taxonomy: Taxonomy) -> Explanation:
    path = taxonomy.path_to(kind.safety_category)
    children = [taxonomy.kinds[child] for child in taxonomy.kind_hierarchy.children.get(kind.id, ())]
    stricter = [child for child in children if child.requirements != kind.requirements]
    return Explanation(kind, path, taxonomy.categories[kind.category], taxonomy.duties([kind.id]), stricter)


def _record(explanation: Explanation, taxonomy: Taxonomy) -> KindRecord:
    kind, category = explanation.kind, explanation.category
    rules = {rule.id: rule for duty in explanation.duties for rule in duty.rules if kind.id in rule.reaches}
    fields = vars(kind) | {
        "severity": kind.severity.id,
        "path": [node.id for node in explanation.path],
        "parent_reason": category.parent_reason,
        "requirements": [DutyRecord.of(duty) for duty in explanation.duties],
        "parent_names": [taxonomy.kinds[parent].name for parent in kind.parents],
        "path_names": [node.name for node in explanation.path],
        "same_duties": [taxonomy.kinds[other].name for other in category.kinds if other != kind.id],
        "more_duties": [child.name for child in explanation.sub_kinds],
        "doubts": [
            Doubt(rule.part or ", ".join(cited.citation for cited in rule.provisions), rule.doubt)
            for rule in rules.values()
            if rule.doubt
        ],
    }
    return msgspec.convert(fields, KindRecord)
