"""What the bot says of a watch history."""

from collections.abc import Sequence

import numpy as np

from catrec_component.catalog.item_table import Catalog
from catrec_component.profile.profile import Profile
from catrec_component.reply.wording import Wording, joined
from catrec_component.types import Act, Reading, Seen

_STARS = 5


def received(say: Wording, seen: Seen | None, brought: int | None) -> str:
    """`brought` is how many ids have just been given, if any list has."""
    unknown = (brought or 0) - (len(seen.rows) if seen else 0)
    lacking = say("history_unknown", count=f"{unknown:,}") if unknown > 0 else ""
    if seen:
        return joined([summary(say, seen), say("history_used"), lacking])
    return joined([say("history_removed" if brought == 0 else "history_none"), lacking])


def summary(say: Wording, seen: Seen) -> str:
    return say("history", count=f"{len(seen.rows):,}", rated=f"{np.count_nonzero(~np.isnan(seen.ratings)):,}")


def on_a_typed_wish(say: Wording, reading: Reading) -> list[str]:
    """Deleting what is stored is too much to hang on a reading, and a file cannot be typed."""
    return [say("history_not_by_message")] if reading.does(Act.HISTORY) else []


def noted(say: Wording, profile: Profile, offered: Sequence[int]) -> list[str]:
    """Only a search for a half-remembered item can end in the history."""
    return [say("history_found")] if profile.seen and profile.seen.mask[list(offered)].any() else []


def reason(say: Wording, catalog: Catalog, seen: Seen, row: int) -> str:
    """Words that can follow "because", on an item of the history."""
    rating = float(seen.ratings[np.argmax(seen.rows == row)])
    key = "because_seen" if np.isnan(rating) else "because_stars" if seen.scale == _STARS else "because_points"
    return say(key, names=catalog.label(row), rating=f"{rating:.3g}", scale=seen.scale)
