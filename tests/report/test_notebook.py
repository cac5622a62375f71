"""A result as a notebook shows it."""

import pytest
from hostile import HOSTILE

from roadlex.render.blocks import Badge, Outline, Table, Worded
from roadlex.render.shown import Shown

NEIGHBOUR = """<div id="other" class="card">
<h2>h</h2><p class="text badge">p</p><table class="rows"><td>t</table></div>"""
STYLES = """(parts) => parts.map((part) => {
    const style = getComputedStyle(part);
    return [...style].filter((name) => !/origin/.test(name)).map((name) => style.getPropertyValue(name));
})"""


class Sample(Shown):
    def blocks(self):
        rows = [(Worded("stop", "stop for it"), Badge("fail", "bad"), 3), (HOSTILE[0], "fail", None)]
        return ["A line.", Outline("Gaps", [Outline("tram")]), Table(("Duty", "Verdict", "Count"), rows)]


@pytest.mark.parametrize("ink", ["rgb(20, 20, 20)", "rgb(240, 240, 240)"])
def test_it_takes_the_ink_of_the_theme_and_styles_nothing_else(ink, visit, tmp_path):
    tabs = []
    for name, shown in {"bare.html": "", "result.html": Sample()._repr_html_()}.items():
        (tmp_path / name).write_text(f'<!doctype html><body style="color: {ink}">{NEIGHBOUR}{shown}')
        tabs.append(visit(tmp_path / name))
    bare, tab = tabs
    assert tab.locator("#other *").evaluate_all(STYLES) == bare.locator("#other *").evaluate_all(STYLES)
    inks = tab.locator(".roadlex *").evaluate_all("(all) => all.map((one) => getComputedStyle(one).color)")
    assert set(inks) == {ink}
    assert tab.locator("script").count() == 0
    assert tab.locator(".roadlex td:first-child").all_inner_texts() == ["stop for it", HOSTILE[0]]
    assert tab.locator(".roadlex .badge.bad").count() == 1
