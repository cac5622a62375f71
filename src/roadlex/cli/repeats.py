"""Of an option that is given twice, the parser would keep the last value without a word."""

from typing import Any

from typer.core import TyperCommand, TyperOption

from roadlex.errors import InputError


class RefusingRepeats(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(args=[*args])
        for option in given:
            if not isinstance(option, TyperOption) or option.multiple or ctx.resilient_parsing:
                continue
            if given.count(option) > 1 and (not option.is_flag or option.secondary_opts):
                raise InputError(f"{option.opts[0]}: is given twice, and takes one value. Keep one.")
        return super().parse_args(ctx, args)
