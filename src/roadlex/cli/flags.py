"""The flags by which the command line names the library's arguments in messages."""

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
