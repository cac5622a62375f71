from xml.etree import ElementTree

import pytest
from evaluation_files import coco
from hostile import HOSTILE

from roadlex.datasets.profile import profile
from roadlex.datasets.profile.view import profile_csv
from roadlex.render.plots import Bar, as_svg, bar_chart, heat_map, image_grids
from roadlex.render.text import as_csv
from roadlex.report.figures.profile_plots import profile_svgs


def marks(plot):
    """Each rectangle that has a tooltip, by that text."""
    rectangles = ElementTree.fromstring(as_svg(plot)).findall(".//{*}rect")
    return {
        rect[0].text: {name: float(value) for name, value in rect.attrib.items() if name != "class"}
        for rect in rectangles
        if len(rect)
    }


def test_bars_are_to_scale():
    bars = [Bar(str(n), n, "") for n in (0, 1, 10, 100)]
    zero, one, ten, hundred = (
        mark["width"] for mark in marks(bar_chart("", "", bars, logarithmic=True)).values()
    )
    assert zero == 0 < one
    assert hundred - ten == pytest.approx(ten - one, abs=0.03)
    half, whole = marks(bar_chart("", "", [Bar("a", 0.5, ""), Bar("b", 1, "")], logarithmic=False)).values()
    assert 2 * half["width"] == pytest.approx(whole["width"], abs=0.03)


def test_rows_run_down_and_columns_across():
    cells = marks(heat_map("", "", ["a", "b"], [[0, 0.5], [0.25, 0]]))
    upper_right, lower_left = cells["a, b: 50.0%"], cells["b, a: 25.0%"]
    assert upper_right["x"] > lower_left["x"]
    assert upper_right["y"] < lower_left["y"]
    assert upper_right["fill-opacity"] > lower_left["fill-opacity"]
    cells = marks(image_grids("", "", [("car", "main", [[0, 3], [1, 0]])]))
    assert cells["75.0%"]["x"] > cells["25.0%"]["x"]
    assert cells["75.0%"]["y"] < cells["25.0%"]["y"]


def test_names_stay_text_and_many_labels_stay_on_the_page(stvo, tmp_path):
    names = [*HOSTILE, "bell\x07", "long " * 38, *(f"zz{n}" for n in range(70))]
    data = coco(tmp_path / "<b>.json", [(1, name, [0, 0, 9, 9]) for name in [*names, *HOSTILE]])
    result = profile(data, candidates=[data], ontology=stvo)
    plots = profile_svgs(result)
    assert len(plots) == 7
    for svg in plots.values():
        root = ElementTree.fromstring(svg)
        tags = {element.tag.partition("}")[2] for element in root.iter()}
        assert tags <= {"svg", "title", "desc", "style", "g", "rect", "text"}
        for rect in root.findall(".//{*}rect"):
            assert 0 <= float(rect.get("x")) <= float(root.get("width")) - float(rect.get("width"))
            assert 0 <= float(rect.get("y")) <= float(root.get("height")) - float(rect.get("height"))
    texts = [text.text for text in ElementTree.fromstring(plots["frequency"]).findall(".//{*}text")]
    assert HOSTILE[0] in texts
    assert "Label frequency (the 60 most frequent of 77 labels)" in texts
    assert "label,'=1+1,2" in as_csv(profile_csv(result))
