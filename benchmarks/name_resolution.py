"""How many names of label sets that we do not ship are resolved: `python benchmarks/name_resolution.py [-v]`.

A name is wrong if it lacks the kind that the list expects. With -v it prints every mapping, for the lists
that expect none.
"""

import sys
from pathlib import Path

from roadlex.core.yamlfile import parse_yaml
from roadlex.labels.load import labelset_from_names
from roadlex.taxonomy.load import load_taxonomy


def is_wrong(label, expected):
    return bool(label.kinds) if expected == "-" else expected not in {*label.kinds, *label.covers}


def is_misread(name, names, labelsets):
    """The first release that has the expected kind judges."""
    expected = names[name]
    judges = (labels for taxonomy, labels in labelsets.items() if expected in {"-", *taxonomy.kinds})
    return is_wrong(next(judges)[name], expected)


def main(verbose):
    releases = [load_taxonomy("de-stvo"), load_taxonomy("de-stvo-full")]
    for round_name, sets in parse_yaml(Path(__file__).with_name("other_labelsets.yaml")).data.items():
        resolved = total = 0
        for name, names in sets.items():
            labelsets = {taxonomy: labelset_from_names(list(names), taxonomy) for taxonomy in releases}
            labelset = labelsets[releases[0]]
            unknown = [entry.name for entry in labelset.unknown]
            known = [label for label in labelset.labels if label.name not in unknown]
            resolved, total = resolved + len(known), total + len(names)
            print(f"{name}: {len(known)} of {len(names)}. Unknown: {', '.join(unknown) or '-'}")
            for label in known:
                wrong = isinstance(names, dict) and is_misread(label.name, names, labelsets)
                if verbose or wrong:
                    print(
                        f"    {'WRONG ' if wrong else ''}{label.name}: {', '.join(label.kinds) or 'no kind'}"
                    )
        print(f"{round_name} round: {resolved} of {total}, {resolved / total:.0%}\n")


if __name__ == "__main__":
    main("-v" in sys.argv)
