"""Smoothing over the ways in which keyboards and editors write the same thing."""

import unicodedata
from contextlib import suppress

from charset_normalizer import from_bytes

from bot.rules import Refusal

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_CONTROLS = [code for code in range(32) if not chr(code).isspace()]
_INVISIBLE = dict.fromkeys([*_CONTROLS, *map(ord, "\ufeff\u200b\u2060\u00ad\ufffc")])
_MINUS_SIGNS = str.maketrans("−–—‐‑", "-----")


def tidy(text: str) -> str:
    """One line, with single spaces and composed letters."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_INVISIBLE)).split())


def plain_signs(text: str) -> str:
    """The same length of text, with a phone's dashes as minus signs."""
    return text.translate(_MINUS_SIGNS)


def limited(text: str, name: str, limit: int) -> str:
    text = tidy(text)
    if len(text) > limit:
        raise Refusal("too-long", name=name, limit=limit)
    return text


def decode(content: bytes) -> str:
    """A text file, in any encoding that Notepad offers."""
    if b"\0" not in content:  # valid UTF-8 is never a guess, however odd its letters look
        with suppress(UnicodeDecodeError):
            return content.decode("utf-8-sig")
    best = from_bytes(content, cp_isolation=_ENCODINGS).best()
    if best is None:
        raise Refusal("not-text")
    return str(best)
