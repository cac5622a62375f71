"""The Bußgeldkatalog: the Anlage of the BKatV, the four Tabellen of its Anhang, and its points in the FeV."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from roadlex.errors import InputError
from roadlex.law.model import Law, Row
from roadlex.law.typography import front_matter, plain

NUMBER = r"\d+[a-z]?(?:\.\d+)*"
NUMBERS = rf"{NUMBER}(?: ?(?:,|und|oder|bis) ?{NUMBER})*"

_LONGEST_RANGE = 200

STVO = "StVO"
_OFFENCE_CLAUSE = re.compile(r"§ 49 Absatz \d Nummer")

FEV = "FeV"
PLACES = {"innerhalb": "innerorts", "außerhalb": "außerorts"}
_POINTS_BY_PART = {"2.2.": 2, "3.": 1}

BKATV = "BKatV"
Cells = list[list[str]]
_LAWS = {
    "Straßenverkehrs-Ordnung": STVO,
    "Fahrerlaubnis": "FeV",
    "Fahrzeug-Zulassung": "FZV",
    "Straßenverkehrs-Zulassung": "StVZO",
    "Elektrokleinstfahrzeuge": "eKFV",
    "Ferienreise": "FerReiseV",
    "Zuwiderhandlungen gegen §§ 24a": "StVG",
}
_DANGER, _DAMAGE = "mit Gefährdung", "mit Sachbeschädigung"
# "gefährdet werden kann" is a risk, not the danger that Tabelle 4 means.
_FEATURES = {
    _DANGER: re.compile(r"\b(?:Gefährdung|gefährdet)\b(?!.{0,20} werden k)"),
    _DAMAGE: re.compile(r"Sachbeschädigung"),
}

_PART = re.compile(r"^## (Anlage|Anhang Tabelle \d)\b", re.MULTILINE)
_BULLET = re.compile(r" *\*(?P<row> +\*)?(?: +|$)")


def listed(text: str) -> list[str]:
    """Every number that the text names.

    >>> listed("5a, 11.3.8 bis 11.3.10 und 12")
    ['5a', '11.3.8', '11.3.9', '11.3.10', '12']
    """
    numbers = []
    for first, last in re.findall(rf"({NUMBER})(?: bis ({NUMBER}))?", text):
        stem, dot, start = first.rpartition(".")
        other_stem, _, end = last.rpartition(".")
        countable = stem == other_stem and re.fullmatch(r"\d{1,9} \d{1,9}", f"{start} {end}")
        if countable and int(end) - int(start) < _LONGEST_RANGE:
            numbers += [f"{stem}{dot}{number}" for number in range(int(start), int(end) + 1)]
        else:
            numbers += [first, last] if last else [first]
    return numbers


def has_stvo_offence_clause(citation: str) -> bool:
    """A row of another law names the StVO when it cites it, so a bare § 49 marks a row of the StVO."""
    return bool(_OFFENCE_CLAUSE.search(citation)) and STVO not in citation


def cited(citation: str, law: str) -> frozenset[str]:
    """Each Absatz, section and annex row that the third column names, after its law's name.

    >>> sorted(cited("§ 41 Absatz 1 i. V. m. Anlage 2 lfd. Nr. 5, 6 (Zeichen 209) § 10 Satz 2", "StVO"))
    ['StVO Anlage 2 Nr. 5', 'StVO Anlage 2 Nr. 6', 'StVO § 10', 'StVO § 41 Abs. 1']
    """
    found = set()
    for chunk in re.sub(r"\([^()]*\)", "", citation).split("§"):
        if not (section := re.match(r" ?(\d+[a-z]?)\b", chunk)):
            continue
        name = STVO if STVO in chunk else law
        own, *annexes = chunk.split("Anlage ")
        paragraphs = [
            number for numbers in re.findall(rf"Absatz ({NUMBERS})", own) for number in listed(numbers)
        ]
        found |= {f"{name} § {section[1]} Abs. {number}" for number in paragraphs} or {
            f"{name} § {section[1]}"
        }
        for annex in annexes:
            for numbers in re.findall(rf"lfd\. ?Nr\. (?:zu )?({NUMBERS})", annex):
                found |= {
                    f"{name} Anlage {annex.partition(' ')[0]} Nr. {number}" for number in listed(numbers)
                }
    return frozenset(found)


def read_points(tables: Mapping[str, list[list[str]]]) -> dict[str, int]:
    """Anlage 13: points by catalogue number, and by number and place. A row that is not listed has none."""
    points: dict[str, int] = {}
    for cells in tables.get("Anlage 13", []):
        worth = [count for part, count in _POINTS_BY_PART.items() if cells and cells[0].startswith(part)]
        if not worth or "§" in cells[-1]:
            continue
        only = dict(re.findall(rf"({NUMBER}) nur (innerhalb|außerhalb)", cells[-1]))
        for number in listed(re.sub(r"\([^()]*\)|Tabelle \d", "", cells[-1])):
            places = [PLACES[only[number]]] if number in only else ["", *PLACES.values()]
            for key in (f"{number} {place}".strip() for place in places):
                points[key] = max(worth[0], points.get(key, 0))
    return points


@dataclass
class _Offence:
    number: str
    wording: str
    citation: str
    penalty: str
    law: str


def read_rows(tables: Mapping[str, Cells], path: Path) -> dict[str, Row]:
    """Every row, given the cells of the Anlage and of each `Anhang Tabelle N`."""
    entries = _entries(tables.get("Anlage", []))
    if not entries:
        raise InputError(f"{path}: the Anlage with the Bußgeldkatalog is missing. Give the whole BKatV.")
    rows: dict[str, Row] = {}
    for entry in entries.values():
        rows[entry.number] = Row(
            entry.number,
            _whole_wording(entry, entries),
            _amount(entry.penalty),
            entry.law,
            cited(entry.citation, entry.law),
            ban_months=_months(entry.penalty),
        )
    for row in list(_table_rows(tables, entries, rows)):
        rows[row.number] = row
    for row in list(_raised_rows(tables.get("Anhang Tabelle 4", []), entries, rows)):
        rows[row.number] = row
    return rows


def _entries(table: Cells) -> dict[str, _Offence]:
    entries: list[_Offence] = []
    law = STVO
    for cells in (cells for cells in table if len(cells) >= 3):
        number, wording, citation = cells[0], " ".join(filter(None, cells[1:-2])), cells[-2]
        if re.fullmatch(NUMBER, number):
            entries.append(_Offence(number, wording, citation, cells[-1], law))
        elif not number and citation and entries:
            entries[-1].wording = f"{entries[-1].wording} {wording}".strip()
            entries[-1].citation += f" {citation}"
        elif not number and re.match(r"[a-z]\) |[A-Z]\. ", heading := " ".join(cells).strip()):
            law = next((short for title, short in _LAWS.items() if title in heading), law)
    for above, entry in pairwise(entries):
        if has_stvo_offence_clause(entry.citation):
            # One citation may be printed across two rows, the offence clause in the second.
            if entry.wording.startswith("–") and above.citation and "§ 49" not in above.citation:
                above.citation = entry.citation = f"{above.citation} {entry.citation}"
            entry.law = STVO  # a stray heading puts 250a under the FeV
    for above, entry in pairwise(entries):
        if not entry.citation and "." in entry.number:
            entry.citation = above.citation
    return {entry.number: entry for entry in entries}


def _whole_wording(entry: _Offence, entries: Mapping[str, _Offence]) -> str:
    """A sub-row continues its parent's sentence, unless it begins one of its own."""
    parent = entries.get(entry.number.rpartition(".")[0])
    if parent is None or (entry.wording[:1].isupper() and not entry.penalty.startswith("Tabelle")):
        return entry.wording
    return f"{_whole_wording(parent, entries)} {entry.wording}"


