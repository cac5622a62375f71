"""Real texts with random damage, and random citations: nothing but an InputError may come out."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from damage import damaged, jumbles
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from support import shared

from roadlex.errors import InputError
from roadlex.law.corpus import provisions_in_scope, rows_in_scope
from roadlex.law.readers import bkat
from roadlex.law.readers.bkat import cited, read_bkat_markdown
from roadlex.law.readers.ch import read_swiss
from roadlex.law.readers.gii import read_gii
from roadlex.law.readers.uk import read_highway_code
from roadlex.law.sources import Texts
from roadlex.law.trace import trace
from roadlex.rulebook.format import Header, Rulebook, RuleEntry

PATH = Path("law")
WORDS = [
    *("§", "§§", "Abs.", "Absatz", "Satz", "Anlage", "Nr.", "zu", "bis", "und", "to", "all", "StVO", "Monat"),
    *("1", "2", "5a", "11.3", "11.3.1", "113", "2.2.", "3.", "1 000", "7,50 €", "9" * 5000),
    *("lfd. Nr.", "Tabelle 1", "mit Gefährdung", "nur innerhalb", "a)", *"²٣.,()–£|\n"),
]
PHRASES = jumbles(WORDS)
TABLES = st.lists(st.lists(PHRASES | st.sampled_from(WORDS), max_size=6), max_size=5)


def excerpt(relative, length):
    return shared(f"law/{relative}").read_text("utf-8")[:length]


@cache
def shortened(file):
    root = etree.parse(shared(f"law/de/{file}")).getroot()
    del root[3:-9]
    for surplus in root.xpath("//row[position() > 12]"):
        surplus.getparent().remove(surplus)
    return etree.tostring(root)


@given(PHRASES)
def test_catalogue_citations(text):
    assert all(provision.startswith("StVO ") for provision in cited(text, "StVO"))


@given(TABLES, TABLES, st.sampled_from("1234"))
def test_penalty_cells(rows, table, number):
    pointer = ["11.3", "mit Pkw", "§ 3 Absatz 3", f"Tabelle {number}"]
    with suppress(InputError):
        read = bkat.read_rows({"Anlage": [pointer, *rows], f"Anhang Tabelle {number}": table}, PATH)
        assert all(row.fine is None or row.fine >= 0 for row in read.values())
        assert set(bkat.read_points({"Anlage 13": table}).values()) <= {1, 2}


@given(st.lists(PHRASES, max_size=3))
def test_a_scope_names_something_or_is_reported(texts, scope):
    chosen, unknown = provisions_in_scope(texts.laws["StVO"], scope)
    assert unknown or chosen or not scope
    assert all(row.fine is not None for row in rows_in_scope(texts.laws["BKatV"], scope)[0])


@given(PHRASES.filter(str.strip), PHRASES.filter(str.strip))
def test_a_rulebooks_citations(texts, citation, part):
    rules = {
        "cited": RuleEntry(cite=[citation], text="A rule."),
        "part": RuleEntry(cite=["§ 9"], part=f"Satz {part}", text="A rule."),
    }
    book = Rulebook(PATH, Header(name="a", title="A", version="1", law="eKFV"), rules=rules)
    assert trace(book, Texts({"eKFV": texts.laws["eKFV"]}, ())).problems


@pytest.mark.parametrize(
    ("file", "read"),
    [
        ("ch/vrv.md", read_swiss),
        ("de/2017/bkatv.md", read_bkat_markdown),
        ("uk/highway-code/annex-5-penalties.md", lambda text, path: read_highway_code({path: text}, path)),
        ("uk/highway-code/introduction.md", lambda text, path: read_highway_code({path: text}, path)),
    ],
)
@given(data=st.data())
def test_markdown(file, read, data):
    with suppress(InputError):
        read(data.draw(damaged(excerpt(file, 15_000), WORDS)), PATH)


@pytest.mark.parametrize("file", ["stvo.xml", "bkatv.xml", "fev-anlage13.xml"])
@given(dice=st.randoms(use_true_random=False), phrase=PHRASES)
def test_well_formed_xml_of_another_shape(file, dice, phrase):
    root = etree.fromstring(shortened(file))
    for element in dice.sample(list(root.iterdescendants("*")), 12):
        match dice.randrange(3):
            case 0:
                element.getparent().remove(element)
            case 1:
                element.text = phrase
            case 2:
                element.tag = dice.choice(["P", "row", "entry", "Content", "thead", "norm"])
    with suppress(InputError):
        read_gii(etree.tostring(root), PATH)
