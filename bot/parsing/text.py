"""Smoothing over the ways in which keyboards and editors write the same thing."""

import unicodedata

from charset_normalizer import from_bytes

from bot.rules import Refusal

_CONTROLS = [code for code in range(32) if not chr(code).isspace()]
_INVISIBLE = dict.fromkeys([*_CONTROLS, *map(ord, "\ufeff\u200b\u2060\u00ad\ufffc")])
_MINUS_SIGNS = str.maketrans("−–—‐‑", "-----")


def tidy(text: str) -> str:
    """Make text one line, with single spaces and composed letters."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_INVISIBLE)).split())


def plain_signs(text: str) -> str:
    """Turn a phone's dashes into minus signs, and keep the text's length."""
    return text.translate(_MINUS_SIGNS)


def limited(text: str, name: str, limit: int) -> str:
    """Tidy a text, and refuse it by `name` if it is too long."""
    text = tidy(text)
    if len(text) > limit:
        raise Refusal("too-long", name=name, limit=limit)
    return text


def decode(content: bytes) -> str:
    """Read a text file in any encoding that Notepad offers."""
    best = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if best is None or "\0" in str(best):
        raise Refusal("not-text")
    return str(best)
