"""What the evidence rests on, and whether its parts belong together."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from roadlex.core.names import some
from roadlex.datasets.count_result import CountScores
from roadlex.datasets.evaluate.summary import file_digest, labels_digest
from roadlex.datasets.made_with import is_of_earlier_build
from roadlex.datasets.profile_result import Profile
from roadlex.datasets.result import Evaluation, Input
from roadlex.errors import InputError
from roadlex.labels.audit import Audit
from roadlex.labels.costs import Costs
from roadlex.labels.labelset import LabelSet
from roadlex.render.blocks import Table
from roadlex.report.html.saved import saved_evaluation, saved_profile
from roadlex.report.scoring.losses import checked

_Row = tuple[str, str, str | None]


@dataclass(frozen=True)
class Inputs:
    costs: Costs
    audit: Audit | None
    profile: Profile | None
    evaluation: Evaluation | CountScores | None
    files: dict[str, Path]
    """The waivers and the saved results, by their role."""

    @property
    def subject(self) -> str:
        names = [Path(self.evaluation.predictions.path).name] if self.evaluation else []
        names += [f"the labels of {self.audit.name}"] if self.audit else []
        return " and ".join(names) or (Path(self.profile.data.path).name if self.profile else "")


def read_inputs(
    costs: Costs,
    audit: Audit | None,
    waivers: str | Path | None,
    profile: Profile | str | Path | None,
    evaluation: Evaluation | CountScores | str | Path | None,
) -> Inputs:
    given = {"waivers": waivers, "profile": profile, "evaluation": evaluation}
    files = {role: Path(path) for role, path in given.items() if isinstance(path, str | Path)}
    samples = saved_profile(Path(profile)) if isinstance(profile, str | Path) else profile
    results = saved_evaluation(Path(evaluation)) if isinstance(evaluation, str | Path) else evaluation
    # Ids recur between ontologies, so a result under another would be joined to the wrong rules.
    taxonomy = costs.taxonomy
    if problems := [
        f"{files.get(role, f'the {role}')}: was made with another ontology file "
        f"({result.versions.get('ontology')}) than this report's ({taxonomy.name} {taxonomy.version}). Give "
        "that file with --ontology, or make the result again."
        for role, result in (("profile", samples), ("evaluation", results))
        if result and result.versions.get("ontology_sha256") != file_digest(taxonomy.path)
        if not is_of_earlier_build(result.versions, taxonomy)
    ]:
        raise InputError(*problems)
    return Inputs(costs, audit, samples, results, files)


def inputs_table(given: Inputs) -> Table:
    costs, taxonomy, audit, evaluation = given.costs, given.costs.taxonomy, given.audit, given.evaluation
    rows: list[_Row] = [
        ("ontology", f"{taxonomy.name} {taxonomy.version}", file_digest(taxonomy.path)),
        ("cost weights", costs.weights_path.name, file_digest(costs.weights_path)),
    ]
    rows += [("audited labels", one.name, labels_digest(one)) for one in (audit.labelsets if audit else ())]
    rows += [(role, str(path), file_digest(path)) for role, path in given.files.items()]
    rows += _data("profiled data", given.profile.data) if given.profile else ()
    if evaluation:
        rows += [*_data("truth", evaluation.truth), *_data("predictions", evaluation.predictions)]
        rows += _data("second model", evaluation.versus.predictions) if evaluation.versus else ()
        if isinstance(evaluation, Evaluation) and (gate := evaluation.gate):
            rows.append(("gate", gate.path, gate.sha256))
        if (weights := evaluation.versions.get("weights_sha256")) != file_digest(costs.weights_path):
            rows.append(("cost weights of the evaluation", "", weights))
    return Table(("Input", "Name", "SHA-256"), rows, "Inputs")


def caveats(given: Inputs) -> Iterator[str]:
    """What a reader might wrongly take for granted."""
    audit, profile, evaluation = given.audit, given.profile, given.evaluation
    if evaluation and is_of_earlier_build(evaluation.versions, given.costs.taxonomy):
        yield (
            "The evaluation was made by an earlier roadlex, whose gate passed some models that are now held "
            "to be dangerous. Evaluate again before relying on its verdict or its costs."
        )
    if isinstance(evaluation, Evaluation) and (gate := evaluation.gate):
        if gate.remark:
            yield f"The gate's verdict is “{gate.verdict}”. {gate.remark}"
        others = [checked(c) for c in gate.checks if c.subject != "requirement" and c.verdict != "pass"]
        if others:
            names = some([*dict.fromkeys(others)])
            yield f"These limits of the gate are not met, and have no row here: {names}. See the evaluation."
    unknown = {
        "audited": [entry.name for one in (audit.labelsets if audit else ()) for entry in one.unknown],
        "profiled": [entry.name for entry in (profile.unknown if profile else ())],
        "evaluated": [entry.name for entry in (evaluation.unknown if evaluation else ())],
    }
    for role, labels in unknown.items():
        if labels:
            yield f"These {role} labels are unknown, so no row counts them: {some(labels, 20)}."
    if audit:
        yield from (f"{where}: this waiver matches no gap in scope." for where in audit.unused_waivers)
    if audit and evaluation:
        model = evaluation.predictions
        if not any(_has_labels(model, labelset) for labelset in audit.labelsets):
            yield f"The model's labels ({model.labels}) are not from the audited file ({audit.name})."
    if profile and evaluation and profile.data.sha256 != evaluation.truth.sha256:
        yield "The profiled data is not the evaluation's truth, so the results do not rest on these samples."


def _has_labels(given: Input, labelset: LabelSet) -> bool:
    """An input that names its own labels has no file of them, but may be recognised as a shipped set."""
    if given.labels_sha256:
        return given.labels_sha256 == labels_digest(labelset)
    return given.labels == (labelset.recognised_as or labelset.name)


def _data(role: str, given: Input) -> list[_Row]:
    labels: list[_Row] = [(f"labels of the {role}", given.labels, given.labels_sha256)]
    return [(role, given.path, given.sha256), *labels * bool(given.labels_sha256)]
