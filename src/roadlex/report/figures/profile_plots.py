"""A profile as plots."""

from roadlex.datasets.evaluate.view import and_more
from roadlex.datasets.profile.view import alike_requirements, ratio_text, roll_up
from roadlex.datasets.profile_result import Fit, PairCounts, Profile, Role
from roadlex.render.blocks import percent
from roadlex.render.plots import Bar, Paint, Plot, as_svg, bar_chart, heat_map, image_grids

MOST_LABELS = 60
MOST_IN_MATRIX = 36

_LOOKS: dict[Role, Paint] = {"foreground": "warm", "background": "main", "void": "soft", "unknown": "soft"}


def profile_svgs(result: Profile) -> dict[str, str]:
    """Each plot that the data allows, as an SVG document under its name."""
    return {name: as_svg(plot) for name, plot in profile_plots(result).items()}


def profile_sheet(result: Profile) -> str:
    """All of them in one SVG document."""
    return as_svg(*profile_plots(result).values())


def profile_plots(result: Profile) -> dict[str, Plot]:
    plots = {
        "frequency": _frequency(result),
        "hierarchy": _hierarchy(result),
        "requirements": _requirements(result),
        "location-bins": _location_bins(result),
        "co-occurrence": _co_occurrence(result.co_occurrence),
        "neighbourhood": _neighbourhood(result.neighbourhood) if result.neighbourhood else None,
        "candidates": _candidates(result) if result.candidates else None,
    }
    return {name: plot for name, plot in plots.items() if plot}


def _title(title: str, labels: int, most: int) -> str:
    return f"{title} (the {most} most frequent of {labels:,} labels)" if labels > most else title


def _frequency(result: Profile) -> Plot:
    rows = [row for row in result.labels if row.count or row.role != "void"]
    bars = [Bar(row.name, row.count, f"{row.count:,}", _LOOKS[row.role]) for row in rows[:MOST_LABELS]]
    caption = f"{result.counted.capitalize()}. Orange: foreground; blue: background; grey: neither. "
    title = _title("Label frequency", len(rows), MOST_LABELS)
    return bar_chart(title, caption + ratio_text(result), bars, logarithmic=True)


def _hierarchy(result: Profile) -> Plot:
    bars = [
        Bar(node.name, node.count, f"{node.count:,}", at_most=node.at_most, indent=depth)
        for depth, node in roll_up(result.categories)
    ]
    caption = (
        f"{result.counted.capitalize()} in each category and below. Pale: with labels that also hold others."
    )
    return bar_chart("Frequency up the hierarchy", caption, bars, logarithmic=True)


def _requirements(result: Profile) -> Plot:
    bars = [
        Bar(
            and_more(first.text, len(others)),
            first.independent,
            f"{first.independent:,.0f}" if first.count else first.evidence,
            "main" if first.evidence == "enough" else "warm",
        )
        for first, *others in alike_requirements(result.requirements)
    ]
    caption = (
        f"Independent observations (unit: {result.unit}). Requirements with the same samples share a row."
    )
    mark = result.needed, f"{result.needed:,} can show a loss under {percent(result.settings.max_loss)}"
    return bar_chart("Samples per requirement", caption, bars, logarithmic=True, mark=mark)


def _location_bins(result: Profile) -> Plot | None:
    grids = [(row.name, _LOOKS[row.role], row.bins) for row in result.labels if row.bins]
    what = "pixels" if result.counted == "pixels" else "box centres"
    caption = f"Where in the image each label's {what} lie. Each is scaled to its own fullest cell."
    title = _title("Location Bins", len(grids), MOST_LABELS)
    return image_grids(title, caption, grids[:MOST_LABELS]) if grids else None


def _co_occurrence(matrix: PairCounts) -> Plot:
    totals = [row[n] for n, row in enumerate(matrix.counts)]
    return _matrix(
        "Co-occurrence", "Of the frames with the row's label, the share with the column's.", matrix, totals
    )


def _neighbourhood(matrix: PairCounts) -> Plot:
    caption = f"Of the neighbours of the row's label ({matrix.meaning}), the share with the column's label."
    return _matrix("Local Label Neighborhood", caption, matrix, [sum(row) for row in matrix.counts])


def _matrix(title: str, caption: str, matrix: PairCounts, totals: list[int]) -> Plot:
    shown = slice(MOST_IN_MATRIX)
    rows = zip(matrix.counts[shown], totals[shown], strict=True)
    shares = [[count / (total or 1) for count in row[shown]] for row, total in rows]
    return heat_map(_title(title, len(matrix.labels), MOST_IN_MATRIX), caption, matrix.labels[shown], shares)


def _candidates(result: Profile) -> Plot:
    bars = []
    for candidate in result.candidates:
        bars.append(Bar(candidate.path, candidate.overall.fit, f"{candidate.overall.fit:.2f}", "soft"))
        parts: dict[Role, Fit | None] = {
            "foreground": candidate.foreground,
            "background": candidate.background,
        }
        bars += [Bar(role, x.fit, f"{x.fit:.2f}", _LOOKS[role], indent=1) for role, x in parts.items() if x]
    return bar_chart("Candidate training sets", "Fit to the target, from 0 to 1.", bars, logarithmic=False)
