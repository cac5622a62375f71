"""What a profile or an evaluation leaves untested or failing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from roadlex.core.envelope import load_saved
from roadlex.datasets.interval import needed_to_show
from roadlex.datasets.profile.result import Profile
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.result import Evaluation, ontology_name
from roadlex.errors import InputError
from roadlex.labels.coverage import with_coverage
from roadlex.labels.labelset import Label
from roadlex.scenarios.suite import Mistake
from roadlex.scenarios.suite.stagings import Pair, typical_kinds
from roadlex.taxonomy.model import Taxonomy

Result = Profile | Evaluation | str | Path


@dataclass
class Gaps:
    sampled: set[str] = field(default_factory=set)
    """The equivalence classes of which there are enough samples."""
    labelled: set[str] = field(default_factory=set)
    """The kinds that a label with enough samples holds alone."""
    failing: set[Pair] = field(default_factory=set)
    mistakes: list[Mistake] | None = None
    """None if no model was evaluated."""

    def remains(self, category: str, requirement: str) -> bool:
        return category not in self.sampled or (category, requirement) in self.failing


def gaps_in(results: Iterable[Result], taxonomy: Taxonomy) -> Gaps:
    """Enough samples in any one result settle a class, and a failure in any one keeps a pair open."""
    left = Gaps()
    for given in results:
        result = given if isinstance(given, Profile | Evaluation) else load_saved(given, Profile, Evaluation)
        source = "the result" if result is given else str(given)
        if isinstance(result, Profile):
            covers = {label.name: label.covers for label in result.labels}
            _check(source, result.versions, covers.values(), taxonomy)
            _add_profile(left, result, taxonomy)
        else:
            _check(
                source, result.versions, [*result.kinds.values(), *result.predicted_kinds.values()], taxonomy
            )
            _add_evaluation(left, result, taxonomy)
    return left


def _check(source: str, versions: Mapping[str, str], kinds: Iterable[list[str]], taxonomy: Taxonomy) -> None:
    made_with = ontology_name(versions)
    if made_with != taxonomy.name:
        raise InputError(
            f"{source}: was made with {made_with}, not {taxonomy.name}. Pass that as --ontology."
        )
    if unknown := {kind for listed in kinds for kind in listed} - taxonomy.kinds.keys():
        raise InputError(
            f"{source}: names the kind {min(unknown)!r}, which {taxonomy.name} lacks. Make it again."
        )


def _classes(kinds: Iterable[str], taxonomy: Taxonomy) -> set[str]:
    return {taxonomy.kinds[kind].safety_category for kind in kinds}


def _add_samples(left: Gaps, samples: list[tuple[list[str], float]], needed: int, taxonomy: Taxonomy) -> None:
    """Labels may share frames, so their samples are not added up."""
    for kinds, independent in samples:
        if independent >= needed:
            if len(classes := _classes(typical_kinds(kinds, taxonomy), taxonomy)) == 1:
                left.sampled |= classes
            if len(general := taxonomy.kind_hierarchy.most_general(kinds)) == 1:
                left.labelled.update(general)


def _add_profile(left: Gaps, profile: Profile, taxonomy: Taxonomy) -> None:
    samples = []
    for label in profile.labels:
        # Independent observations are counted by requirement: take the one shared by the fewest labels.
        shared = [(len(r.labels), r.independent) for r in profile.requirements if label.name in r.labels]
        independent = min(shared, default=(0, label.frames))[1]
        samples.append((label.covers, min(label.count - label.ignored, label.frames, independent)))
    _add_samples(left, samples, profile.needed, taxonomy)


def _covers(stated: Mapping[str, list[str]], taxonomy: Taxonomy) -> dict[str, list[str]]:
    labels = with_coverage((Label(name, tuple(kinds)) for name, kinds in stated.items()), taxonomy)
    return {label.name: sorted(label.covers) for label in labels}


def _add_evaluation(left: Gaps, result: Evaluation, taxonomy: Taxonomy) -> None:
    true_kinds, predicted_kinds = (
        _covers(kinds, taxonomy) for kinds in (result.kinds, result.predicted_kinds)
    )
    checks = [check for check in result.gate.checks if check.subject == "requirement"] if result.gate else []
    limit = min((check.limit for check in checks), default=ProfileSettings().max_loss)
    samples = [(true_kinds.get(loss.id, []), loss.total.independent) for loss in result.labels]
    _add_samples(left, samples, needed_to_show(limit, result.settings.confidence), taxonomy)
    tolerated = {check.id for check in checks} - {check.id for check in checks if check.verdict != "pass"}
    left.mistakes = left.mistakes or []
    for cell in result.confusion:
        kinds = true_kinds.get(cell.truth or "", [])
        lost = {*cell.lost, *cell.lost_to_labels} - tolerated
        left.failing.update((category, name) for category in _classes(kinds, taxonomy) for name in lost)
        predicted = predicted_kinds.get(cell.predicted or "", [])
        if kinds and predicted and cell.outcome == "confusion" and (lost or cell.safety):
            left.mistakes.append(Mistake(kinds, predicted, cell.count * (cell.cost + cell.label_cost)))
