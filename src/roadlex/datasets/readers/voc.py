"""Pascal VOC XML, one file an image."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
from lxml import etree

from roadlex.datasets.columns import Objects
from roadlex.datasets.readers.collector import Collector, as_float, score_among
from roadlex.datasets.readers.geometry import turned
from roadlex.datasets.sources import without_suffix
from roadlex.errors import InputError

_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_NO_TRACK = "-1"


class VocReader:
    def __init__(self) -> None:
        self._collector, self._has_parts = Collector(), False
        self._parser = etree.XMLParser(
            resolve_entities=False, no_network=True, remove_comments=True, remove_blank_text=True
        )

    def read(self, path: Path, name: str, content: bytes) -> None:
        try:
            root = etree.fromstring(content.lstrip(b" \t\r\n"), self._parser)
        except etree.XMLSyntaxError as error:
            raise InputError(f"{path}:{error.lineno}: not valid XML: {error.msg}. Export it again.") from None
        if root.tag != "annotation":
            raise InputError(
                f"{path}: starts with <{root.tag}>, where Pascal VOC has <annotation>. Export the data as "
                "Pascal VOC or COCO."
            )
        size = [
            _number(path, root, root.findtext(f"size/{side}") or "0", side) for side in ("width", "height")
        ]
        frame = self._collector.frame(without_suffix(name), size=[side or math.nan for side in size])
        boxes = 0
        for entry in root.iterchildren("object"):
            fields: dict[str, str] = {}
            corners: dict[str, str | None] = {}
            for child in entry:
                if (tag := child.tag) == "bndbox":
                    corners = {corner.tag: corner.text for corner in child}
                elif tag == "part":  # such as a hand, with a name and a box of its own
                    self._has_parts = True
                    boxes += sum(1 for _ in child.iter("bndbox"))
                elif tag == "attributes":
                    fields.update((a.findtext("name") or "", a.findtext("value") or "") for a in child)
                elif text := child.text:
                    fields[tag] = text.strip()
            if not (label := fields.pop("name", "")):
                raise InputError(f"{path}:{entry.sourceline}: an <object> has no <name>. Add it.")
            if not corners:
                raise InputError(
                    f"{path}:{entry.sourceline}: the <object> {label!r} has no <bndbox>. Give it the upright "
                    "box around it, or remove it."
                )
            box = [_number(path, entry, corners.get(tag), tag) for tag in _CORNERS]
            given = fields.pop("score", None) or fields.pop("confidence", None)
            score = _number(path, entry, given, "score") if given else score_among(fields)
            # CVAT writes a box as it was before it was turned.
            if "rotation" in fields and (degrees := as_float(fields["rotation"])):
                box = turned(np.array(box), np.radians(degrees)).tolist()
            number = fields.get("track_id", _NO_TRACK)
            track = None if number == _NO_TRACK else f"{name.rpartition('/')[0]}/{number}"
            self._collector.add(frame, label, box, score, track, fields)
            boxes += 1
        if sum(1 for _ in root.iter("bndbox")) > boxes:
            raise InputError(
                f"{path}: holds a <bndbox> that is not the only one of an <object>, or whose <object> does "
                "not stand directly in <annotation>. Give each box an <object> of its own there."
            )

    def objects(self, path: str | Path) -> Objects:
        note = f"{path}: left out each <part> of an <object>. To score one, make it an <object>."
        return replace(self._collector.objects("voc"), notes=(note,) if self._has_parts else ())


def _number(path: Path, around: "etree._Element", text: str | None, tag: str) -> float:
    try:
        return float(text or "")
    except ValueError:
        found = f"is {text.strip()[:40]!r}" if text else "is missing"
        raise InputError(f"{path}:{around.sourceline}: <{tag}> {found}. Give it a number.") from None
