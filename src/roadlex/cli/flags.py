"""The flags by which the command line names the library's arguments in messages."""

_IRREGULAR = {"everything": "--all", "parameters": "--param", "output": "-o"}


def as_flag(name: str, value: object) -> str:
    flag = _IRREGULAR.get(name, f"--{name.replace('_', '-')}")
    if isinstance(value, dict):
        return " ".join(f"{flag} {key}={item}" for key, item in value.items())
    return flag if value is None or value is True else f"{flag} {value}"
