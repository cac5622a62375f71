import json
import re
import shlex
import subprocess
from xml.etree import ElementTree

import pytest
from hostile import HOSTILE, build_hostile
from hypothesis import given
from hypothesis import strategies as st
from support import CHECKOUT, program

from roadlex.report.figures.tree_svg import BOX_HEIGHT, PAGE_WIDTH, lay_out, tree_svg
from roadlex.taxonomy.load import load_taxonomy
from roadlex.taxonomy.tree import tree

FIGURES = [CHECKOUT / "docs" / "figures" / f"{name}.svg" for name in ("non-collision", "collision")]
SVG = {"": "http://www.w3.org/2000/svg"}


def captions(svg):
    return [text.text.strip() for text in ElementTree.fromstring(svg).findall("g[@id='tree']/g/text", SVG)]


@pytest.mark.parametrize("figure", FIGURES, ids=lambda path: path.stem)
def test_the_figure_is_what_its_documented_command_draws(figure, cli, tmp_path):
    manual = (CHECKOUT / "docs" / "report.md").read_text("utf-8")
    (command,) = re.findall(rf"^roadlex tree .* docs/figures/{figure.name}$", manual, re.M)
    assert cli(*shlex.split(command)[1:-1], tmp_path / figure.name).status == 0
    is_fresh = (tmp_path / figure.name).read_text("utf-8") == figure.read_text("utf-8")
    assert is_fresh, f"{figure.name} is stale. Run: {command}"


def test_a_folded_tree_and_its_branch_show_every_node_between_them(cli, stvo):
    rest = captions(cli("tree", "--fold", "obstacle", "--format", "svg").out)
    branch = captions(cli("tree", "obstacle", "--format", "svg").out)
    assert len(rest) + len(branch) == len(stvo.categories) + 1
    assert "tram" in branch and "tram" not in rest
    assert f"({len(branch) - 1} folded)" in cli("tree", "--fold", "obstacle").out


@pytest.mark.parametrize("figure", FIGURES, ids=lambda path: path.stem)
def test_it_fits_the_page_and_every_name_fits_its_box(figure, visit):
    tab = visit(figure)
    assert float(tab.evaluate("document.documentElement.getAttribute('width')")) == PAGE_WIDTH
    spare = tab.evaluate("""[...document.querySelectorAll('g g text')].map(
        (text) => text.previousElementSibling.getBBox().width - text.getBBox().width)""")
    assert len(spare) > 100 and min(spare) > 4


@given(st.data(), st.integers(200, 1500), st.sampled_from(["legal", "safety", "perception"]))
def test_no_two_boxes_overlap_and_none_leaves_the_figure(stvo, data, width, level):
    start = data.draw(st.sampled_from([stvo.root, "obstacle", "vehicle", *stvo.categories]))
    top = tree(stvo, start, level=level)
    layout = lay_out(top, stvo, width)
    assert len(layout.boxes) == len(list(top.walk()))
    boxes = sorted(layout.boxes, key=lambda box: (box.y, box.x))
    for box, following in zip(boxes, [*boxes[1:], None], strict=True):
        assert 0 <= box.x <= layout.width - box.width and box.y + BOX_HEIGHT <= layout.height
        assert not following or following.y >= box.y + BOX_HEIGHT or following.x >= box.x + box.width


def test_users_names_stay_text_in_svg(tmp_path):
    taxonomy = load_taxonomy(build_hostile(tmp_path))
    svg = tree_svg(tree(taxonomy), taxonomy, title="<b>\x01")
    assert set(HOSTILE) <= set(captions(svg))
    assert ElementTree.fromstring(svg).find("title", SVG).text == "<b> "


def graphviz(dot):
    drawn = subprocess.run([program("dot"), "-Tjson"], input=dot, capture_output=True, text=True, check=True)
    assert drawn.stderr == ""
    return json.loads(drawn.stdout)


def test_graphviz_reads_the_tree_and_the_other_superclasses(cli, stvo):
    graph = graphviz(cli("tree", "vehicle", "--format", "dot").out)
    names = [node["name"] for node in graph["objects"]]
    edges = {(names[e["tail"]], names[e["head"]], e.get("style")) for e in graph["edges"]}
    shown = [category for _, category in stvo.walk("vehicle")]
    assert edges == {(c.parent, c.id, None) for c in shown[1:]} | {
        (other, c.id, "dashed")
        for c in shown
        for other in c.superclasses
        if other in names and other != c.legal_parent
    }


def test_users_names_stay_text_in_dot(cli, tmp_path):
    graph = graphviz(cli("tree", "--ontology", build_hostile(tmp_path), "--format", "dot").out)
    drawn = {step["text"] for node in graph["objects"] for step in node["_ldraw_"] if step["op"] == "T"}
    assert set(HOSTILE) <= drawn


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["tree", "--fold", "obstacel"], "Did you mean 'obstacle'"),
        (["tree", "--duties", "-o", "out.svg"], "Leave it out"),
        (["tree", "-o", "out.html"], "roadlex report"),
        (["explain", "tram", "-o", "out.svg"], "no svg form"),
    ],
)
def test_what_cannot_be_drawn_is_refused(arguments, remedy, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = cli(*arguments)
    assert (run.status, list(tmp_path.iterdir())) == (2, [])
    assert remedy in run.err


@pytest.mark.parametrize(
    ("name", "options"),
    [("tree.png", []), ("tree.pdf", ["--format", "svg"]), ("tree.svg", ["--format", "dot"])],
)
def test_a_figure_is_never_written_under_a_wrong_ending(name, options, cli, tmp_path):
    run = cli("tree", "bus", *options, "-o", tmp_path / name)
    assert run.status == 2 and "ending does not fit" in run.err and not any(tmp_path.iterdir())


def test_a_title_that_is_not_utf8_is_still_drawn(cli):
    assert "Stra e" in cli("tree", "bus", "--format", "svg", "--title", "Stra\udcdfe").out
