"""The flags by which the command line names the library's arguments in messages."""

_IRREGULAR = {"output": "-o"}


def as_flag(name: str, value: object) -> str:
    flag = _IRREGULAR.get(name, f"--{name.replace('_', '-')}")
    return flag if value is None or value is True else f"{flag} {value}"
