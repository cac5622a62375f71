import re
from pathlib import Path

import pytest
from ontologies import build_rulebook, rule, write_rulebook

from roadlex.errors import InputError
from roadlex.rulebook import wordnet
from roadlex.rulebook.load import load_rulebook
from roadlex.rulebook.wordnet import shipped_senses
from roadlex.taxonomy.load import load_taxonomy


@pytest.fixture(scope="module")
def real():
    try:
        return wordnet.installed_wordnet()
    except InputError:
        pytest.skip("needs WordNet 3.0 (Debian: wordnet-base)")


def test_the_extract_equals_the_real_wordnet(real):
    text = wordnet.EXTRACT.read_text("utf-8")
    assert text == wordnet.extract(shipped_senses()), "run `roadlex wordnet`"
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in text


def test_the_extract_agrees_with_the_database_file_read_without_nltk(real):
    with real.open("data.noun") as file:
        records = {line[:8]: line for line in file.read().splitlines() if line[0] != " "}
    for sense in shipped_senses():
        pointers = re.findall(
            r" @i? (\d{8}) n", records[f"{real.synset(sense).offset():08}"].partition("|")[0]
        )
        words = sorted(records[offset].split()[4].lower() for offset in pointers)
        assert words == sorted(name.rsplit(".", 2)[0] for name in wordnet.hypernyms(sense))


def test_a_rulebook_may_pin_any_noun_sense(real, tmp_path):
    assert "okapi.n.01" not in Path(wordnet.EXTRACT).read_text("utf-8")
    kinds = {"animal": {"wordnet": "animal.n.01"}, "okapi": {"wordnet": "okapi.n.01"}}
    taxonomy = load_taxonomy(build_rulebook(tmp_path, kinds, {"a": rule("a", "animal")}))
    assert "a" in taxonomy.kinds["okapi"].requirements


@pytest.mark.parametrize(
    ("sense", "words"),
    [
        ("tram", "Choose from: tramway.n.01"),
        ("run.v.01", "not a noun"),
        ("automobile.n.01", "'car.n.01'"),
        ("car.n.99", "car.n.01"),
    ],
)
def test_a_wrong_sense_gets_the_right_ones_offered(real, tmp_path, sense, words):
    with pytest.raises(InputError, match=words):
        load_rulebook(write_rulebook(tmp_path, {"a": {"wordnet": sense}}, {}))
