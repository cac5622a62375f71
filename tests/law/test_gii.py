"""The German XML, held against the figures of ../shared/law/README.md and the list of signs."""

import csv
import re
from pathlib import Path

import pytest
from support import shared

from roadlex.law.readers.gii import count_sentences, read_gii


@pytest.fixture(scope="module")
def law(texts):
    return texts.laws["StVO"]


def sections(law):
    return [name for name, held in law.units.items() if name == held[0].section and name.startswith("§")]


def annex_rows(law):
    return [sum(name.startswith(f"Anlage {annex} Nr. ") for name in law.provisions) for annex in (1, 2, 3, 4)]


def test_every_section_absatz_and_annex_row_is_found(law, texts_2017):
    old = texts_2017.laws["StVO"]
    assert (len(sections(law)), len(sections(old))) == (59, 56)
    assert [sum(" Abs. " in name for name in version.provisions) for version in (law, old)] == [269, 251]
    assert annex_rows(law) == [23, 103, 88, 12]
    assert annex_rows(old) == [23, 96, 85, 12]


def test_laws_go_by_their_official_abbreviations_and_state_their_version(texts):
    assert {"StVO", "BKatV", "eKFV", "FeV", "StGB", "StVG"} <= texts.laws.keys()
    assert "11.12.2024" in texts.laws["StVO"].version
    assert "Körperverletzung" in texts.laws["StGB"].provisions["§ 229"].text


def test_sections_without_a_numbered_absatz(law):
    whole = [name.removeprefix("§ ") for name in sections(law) if name in law.provisions]
    assert whole == ["6", "10", "15", "36a", "48", "50", "51", "51a"]


def test_an_absatz_runs_over_several_paragraphs_and_picture_tables(law):
    text = law.provisions["§ 39 Abs. 10"].text
    assert "als Inhalt eines Zusatzzeichens" in text
    assert "(11)" not in text
    assert "Viehtrieb" in law.provisions["§ 39 Abs. 7"].text


def test_repealed_absaetze_are_there_to_be_accounted_for(law):
    assert law.provisions["§ 18 Abs. 4"].text == "(4) (weggefallen)"
    assert law.provisions["§ 29 Abs. 1"].text == "(1) (weggefallen)"


def test_footnotes_and_sources_are_not_law(law):
    assert "+++" not in law.text
    assert "Fundstelle" not in law.text


def test_lists_keep_their_tails_and_words_stay_apart(law):
    text = law.provisions["§ 3 Abs. 3"].text
    assert "Umständen 1. innerhalb" in text
    assert "auch mit Gepäckanhänger, 80 km/h, b) für" in text
    assert "\N{NO-BREAK SPACE}" not in law.text
    assert law.provisions["Anlage 1 Nr. 1"].text.startswith("1 Zeichen 101 Gefahrstelle Ein Zusatzzeichen")


def test_sentences_shift_between_versions(law, texts_2017):
    assert law.provisions["§ 5 Abs. 4"].parts == {"Satz": 6}
    assert texts_2017.laws["StVO"].provisions["§ 5 Abs. 4"].parts == {"Satz": 4}
    assert law.provisions["§ 3 Abs. 3"].parts == {"Satz": 3}


def test_full_stops_that_end_no_sentence():
    assert count_sentences("Ab Zeichen 330.1, z. B. am 1. Mai, gilt das. Sonst nicht.") == 2


def test_no_sentence_that_the_catalogue_cites_is_missed(law, texts):
    catalogue = texts.laws["BKatV"].provisions["Anlage"].text.partition("b) Fahrerlaubnis")[0]
    cited = re.findall(r"(§ \d+a?) Absatz (\w+) (?:Nummer \d )?Satz (?:\d+, )*(\d+)\b", catalogue)
    assert len(cited) > 150
    for section, absatz, sentence in cited:
        assert int(sentence) <= law.provisions[f"{section} Abs. {absatz}"].parts["Satz"], (section, absatz)


def test_each_sign_is_in_the_row_that_the_list_of_signs_gives(law):
    with shared("law/signs/stvo-signs.tsv").open(encoding="utf-8") as file:
        signs = list(csv.DictReader(file, delimiter="\t"))
    assert len(signs) == 186
    for sign in signs:
        assert sign["number"] in law.provisions[f"Anlage {sign['anlage']} Nr. {sign['lfd_nr']}"].text


def test_the_numbered_header_row_is_not_data(law):
    assert "lfd. Nr." not in law.provisions["Anlage 2 Nr. 1"].text
    assert "Andreaskreuz" in law.provisions["Anlage 2 Nr. 1"].text


def test_rows_that_speak_for_several_signs(law):
    assert law.provisions["Anlage 2 zu 5 bis 7"].serves == {f"Anlage 2 Nr. {row}" for row in (5, 6, 7)}
    shared_rule = law.provisions["Anlage 2 zu 53, 54 und 54.4"]
    assert "Anlage 2 Nr. 54.4" in shared_rule.serves
    assert "Ge- oder Verbot" in shared_rule.text
    assert "Ge- oder Verbot" not in law.provisions["Anlage 2 Nr. 53"].text


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Anlage 2 Nr. 25.1", "elektrisch betriebene Fahrzeuge"),
        ("Anlage 2 Nr. 27.1", "elektrisch betriebene Fahrzeuge"),
        ("Anlage 2 Nr. 63.5", "Durch das Zusatzzeichen"),
        ("Anlage 2 Nr. 64.1", "Durch das Zusatzzeichen"),
        ("Anlage 2 Nr. 26", "Für die Zeichen 250"),
        ("Anlage 2 Nr. 30.1", "Ausgenommen von dem Verkehrsverbot"),
        ("Anlage 4 Nr. 2", "Leitbake Pfeilbake Schraffenbake"),
    ],
)
def test_continuations_join_their_row(law, row, words):
    assert words in law.provisions[row].text


def test_headings_join_no_row(law):
    assert law.provisions["Anlage 3 Nr. 42"].text == "42 Zeichen 410 Europastraßen"
    assert not [row for row in law.units["Anlage 3"] if re.search(r"Abschnitt \d", row.text)]


def test_text_between_paragraphs_belongs_to_its_absatz_and_editors_notes_do_not():
    content = "<P>(1) Eins</P>lose<kommentar>Hinweis</kommentar><P>(2) Zwei</P>"
    norm = "<metadaten><jurabk>X</jurabk><enbez>§ 1</enbez></metadaten>"
    norm += f"<textdaten><text><Content>{content}</Content></text></textdaten>"
    read = read_gii(f"<dokumente><norm>{norm}</norm></dokumente>".encode(), Path("x.xml"))
    assert [provision.text for provision in read.provisions.values()] == ["(1) Eins lose", "(2) Zwei"]
