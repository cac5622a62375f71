"""The census of a sheet of counts."""

from pathlib import Path

import numpy as np

from roadlex.datasets import slicing
from roadlex.datasets.count_naming import name_counts
from roadlex.datasets.naming import Namer, WrittenLabels
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.profiling.census import Census, Presence, Survey
from roadlex.datasets.readers.counts import read_counts
from roadlex.datasets.sources import Source
from roadlex.errors import InputError


def survey_counts(source: Source, namer: Namer, settings: ProfileSettings) -> Survey:
    by_name = settings.group_by in slicing.FROM_NAME
    sheet = read_counts(Path(source.path), None if by_name else settings.group_by)
    if not len(sheet.count):
        raise InputError(f"{source.path}: every count is 0. Check that it was saved.")
    naming = name_counts(WrittenLabels(source, sheet.format, sheet.label.values), namer)
    label, unit = naming.codes(sheet.label), sheet.frame
    if settings.group_by and by_name:
        unit = slicing.from_names(settings.group_by, sheet.frames.names).codes[unit]
    elif settings.group_by:
        groups = sheet.frames.attributes.get("group")
        unit = groups.codes[unit] + 1 if groups else np.zeros_like(unit)
    kept = np.array([each.scoring != "void" for each in naming.labelset.labels])[label]
    return Survey(
        naming,
        Census(Presence.of(sheet.frame, label, sheet.count)),
        len(sheet.frames),
        "objects",
        Presence.of(unit[kept], label[kept], sheet.count[kept]),
        f"value of {settings.group_by}" if settings.group_by else "image",
        1,
        sheet.sha256,
        notes=sheet.notes,
    )
