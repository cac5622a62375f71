"""Profiles a data set by what the law requires."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from roadlex.core.tablefile import TABLE_SUFFIXES
from roadlex.core.workers import Progress, Workers
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.readers import start_reading_all
from roadlex.datasets.sources import Listing, Source, list_files
from roadlex.errors import InputError

if TYPE_CHECKING:
    from roadlex.datasets.naming import Namer
    from roadlex.datasets.profile.census import Survey
    from roadlex.datasets.profile.result import Profile
    from roadlex.labels.labelset import LabelSet
    from roadlex.taxonomy.model import Taxonomy

_SAVED = re.compile(rb'"kind"\s*:\s*"profile"')
_HEAD_BYTES = 200
_FIXED_ONCE_SAVED = ("grid", "foreground", "background", "max_loss", "confidence", "group_by")


@dataclass(frozen=True)
class _Started:
    labels: Callable[[Namer], LabelSet | None]
    survey: Callable[[Namer], Survey]


def profile(
    data: Source | Profile | str | Path,
    settings: ProfileSettings | None = None,
    *,
    candidates: Sequence[Source | Profile | str | Path] = (),
    ontology: Taxonomy | str | Path | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Profile:
    """Counts `data`, and ranks the `candidates` by how well they fit it.

    Each is annotations, masks, a sheet of counts, a profile or the file of a saved one. Shards run on
    `executor`, or else on this machine's cores.
    """
    settings = settings or ProfileSettings()
    with Workers(executor, progress) as workers:
        pending = _start(data, settings, workers)
        # Importing and loading all this overlaps with the workers' parsing.
        from roadlex.datasets.naming import fitting_namer
        from roadlex.datasets.profile.idle import refuse_idle_settings
        from roadlex.datasets.profile.result import Profile
        from roadlex.datasets.profile.summary import summarise_survey
        from roadlex.datasets.result import shipped_release
        from roadlex.labels.costs import Costs

        if isinstance(pending, Profile):
            namer = fitting_namer(ontology or shipped_release(pending.versions), lambda _: None)
        else:
            namer = fitting_namer(ontology, pending.labels)
        costs = Costs(namer.taxonomy)

        def finish(started: _Started | Profile, settings: ProfileSettings) -> Profile:
            if isinstance(started, Profile):
                return started
            return summarise_survey(started.survey(namer), costs, settings)

        target = finish(pending, settings)
        _refuse_idle(settings, target, namer.taxonomy if ontology and not candidates else None)
        # The target's labels and attributes mean nothing to another set.
        plain = replace(settings, grid=target.settings.grid, foreground=(), background=(), group_by=None)
        others = [finish(_start(candidate, plain, workers), plain) for candidate in candidates]
    refuse_idle_settings([data, *candidates], [target, *others], settings)
    if not others:
        return target
    from roadlex.datasets.profile.fit import rank

    ranked, notes = rank(target, others, costs)
    every_note = [*target.notes, *(note for other in others for note in other.notes), *notes]
    return replace(target, candidates=ranked, notes=list(dict.fromkeys(every_note)))


def _start(
    given: Source | Profile | str | Path, settings: ProfileSettings, workers: Workers
) -> _Started | Profile:
    """Starts reading objects at once."""
    source = Source(given) if isinstance(given, str | Path) else given
    if not isinstance(source, Source):
        return source
    listing = list_files(source)

    def named(namer: Namer) -> LabelSet | None:
        return namer.load(source.labels) if source.labels else None

    if listing.suffix == ".png":
        return _Started(named, lambda namer: _masks(source, listing, namer, settings, workers))
    if listing.suffix in TABLE_SUFFIXES:
        from roadlex.datasets.profile.survey import survey_counts

        return _Started(named, lambda namer: survey_counts(source, namer, settings))
    if _is_saved(listing):
        from roadlex.datasets.profile.result import Profile

        if source.labels or source.ids:
            raise InputError(
                f"{source.path}: a saved profile has its labels. Leave out {source.option('labels')}."
            )
        return Profile.load(source.path)
    wanted = [settings.group_by] if settings.group_by else []
    finish_reading = cache(start_reading_all([source], [listing], workers, wanted))

    def labels(namer: Namer) -> LabelSet | None:
        from roadlex.datasets.naming import WrittenLabels

        return namer.labels_of(WrittenLabels.of(finish_reading()[0].objects, source))

    def survey(namer: Namer) -> Survey:
        from roadlex.datasets.naming import WrittenLabels
        from roadlex.datasets.profile.summary import roles_of
        from roadlex.datasets.profile.survey import survey_objects

        [dataset] = finish_reading()
        if dataset.objects.format == "scalabel-masks":
            return _masks(source, listing, namer, settings, workers)
        naming = namer.name(WrittenLabels.of(dataset.objects, source))
        roles = roles_of(naming.labelset, namer.taxonomy, settings)
        return survey_objects(dataset, naming, np.array(roles) == "foreground", settings, workers)

    return _Started(labels, survey)


def _refuse_idle(settings: ProfileSettings, target: Profile, named: Taxonomy | None) -> None:
    """A saved profile was counted with settings and an ontology of its own."""
    if named and target.versions.get("ontology", "").partition(" ")[0] != named.name:
        raise InputError(f"--ontology: has no effect on a saved profile. Profile {target.data.path} again.")
    for name in _FIXED_ONCE_SAVED:
        if getattr(settings, name) not in (getattr(ProfileSettings(), name), getattr(target.settings, name)):
            raise InputError(
                f"--{name.replace('_', '-')}: has no effect on a saved profile. "
                f"Profile {target.data.path} again."
            )


def _is_saved(listing: Listing) -> bool:
    try:
        with listing.root.open("rb") as file:
            return _SAVED.search(file.read(_HEAD_BYTES)) is not None
    except OSError:
        return False  # a folder, or a file whose reader will say what is wrong


def _masks(
    source: Source, listing: Listing, namer: Namer, settings: ProfileSettings, workers: Workers
) -> Survey:
    from roadlex.datasets.profile.summary import roles_of
    from roadlex.datasets.profile.survey import survey_masks
    from roadlex.datasets.readers.masks import open_masks

    listing = replace(listing, root=workers.visible(listing.root))
    masks = open_masks(source, listing, namer, unknown_as_void=settings.unknown_as_void)
    roles_of(masks.naming.labelset, namer.taxonomy, settings)  # a mistyped name is refused before the work
    return survey_masks(masks, settings, workers)
