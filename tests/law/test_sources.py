"""Finding the laws in what a user names, and refusing what cannot be used."""

import shutil
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support import shared

from roadlex.errors import InputError
from roadlex.law import sources
from roadlex.law.sources import read_laws


def gii(text, doctype=""):
    return (
        f'<?xml version="1.0"?>{doctype}<dokumente><norm><metadaten><jurabk>TestG 2020</jurabk></metadaten>'
        f"</norm><norm><metadaten><enbez>§ 1</enbez></metadaten><textdaten><text><Content><P>{text}</P>"
        "</Content></text></textdaten></norm></dokumente>"
    )


def write(path, content):
    path.write_text(content, encoding="utf-8")
    return path


def test_a_folder_with_reading_copies_and_an_older_version_below(texts):
    assert texts.laws["StVO"].path == shared("law/de/stvo.xml")
    older = {folder.name for folder in shared("law/de").iterdir() if folder.is_dir()}
    assert {law.path.parent.name for law in texts.passed_over} == older >= {"2017"}


def test_two_versions_named_together_are_an_error():
    with pytest.raises(InputError, match=r"2017.stvo\.xml.*two versions of the StVO"):
        read_laws([shared("law/de/stvo.xml"), shared("law/de/2017/stvo.xml")])


def test_two_versions_in_one_folder_are_an_error(tmp_path):
    write(tmp_path / "new.xml", gii("Neu."))
    write(tmp_path / "old.xml", gii("Alt."))
    with pytest.raises(InputError, match="two versions of the TestG"):
        read_laws([tmp_path])


def test_the_published_zip_reads_as_its_xml_and_may_lie_beside_it(tmp_path, texts_2017):
    with zipfile.ZipFile(tmp_path / "xml.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(shared("law/de/2017/stvo.xml"), "BJNR036710013.xml")
        archive.writestr("bgbl1_2013_j0367-1_0010.jpg", b"\xff\xd8")
        archive.writestr("__MACOSX/._BJNR036710013.xml", b"\0")
    assert read_laws([tmp_path / "xml.zip"]).laws["StVO"] == texts_2017.laws["StVO"]
    shutil.copy(shared("law/de/2017/stvo.xml"), tmp_path)
    assert list(read_laws([tmp_path]).laws) == ["StVO"]


def test_a_dtd_is_never_fetched(tmp_path):
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        doctype = f'<!DOCTYPE dokumente SYSTEM "http://127.0.0.1:{server.server_port}/gii-norm.dtd">'
        laws = read_laws([write(tmp_path / "law.xml", gii("Text.", doctype))]).laws
        server.shutdown()
    assert laws["TestG"].provisions["§ 1"].text == "Text."
    assert not requests


def test_an_entity_that_names_a_file_is_refused(tmp_path):
    other = write(tmp_path / "other.txt", "private")
    doctype = f'<!DOCTYPE dokumente [<!ENTITY e SYSTEM "{other.as_uri()}">]>'
    with pytest.raises(InputError, match="uses the XML entity &e;"):
        read_laws([write(tmp_path / "law.xml", gii("&e;", doctype))])


def test_nested_entities_and_deep_nesting_are_refused(tmp_path):
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    doctype = f'<!DOCTYPE dokumente [<!ENTITY e0 "ha">{nested}]>'
    for content in (gii("&e9;", doctype), gii("<B>" * 2000 + "</B>" * 2000)):
        with pytest.raises(InputError, match=r"law\.xml"):
            read_laws([write(tmp_path / "law.xml", content)])


def test_a_zip_past_the_limit_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_MEGABYTES", 1)
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("law.xml", gii(" " * 2_000_000))
    with pytest.raises(InputError, match="unpacks to over 1 MB"):
        read_laws([tmp_path / "big.zip"])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.xml", gii("Text.")[:-20], "not readable as XML"),
        ("empty.xml", "", "not readable as XML"),
        ("other.xml", "<project/>", "not a legal text"),
        ("copy.md", "# Straßenverkehrs-Ordnung\n\n### § 1 Grundregeln\n", "not a legal text"),
        ("law.pdf", "%PDF-1.7", "not a legal text"),
        ("page.zip", "<html>Not found</html>", "not readable as a zip"),
        ("bkatv.xml", gii("Text.").replace("TestG", "BKatV"), "Bußgeldkatalog is missing"),
    ],
)
def test_bad_files_are_named(tmp_path, name, content, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read_laws([write(tmp_path / name, content)])


def test_a_missing_path_and_an_empty_folder(tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        read_laws([tmp_path / "nowhere"])
    with pytest.raises(InputError, match="holds no legal text"):
        read_laws([tmp_path])


def test_the_highway_code_page_by_page_as_windows_saves_it(tmp_path, texts):
    pages = [tmp_path / page.name for page in sorted(shared("law/uk/highway-code").iterdir())]
    for page in pages:
        content = shared(f"law/uk/highway-code/{page.name}").read_text(encoding="utf-8")
        page.write_text(content, encoding="utf-8-sig", newline="\r\n")
    assert read_laws(pages).laws["Highway Code"] == texts.laws["Highway Code"]