def _amount(cell: str) -> float | None:
    found = re.match(r"\d+(?: \d{3})*(?:,\d\d)?", cell)
    return float(found[0].replace(" ", "").replace(",", ".")) if found else None


def _months(cell: str) -> int:
    found = re.search(r"(\d{1,9}) Monat", cell)
    return int(found[1]) if found else 0


def _table_rows(
    tables: Mapping[str, Cells], entries: Mapping[str, _Offence], rows: Mapping[str, Row]
) -> Iterator[Row]:
    for table in (1, 2, 3):
        for cells in tables.get(f"Anhang Tabelle {table}", []):
            numbers = listed(cells[0]) if len(cells) > 2 and cells[0][:1].isdigit() else []
            for number in numbers:
                pointer = entries.get(number.rpartition(".")[0])
                if pointer is None or not pointer.penalty.startswith("Tabelle"):
                    continue
                # 9.3 and 11.3 lead to the same rows.
                sharing = [rows[e.number] for e in entries.values() if e.penalty == pointer.penalty]
                row = replace(
                    rows[pointer.number],
                    wording=f"{rows[pointer.number].wording} {cells[2 if table == 2 else 1]}",
                    cites=frozenset().union(*(other.cites for other in sharing)),
                    listed_under=pointer.number,
                )
                if table == 1:
                    for place, fine, ban in zip(
                        PLACES.values(), cells[2:4], cells[4:] or ["", ""], strict=False
                    ):
                        yield replace(
                            row, number=f"{number} {place}", fine=_amount(fine), ban_months=_months(ban)
                        )
                else:
                    fine = cells[-2 if table == 2 else -1]
                    yield replace(row, number=number, fine=_amount(fine), ban_months=_months(cells[-1]))


