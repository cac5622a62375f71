"""`roadlex evaluate` where the truth is a sheet of counts."""

from pathlib import Path

from roadlex.cli.output import Format, chosen_format, deliver, emit, say
from roadlex.datasets.evaluate.view import counts_csv, counts_text
from roadlex.datasets.result import CountScores


def show(result: CountScores, top: int, form: str | None, output: Path | None) -> None:
    for note in dict.fromkeys([*result.notes, *(result.versus.notes if result.versus else ())]):
        say(f"note: {note}")
    if chosen_format(form, output) == Format.HTML:
        from roadlex.report.html.evaluation import counts_page

        deliver(counts_page(result), output)
        return
    emit(
        form,
        output,
        table=lambda: counts_text(result, top),
        json=lambda: result.as_json(),
        csv=lambda: counts_csv(result),
    )
