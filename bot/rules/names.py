"""Comparing names the way people mean them."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches


def fold(name: str) -> str:
    """Equal for names that differ only in case, spaces, hyphens or underscores."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(folded.replace("-", "").replace("_", "").split())


def nearest(name: str, names: Iterable[str], likeness: float = 0.6) -> str | None:
    by_fold = {fold(each): each for each in names}
    close = get_close_matches(fold(name), by_fold, n=1, cutoff=likeness)
    return by_fold[close[0]] if close else None
