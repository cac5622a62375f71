from roadlex.cli.output import Format, OutputOption, chosen_format, deliver
from roadlex.errors import InputError
from roadlex.rulebook.format import rulebook_schema


def command(output: OutputOption = None) -> None:
    """Write the JSON Schema of rulebook files, for your editor.

    \b
    Examples:
      roadlex schema -o rulebook.schema.json
    """

    if chosen_format(None, output, Format.JSON) != Format.JSON:
        raise InputError(f"{output}: the schema is JSON. Name a .json file.")
    deliver(rulebook_schema(), output)
