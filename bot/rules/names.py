"""Comparing names the way people mean them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

SHORTEST_PART, SHORTEST_STEM = 2, 3
NEAR_NAME = 0.6
_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("øđłæ", "odla")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Give a name without case, spaces or hyphens, so that two ways to type it are equal."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(folded.replace("-", "").replace("_", "").split())


@lru_cache(maxsize=8192)
def plain_words(name: str) -> tuple[str, ...]:
    """Split a name into words without case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold()).translate(_ACCENTS)
    return tuple(re.findall(r"[^\W\d_]+|\d+", re.sub("['’]", "", plain)))


def plain(name: str) -> str:
    return "".join(plain_words(name))


def matching(typed: str, names: Iterable[str], *, whole: bool = False) -> list[str]:
    """List the names that fit best: the same, then the same but for accents, then by a part."""
    names = list(names)
    words = plain_words(typed)
    same = [name for name in names if fold(name) == fold(typed)]
    if same or not words:
        return same
    alike = [name for name in names if plain(name) == plain(typed)]
    if alike or whole or len(plain(typed)) < SHORTEST_PART:
        return alike
    fitting = [name for name in names if _starts_words(words, plain_words(name))]
    return [name for name in fitting if set(words) <= set(plain_words(name))] or fitting


def _starts_words(parts: tuple[str, ...], words: tuple[str, ...]) -> bool:
    """Say whether each part starts one of the words, in order. A number must be whole."""
    remaining = iter(words)
    return all(
        any(word == part if part.isdecimal() else word.startswith(part) for word in remaining)
        for part in parts
    )


def is_typo(typed: str, name: str) -> bool:
    """Say whether one letter is wrong, missing or extra, or two have changed places."""
    return OSA.distance(plain(typed), plain(name), score_cutoff=1) == 1


def typos_of(typed: str, names: Iterable[str]) -> list[str]:
    """List the names that are one slip of the finger away from what was typed."""
    found = process.extract(
        typed, list(names), scorer=OSA.distance, processor=plain, score_cutoff=1
    )
    return [each for each, distance, _ in found if distance]


def near_names(typed: str, names: Iterable[str], most: int = 3) -> list[str]:
    """List the people's names that are most like one, as a whole or by any word. Best first."""
    names = list(names)
    owners = {part: name for name in reversed(names) for part in (*plain_words(name), plain(name))}
    found = process.extract(
        plain(typed), list(owners), scorer=OSA.normalized_similarity, score_cutoff=NEAR_NAME
    )
    return list(dict.fromkeys(owners[part] for part, _, _ in found))[:most]


def is_form_of(typed: str, name: str) -> bool:
    """Say whether the words differ from a name only in their endings, as `rottaa` and `rats` do."""
    ours = plain_words(typed.replace("men", "man"))
    theirs = plain_words(name.replace("men", "man"))
    return len(ours) == len(theirs) and all(
        a == b or (a.startswith(b[: max(SHORTEST_STEM, len(b) - 3)]) and abs(len(a) - len(b)) <= 2)
        for a, b in zip(ours, theirs, strict=True)
    )


def by_other_form(typed: str, names: Collection[str]) -> list[str]:
    """List the names that the words are a form of, or else a form of a part of: `hands`."""
    count = len(plain_words(typed))

    def parts(name: str) -> list[str]:
        words = plain_words(name)
        return [" ".join(words[n : n + count]) for n in range(len(words))]

    whole = [each for each in names if is_form_of(typed, each)]
    return whole or [each for each in names if any(is_form_of(typed, p) for p in parts(each))]


def near(name: str, names: Iterable[str], likeness: float = 0.75, most: int = 3) -> list[str]:
    """List the names that are most like one, best first. A `likeness` of 1 is the same name."""
    found = process.extract(
        name,
        list(names),
        scorer=fuzz.ratio,
        processor=fold,
        score_cutoff=100 * likeness,
        limit=most,
    )
    return [each for each, _, _ in found]


def nearest(name: str, names: Iterable[str], likeness: float = 0.75) -> str | None:
    return next(iter(near(name, names, likeness, most=1)), None)


def unnumbered(name: str) -> str:
    """Take the number off a copy's name, such as `Cultist 2`."""
    return re.sub(r" \d+$", "", name)


def mob_name(first: str, count: int) -> str:
    return f"{unnumbered(first)} ×{count}" if count > 1 else first
