"""An evaluation as one table for CSV."""

from roadlex.datasets.result import Evaluation, Figures
from roadlex.render.blocks import Cell as Value
from roadlex.render.blocks import Table


def evaluation_csv(result: Evaluation) -> Table:
    """The whole confusion matrix, a row a cell: of each model and each slice, with what was ignored."""
    columns = ["truth", "predicted", "count", "outcome", "model_error", "cost", "label_cost", "lost"]
    columns += ["lost_to_labels", "wrongly_applied", "safety", "provisions", "frames", "slice", "model"]
    rows: list[list[Value]] = []
    for model in filter(None, (result, result.versus)):
        parts: list[tuple[str, Figures]] = [
            ("", model),
            *((f"{s.by}={s.value or ''}", s) for s in model.slices),
        ]
        for name, part in parts:
            tail = [name, model.predictions.path]
            for c in part.confusion:
                lists = [
                    "; ".join(x)
                    for x in (c.lost, c.lost_to_labels, c.wrongly_applied, c.safety, c.provisions, c.frames)
                ]
                blame = str(c.model_error).lower()
                rows.append(
                    [c.truth, c.predicted, c.count, c.outcome, blame, c.cost, c.label_cost, *lists, *tail]
                )
            rows += [
                [c.truth, c.predicted, c.count, f"ignored: {c.reason}", *[None] * 9, *tail]
                for c in part.ignored
            ]
    return Table(columns, rows)
