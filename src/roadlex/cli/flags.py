"""Flags: how messages name them, what the shell offers for them, and how often they come."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from typer.core import TyperCommand, TyperOption

from roadlex.core.shipped import shipped_names
from roadlex.errors import InputError

_IRREGULAR = {
    "hermit": "--reasoner hermit",
    "as_json()": "--format json",
    "table()": "--format csv",
    "as_annotated": "--annotated",
    "everything": "--all",
    "parameters": "--param",
    "profile_svgs": "--plots",
    "output": "-o",
}


def as_flag(name: str, value: object) -> str:
    flag = _IRREGULAR.get(name, f"--{name.replace('_', '-')}")
    if isinstance(value, dict):
        return " ".join(f"{flag} {key}={item}" for key, item in value.items())
    if value is False:
        return flag.replace("--", "--no-", 1)
    return flag if value is None or value is True else f"{flag} {value}"


class RefusingRepeats(TyperCommand):
    """Of an option that is given twice, the parser would keep the last value without a word."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(args=[*args])
        for option in given:
            if not isinstance(option, TyperOption) or option.multiple or ctx.resilient_parsing:
                continue
            if given.count(option) > 1 and (not option.is_flag or option.secondary_opts):
                raise InputError(f"{option.opts[0]}: is given twice, and takes one value. Keep one.")
        return super().parse_args(ctx, args)


def shipped(folder: Path, suffix: str) -> Callable[[str], list[str]]:
    """What the shell offers where a shipped name may stand. If none fits, it goes on to file names."""
    return lambda incomplete: [name for name in shipped_names(folder, suffix) if name.startswith(incomplete)]
