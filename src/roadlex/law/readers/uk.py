"""The Highway Code, as a folder of Markdown pages."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from roadlex.errors import InputError
from roadlex.law.model import Law, Provision, Row
from roadlex.law.typography import plain

NAME = "Highway Code"

_TITLE = re.compile(r"\s*(?:# (.+)|(.+)\n=+)\n")
_HEADING = re.compile(r"^(?:(#{1,6}) +(.+)|(.+)\n(?:-+|=+) *)$", re.MULTILINE)
_RULE = re.compile(r"Rule (H?\d+)(?: - .*)?")
_CAPTION = re.compile(r"^Rule H?\d+:.*", re.MULTILINE)
_PENALTY_HEADER = "| Offence | Maximum penalty | Penalty points |"
_NOT_THE_CODE = ("Index", "Updates")
# The annex sets this minimum in its text, not in its table.
_SHORTEST_OBLIGATORY_BAN = re.compile(r"order disqualification\. The minimum period is (\d{1,9}) months")


def pages_of_highway_code(pages: Mapping[Path, str]) -> dict[Path, str]:
    """Those with rules or penalties, and beside them those that have an underlined title as the Code's do."""
    certain = {
        path
        for path, page in pages.items()
        if re.search(r"(?m)^### Rule H?\d", page) or _PENALTY_HEADER in page
    }
    alike = {path for path, page in pages.items() if (title := _TITLE.match(page)) and title[2]}
    return {path: page for path, page in pages.items() if path in certain or (certain and path in alike)}


def read_highway_code(pages: Mapping[Path, str], folder: Path) -> Law:
    rules: dict[str, Provision] = {}
    others: dict[str, Provision] = {}
    rows: dict[str, Row] = {}
    texts = []
    version = ""
    for path, page in pages.items():
        title = plain(found[1] or found[2]) if (found := _TITLE.match(page)) else path.stem
        if title.startswith(_NOT_THE_CODE):
            if amended := re.search(r"^### (\d+ \w+ \d{4})", page, re.MULTILINE):
                version = f"amended {amended[1]}"
            continue
        texts.append(plain(page))
        for citation, text in _rules(page):
            if citation in rules:
                raise InputError(
                    f"{path}: {citation} stands on two pages. Keep one version of the Code a folder."
                )
            rules[citation] = Provision(citation, citation, text)
        if not re.search(r"\(\d+ to \d+\)", title):
            citation = title.partition(". ")[0]
            others[citation] = Provision(citation, citation, texts[-1], numbered=False)
        if _PENALTY_HEADER in page:
            rows = {row.number: row for row in _penalties(page, path)}
    ordered = dict(sorted(rules.items(), key=lambda rule: ("H" not in rule[0], len(rule[0]), rule[0])))
    return Law(NAME, version, folder, ordered | others, "\n".join(texts), rows)


def _rules(page: str) -> list[tuple[str, str]]:
    """A rule runs to the next rule or section, so the speed table under its own subheading is Rule 124's."""
    rules: list[tuple[str, str]] = []
    in_rule = False
    pieces = _HEADING.split(page)[1:]
    for level, title, body in zip(pieces[::4], pieces[1::4], pieces[3::4], strict=True):
        text = plain(_CAPTION.sub("", body))
        if rule := _RULE.fullmatch(plain(title or "")):
            rules.append((f"Rule {rule[1]}", text))
        elif in_rule and len(level or "") >= 3:
            rules[-1] = rules[-1][0], f"{rules[-1][1]} {text}".strip()
            continue
        in_rule = bool(rule)
    return rules


def _penalties(page: str, path: Path) -> Iterator[Row]:
    """The table's rows by position, each with the maxima for a car in England and Wales."""
    shortest_ban = _SHORTEST_OBLIGATORY_BAN.search(plain(page))
    lines = page.partition(_PENALTY_HEADER)[2].partition("\n\n")[0].splitlines()[2:]
    for position, line in enumerate(lines, 1):
        cells = [plain(cell) for cell in line.strip().strip("|").split("|")]
        fine = _fine(cells[1]) if len(cells) == 3 else None
        if fine is None or shortest_ban is None:
            raise InputError(
                f"{path}: row {position} of the penalty table is not as published. Copy it again."
            )
        offence, penalty, points = cells
        years = re.search(r"Obligatory - (\d{1,9}) years", penalty)
        obligatory = re.search(r"Obligatory disqualification(?! if)", penalty)
        row = Row(
            str(position),
            f"{offence}: {penalty}",
            fine,
            NAME,
            points=max(map(int, re.findall(r"\d{1,9}", points)), default=0),
            ban_months=int(years[1]) * 12 if years else int(shortest_ban[1]) if obligatory else 0,
            prison_months=_prison_months(penalty),
        )
        yield row
        if motorway := re.search(r"£[\d,]+ for motorway", penalty):
            yield replace(row, number=f"{position} motorway", fine=_fine(motorway[0]), varies=row.number)


def _fine(penalty: str) -> float | None:
    if "Unlimited fine" in penalty:
        return math.inf
    pounds = re.search(r"£(\d[\d,]*)", penalty)
    return float(pounds[1].replace(",", "")) if pounds else None


def _prison_months(penalty: str) -> float:
    if "Life imprisonment" in penalty:
        return math.inf
    term = re.search(r"(\d{1,9}) (year|month)s?'? imprisonment", penalty)
    return int(term[1]) * (12 if term[2] == "year" else 1) if term else 0
