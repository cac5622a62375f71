"""The options of a profile that its inputs give nothing to do."""

from collections.abc import Sequence
from pathlib import Path

from roadlex.datasets.profile.result import Profile
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.sources import Source, refuse_idle_options
from roadlex.errors import InputError


def refuse_idle_settings(
    given: Sequence[Source | Profile | str | Path], profiles: Sequence[Profile], settings: ProfileSettings
) -> None:
    """Both lists hold the data and then each candidate."""
    counted = []
    for entry, profile in zip(given, profiles, strict=True):
        if not isinstance(entry, Profile):
            source = entry if isinstance(entry, Source) else Source(entry)
            is_saved = Path(source.path) != Path(profile.data.path)
            refuse_idle_options([source], [] if is_saved else [profile.data.format])
            counted += [] if is_saved else [profile]
    placed = [profile for profile in counted if any(row.bins for row in profile.labels)]
    has_boxes = any(profile.counted == "objects" for profile in placed)
    uses = {
        "unknown_as_void": ("PNG masks", any(profile.data.format == "masks" for profile in counted)),
        "image_size": ("boxes in images", has_boxes),
        "grid": (
            "masks, and boxes in images of a known size",
            any(row.bins for profile in profiles for row in profile.labels),
        ),
    }
    for name, (what, is_used) in uses.items():
        if not is_used and getattr(settings, name) != getattr(ProfileSettings(), name):
            raise InputError(
                f"--{name.replace('_', '-')}: is for {what}, and has no effect on {profiles[0].data.path}. "
                "Leave it out."
            )
