"""What a profile or an evaluation leaves untested or failing."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from roadlex.core.arguments import argument
from roadlex.core.envelope import Saved, load_saved
from roadlex.datasets.interval import needed_to_show
from roadlex.datasets.profile_result import Profile
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.result import Evaluation, ontology_name, shipped_release
from roadlex.errors import InputError
from roadlex.labels.coverage import with_coverage
from roadlex.labels.labelset import Label
from roadlex.scenarios.suite.result import Mistake, Remaining
from roadlex.scenarios.suite.stagings import typical_kinds
from roadlex.taxonomy.load import Ontology, load_taxonomy
from roadlex.taxonomy.model import Taxonomy


def remaining_after(
    given: Iterable[Saved | str | Path], ontology: Ontology | None
) -> tuple[Ontology | None, Remaining]:
    """Enough samples in any one result settle a class, and a failure in any one keeps a pair open."""
    remedy = f"{argument('after')}: give a list of profiles and evaluations, or of their files."
    if isinstance(given, Saved | str | Path):
        raise InputError(remedy)
    left = Remaining()
    for item in given:
        result = load_saved(item, Profile, Evaluation) if isinstance(item, str | Path) else item
        if not isinstance(result, Profile | Evaluation):
            raise InputError(remedy)
        taxonomy = ontology = load_taxonomy(ontology or shipped_release(result.versions))
        _check("the result" if result is item else str(item), result, taxonomy)
        if isinstance(result, Profile):
            _add_profile(left, result, taxonomy)
        else:
            _add_evaluation(left, result, taxonomy)
    return ontology, left


def _check(source: str, result: Profile | Evaluation, taxonomy: Taxonomy) -> None:
    made_with = ontology_name(result.versions)
    if made_with != taxonomy.name:
        remedy = f"Pass that as {argument('ontology')}."
        raise InputError(f"{source}: was made with {made_with}, not {taxonomy.name}. {remedy}")
    if isinstance(result, Profile):
        named = [label.covers for label in result.labels]
    else:
        named = [*result.kinds.values(), *result.predicted_kinds.values()]
    if unknown := min({kind for kinds in named for kind in kinds} - taxonomy.kinds.keys(), default=None):
        raise InputError(f"{source}: names the kind {unknown!r}, which {taxonomy.name} lacks. Make it again.")


def _classes(kinds: Iterable[str], taxonomy: Taxonomy) -> set[str]:
    return {taxonomy.kinds[kind].safety_category for kind in kinds}


def _add_samples(
    left: Remaining, samples: list[tuple[list[str], float]], needed: int, taxonomy: Taxonomy
) -> None:
    """Labels may share frames, so their samples are not added up."""
    for kinds, independent in samples:
        if independent >= needed:
            if len(classes := _classes(typical_kinds(kinds, taxonomy), taxonomy)) == 1:
                left.sampled |= classes
            if len(general := taxonomy.kind_hierarchy.most_general(kinds)) == 1:
                left.labelled.update(general)


def _add_profile(left: Remaining, profile: Profile, taxonomy: Taxonomy) -> None:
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


def _add_evaluation(left: Remaining, result: Evaluation, taxonomy: Taxonomy) -> None:
    true_kinds, predicted_kinds = _covers(result.kinds, taxonomy), _covers(result.predicted_kinds, taxonomy)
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
