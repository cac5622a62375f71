"""Each name that the first release documented is still defined where its docs import it from."""

from importlib import import_module

import pytest

HOMES = {
    "owl.build": "build",
    "owl.classify": "classify",
    "owl.validate": "validate",
    "taxonomy.load": "load_taxonomy",
    "taxonomy.explain": "explain",
    "errors": "InputError",
    "owl.query": "query",
    "law.trace": "trace",
    "taxonomy.review": "categories_to_review",
    "taxonomy.diff": "diff",
    "labels.changes": "affected_labels",
    "law.model": "Law Provision",
    "law.sources": "Texts",
    "labels.load": "labelset_from_names load_labelset",
    "labels.remap": "remap",
    "labels.audit": "Scope audit",
    "labels.costs": "Costs",
    "labels.cost_table": "cost_table",
    "labels.decide": "least_cost",
    "labels.conservative": "Conservative",
    "datasets.evaluate": "evaluate",
    "datasets.settings": "Settings",
    "datasets.sources": "Source",
    "datasets.result": "load_evaluation",
    "datasets.score_counts": "score_counts",
    "datasets.profile": "profile",
    "datasets.profile_settings": "ProfileSettings",
    "report.figures.profile_plots": "profile_svgs",
    "report.html.report": "report",
    "report.figures.tree_svg": "tree_svg",
    "taxonomy.tree": "tree",
    "scenarios.duties": "scene_duties",
    "scenarios.module": "export_module",
    "scenarios.bridges": "write_bridges",
    "scenarios.suite": "plan_suite",
    "scenarios.folder": "write_suite",
    "report.html.audit": "audit_page",
    "report.html.costs": "costs_page",
    "report.html.evaluation": "evaluation_page",
    "report.html.profile": "profile_page",
    "report.html.diff": "diff_page",
}


@pytest.mark.parametrize("home", HOMES)
def test_a_released_name_lives_in_its_module(home):
    module = import_module(f"roadlex.{home}")
    for name in HOMES[home].split():
        # A module may have become a package.
        assert f"{getattr(module, name).__module__}.".startswith(f"{module.__name__}.")
