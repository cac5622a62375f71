"""Which verdicts a page shows as good, fair or bad."""

from roadlex.render.blocks import Tone

_STATUSES: dict[Tone, tuple[str, ...]] = {
    "good": ("pass", "distinguished", "supported", "enough"),
    "fair": ("too little evidence", "merged", "assumable", "few", "hidden"),
    "bad": ("fail", "missing", "unsupported", "none", "no label"),
    "neutral": ("dropped", "waived"),
}
TONES = {status: tone for tone, statuses in _STATUSES.items() for status in statuses}