def _raised_rows(table: Cells, entries: Mapping[str, _Offence], rows: Mapping[str, Row]) -> Iterator[Row]:
    """The amounts of Tabelle 4, for danger or damage that neither the row nor a sub-row provides for."""
    amounts = [[_amount(cell) for cell in cells] for cells in table if cells and _amount(cells[0])]
    from_plain = {a[0]: dict(zip(_FEATURES, a[1:], strict=True)) for a in amounts if len(a) == 3}
    from_danger = {a[0]: {_DAMAGE: a[1]} for a in amounts if len(a) == 2}
    aggravations = _aggravations(entries)
    for row in rows.values():
        if _FEATURES[_DAMAGE].search(row.wording):
            continue
        raised = (from_danger if _FEATURES[_DANGER].search(row.wording) else from_plain).get(row.fine, {})
        for feature, fine in raised.items():
            if feature not in aggravations[row.number]:
                number, wording = f"{row.number} {feature}", f"{row.wording} {feature}"
                yield replace(row, number=number, wording=wording, fine=fine, varies=row.number)


def _aggravations(entries: Mapping[str, _Offence]) -> dict[str, set[str]]:
    """Per row, the features that its sub-rows and the dashed rows after it provide for."""
    provided: dict[str, set[str]] = defaultdict(set)
    following: set[str] = set()
    for entry in reversed(list(entries.values())):
        features = {feature for feature, words in _FEATURES.items() if words.search(entry.wording)}
        provided[entry.number] |= following
        provided[entry.number.rpartition(".")[0]] |= features
        following = following | features if entry.wording.startswith(("–", "gefährdet")) else set()
    return provided


def read_bkat_markdown(markdown: str, path: Path) -> Law | None:
    """The Markdown of the Bundesgit mirrors, which keep versions that the official site drops."""
    if not front_matter(markdown).get("jurabk", "").startswith(BKATV):
        return None
    head, *parts = _PART.split(markdown)
    tables = {title: _bullet_cells(body) for title, body in zip(parts[::2], parts[1::2], strict=True)}
    amended = re.search(r"^(Zuletzt geändert durch)\n: +(.*)", head, re.MULTILINE)
    version = " ".join(amended.groups()) if amended else ""
    return Law(BKATV, version, path, {}, plain(markdown), read_rows(tables, path), FEV)


def _bullet_cells(body: str) -> list[list[str]]:
    """Tables are nested bullets: two on a line begin a row, one begins a cell."""
    rows: list[list[str]] = []
    in_cell = False
    for line in body.splitlines():
        if bullet := _BULLET.match(line):
            if bullet["row"] or not rows:
                rows.append([])
            rows[-1].append(line[bullet.end() :])
            in_cell = True
        elif in_cell and line.startswith(" " * 8):
            rows[-1][-1] += f" {line}"
        elif line.strip():
            in_cell = False
    return [[plain(cell) for cell in cells] for cells in rows]
