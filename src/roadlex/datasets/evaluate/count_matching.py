"""Sets true against predicted counts, image by image."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from roadlex.datasets.arrays import run_starts
from roadlex.datasets.columns import NONE, Ints
from roadlex.datasets.count_naming import lookalikes
from roadlex.datasets.evaluate.correspondence import Correspondence
from roadlex.datasets.profiling.census import Presence
from roadlex.labels.labelset import LabelSet
from roadlex.taxonomy.model import Taxonomy


@dataclass(frozen=True)
class Cases:
    """Where and how often a true label met a predicted one. Either may be NONE."""

    truth: int
    predicted: int
    images: Ints
    counts: Ints

    def within(self, group: Ints, chosen: int) -> "Cases":
        kept = group.take(self.images) == chosen
        return Cases(self.truth, self.predicted, self.images[kept], self.counts[kept])


def match_counts(
    counts: tuple[Presence, Presence],
    sets: tuple[LabelSet, LabelSet],
    labels: Correspondence,
    taxonomy: Taxonomy,
) -> list[Cases]:
    """Hits first. Then disguises and depictions explain what surplus they can. The rest stands alone."""
    true, guessed = map(_by_label, counts)
    truth, predicted = (labelset.labels for labelset in sets)
    cases = []

    def pair(pairs: Iterable[tuple[int, int]], *, uses_up_truth: bool = True) -> None:
        for t, p in pairs:
            (true_images, left), (images, surplus) = true[t], guessed[p]
            both, own, other = np.intersect1d(true_images, images, assume_unique=True, return_indices=True)
            taken = np.minimum(left[own], surplus[other]) if uses_up_truth else surplus[other]
            left[own] -= taken * uses_up_truth
            surplus[other] -= taken
            cases.append(Cases(t, p, both, taken))

    def likeliest_first(pair: tuple[int, int]) -> tuple[bool, int, str, str]:
        t, p = pair
        return labels.counterpart[p] != t, labels.compatible[t].sum(), truth[t].name, predicted[p].name

    right = [(t, p) for t, p in np.argwhere(labels.compatible).tolist() if t in true and p in guessed]
    pair(sorted(right, key=likeliest_first))
    looks = {t: lookalikes(truth[t], taxonomy) for t in sorted(true, key=lambda t: truth[t].name)}
    by_name = sorted(guessed, key=lambda p: predicted[p].name)

    def resembling(side: int) -> list[tuple[int, int]]:
        shown = {t: kinds[side] for t, kinds in looks.items() if kinds[side]}
        return [
            (t, p) for t in shown for p in by_name if shown[t] & predicted[p].covers and (t, p) not in right
        ]

    pair(resembling(1))
    pair(resembling(0), uses_up_truth=False)  # one mural may show a crowd
    cases += [Cases(t, NONE, *left) for t, left in true.items()]
    cases += [Cases(NONE, p, *surplus) for p, surplus in guessed.items()]
    return [
        Cases(each.truth, each.predicted, each.images[each.counts > 0], each.counts[each.counts > 0])
        for each in cases
        if each.counts.any()
    ]


def _by_label(counts: Presence) -> dict[int, tuple[Ints, Ints]]:
    order = np.argsort(counts.label, kind="stable")
    parts = np.split(order, run_starts(counts.label.take(order)))[1:]
    return {int(counts.label[rows[0]]): (counts.unit.take(rows), counts.count.take(rows)) for rows in parts}
