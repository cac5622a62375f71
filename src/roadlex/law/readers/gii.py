"""German federal law as gesetze-im-internet.de publishes it: sections, Absätze and the sign annexes."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from roadlex.errors import InputError
from roadlex.law.model import Law, Provision
from roadlex.law.readers.bkat import BKATV, FEV, NUMBER, listed, read_points, read_rows
from roadlex.law.typography import tidy

Element = etree._Element

_INLINE = {"B", "I", "U", "SP", "SUB", "SUP", "NB", "small"}
_NOT_LAW = {"kommentar", "FnR", "FnArea", "Footnotes"}
_BROKEN_WORD = re.compile(r"(?<=[a-zäöüß])-\n\s*(?!(?:und|oder|bzw|sowie)\b)(?=[a-zäöüß])")
_ABSATZ = re.compile(r"\((\d+[a-z]?)\)")
_SUBHEADING = re.compile(r"(\d+\.|[a-z]\)) .*[^.]")
_NO_SENTENCE_END = re.compile(r"\b(?:z\. B|i\. V\. m|lfd|Nr|Abs|BGBl|ABl|S|bzw|ggf|ca|vgl)\.")
_DAY = re.compile(r"\b\d\d?\. (?=Jan|Feb|März|April|Mai|Ju[nl]i|August|Sept|Okt|Nov|Dez)")
_SENTENCE_END = re.compile(r"[.!?][“\")]?(?= [^a-zäöüß]|$)")


def read_gii(content: bytes, path: Path) -> Law | None:
    """The law in an XML file, or None if it is XML of another sort."""
    root = _parse(content, path)
    header = root.find("norm/metadaten")
    if root.tag != "dokumente" or header is None:
        return None
    name = tidy(header.findtext("amtabk") or re.sub(r" \d{4}$", "", header.findtext("jurabk") or ""))
    if not name:
        raise InputError(f"{path}: the first <norm> does not name the law. Download the file again.")
    provisions: dict[str, Provision] = {}
    bodies: dict[str, Element] = {}
    texts = []
    for norm in root.iterfind("norm"):
        title = " ".join(_text(part) for part in norm.iterfind("metadaten/titel"))
        section = tidy(norm.findtext("metadaten/enbez") or "").partition(" (zu ")[0]
        if section == "Anhang":
            section = f"Anhang {title.rpartition(') ')[2]}".strip()
        body = norm.find("textdaten/text/Content")
        texts += [title, norm.findtext("metadaten/gliederungseinheit/gliederungstitel") or ""]
        if section and body is not None:
            bodies[section] = body
            for provision in _sign_rows(section, body) or _paragraphs(section, body):
                if provisions.setdefault(provision.citation, provision) is not provision:
                    earlier = provisions[provision.citation].text
                    provisions[provision.citation] = _provision(
                        provision.citation, section, f"{earlier} {provision.text}"
                    )
            texts.append(_text(body))
    tables = {section: _cells(body) for section, body in bodies.items()} if name in (BKATV, FEV) else {}
    stand = [
        s.findtext("standkommentar")
        for s in header.iterfind("standangabe")
        if s.findtext("standtyp") == "Stand"
    ]
    # The publisher lists later amendments apart until it has fully processed them.
    noted = re.findall(
        r"v\. (\d+\.\d+\.\d{4})[^;]*textlich nachgewiesen",
        ";".join(s.text or "" for s in header.iterfind("standangabe/standkommentar")),
    )
    stand += [f"also lists amendments of {', '.join(noted)}"] if noted else []
    built = re.sub(r"(\d{4})(\d\d)(\d\d).*", r"built \1-\2-\3", root.get("builddate", ""))
    return Law(
        name=name,
        version="; ".join(filter(None, [built, *stand])),
        path=path,
        provisions=provisions,
        text="\n".join(texts),
        rows=read_rows(tables, path) if name == BKATV else {},
        points_in=FEV if name == BKATV else None,
        points=read_points(tables) if name == FEV else {},
    )


def _parse(content: bytes, path: Path) -> Element:
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path}: not readable as XML: {error.msg}. Download the file again.") from None
    # An entity left unresolved would drop its words from the text.
    for entity in root.iter(etree.Entity) if root.tag == "dokumente" else ():
        raise InputError(
            f"{path}:{entity.sourceline}: uses the XML entity {entity.text}, and entities are never "
            "expanded. Give the file as it was published."
        )
    return root


def _text(element: Element, markers: bool = True) -> str:
    return tidy(_BROKEN_WORD.sub("", "".join(_pieces(element, markers))))


def _pieces(element: Element, markers: bool) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag == "BR":
            yield "\n"
        elif child.tag in _INLINE:
            yield from _pieces(child, markers)
        elif child.tag not in _NOT_LAW and (markers or child.tag != "DT"):
            yield " "
            yield from _pieces(child, markers)
            yield " "
        yield child.tail or ""


def _cells(body: Element) -> list[list[str]]:
    return [[_text(entry) for entry in row.iterfind("entry")] for row in body.iter("row")]


def _paragraphs(section: str, body: Element) -> list[Provision]:
    """The numbered Absätze, each up to the next, or else the whole section."""
    blocks: dict[str, list[Element]] = {}
    current: list[Element] = _loose(body.text)
    for child in body:
        if child.tag == "P" and section.startswith(("§", "Art")) and (start := _ABSATZ.match(_text(child))):
            current = blocks.setdefault(f"{section} Abs. {start[1]}", [] if blocks else current)
        current += [*([] if child.tag in _NOT_LAW else [child]), *_loose(child.tail)]
    return [_of_elements(citation, section, held) for citation, held in (blocks or {section: [body]}).items()]


def _loose(text: str | None) -> list[Element]:
    """Text may stand between the paragraphs, in no element of its own."""
    holder = etree.Element("P")
    holder.text = text
    return [holder] if text and text.strip() else []


def _sign_rows(section: str, body: Element) -> list[Provision]:
    """The rows of an annex that lists signs; nothing for any other text."""
    if not any(
        [_text(entry)[:7] for entry in row.findall("entry")[:2]] == ["lfd. Nr", "Zeichen"]
        for row in body.iterfind(".//thead/row")
    ):
        return []
    rows: list[tuple[str, list[Element]]] = []
    for row in body.iterfind(".//tbody/row"):
        cells = [_text(entry) for entry in row.iterfind("entry")] or [""]
        if re.fullmatch(NUMBER, cells[0]):
            rows.append((f"Nr. {cells[0]}", [row]))
        elif re.match(r"[Zz]u \d", cells[0]) and len(cells) > 1:
            rows.append((f"zu {cells[0][3:]}", [row]))
        elif rows and not cells[0].startswith("Abschnitt") and not _SUBHEADING.fullmatch(cells[-1]):
            rows[-1][1].append(row)
    return [_of_elements(f"{section} {label}", section, elements) for label, elements in rows]


def _of_elements(citation: str, section: str, elements: list[Element]) -> Provision:
    prose = " ".join(_text(element, markers=False) for element in elements)
    return _provision(citation, section, tidy(" ".join(map(_text, elements))), tidy(prose))


def _provision(citation: str, section: str, text: str, prose: str | None = None) -> Provision:
    served = listed(citation.partition(" zu ")[2])
    return Provision(
        citation,
        section,
        text,
        serves=frozenset(f"{section} Nr. {number}" for number in served),
        parts={"Satz": count_sentences(prose or text)},
    )


def count_sentences(prose: str) -> int:
    """Sätze are not marked in the XML. Where a full stop is in doubt it counts, so none is missed."""
    prose = _DAY.sub("", _NO_SENTENCE_END.sub("", prose))
    return sum(bool(sentence.strip()) for sentence in _SENTENCE_END.split(prose))
