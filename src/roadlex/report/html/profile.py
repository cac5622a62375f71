"""A profile as a page: its plots, and its tables in full."""

from collections import Counter
from pathlib import Path

from roadlex.datasets.profile.view import profile_text
from roadlex.datasets.profile_result import Profile
from roadlex.render.blocks import Drawing, Tile, Tiles
from roadlex.render.html import Section, glossary, page
from roadlex.report.figures.profile_plots import profile_svgs
from roadlex.report.html.evaluation import settings_table


def profile_page(result: Profile) -> str:
    subtitle = "What the data holds, and which duties it has too few samples for"
    return page(f"Profile of {Path(result.data.path).name}", subtitle, [profile_section(result)])


def profile_section(result: Profile) -> Section:
    heading, *tables = profile_text(result, top=0)
    evidence = Counter(row.evidence for row in result.requirements)
    lacking = len(result.requirements) - evidence["enough"] - evidence["few"]
    tiles = [
        Tile(result.total, result.counted),
        Tile(result.frames, "frames"),
        Tile(evidence["enough"], "requirements with enough samples", "good"),
        Tile(evidence["few"], "requirements with too few", "fair"),
        Tile(lacking, "requirements without a sure sample", "bad"),
    ]
    svgs = profile_svgs(result)
    plots = [Drawing(svgs[name]) for name in sorted(svgs, key=lambda name: name != "location-bins")]
    words = glossary("label", "kind", "category", "requirement", "independent samples", "hidden")
    settings = settings_table(result.settings, result.versions)
    blocks = [Tiles(tiles), words, heading, *result.notes, *plots, *tables, settings]
    return Section("profile", "Profile", blocks)
