"""Making text safe and short enough to show."""

import re
from collections.abc import Iterable

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:]|^[-+]|(?<=\d)\.(?= )")


def escape(text: str) -> str:
    """Make users' text show as it is: with no markup, list, link, mention or emoji code."""
    return _MARKUP.sub(r"\\\g<0>", text)


def bold(name: str) -> str:
    return f"**{escape(name)}**"


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def clip_name(name: str, limit: int) -> str:
    """Shorten a name. A copy's number is what tells it apart, so that stays."""
    number = re.search(r" ×?\d{1,2}$", name)
    ending = number[0] if number else ""
    return clip(name.removesuffix(ending), limit - len(ending)) + ending


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def term(value: int) -> str:
    """Write a value as it continues a sum: `+ 5` or `− 2`."""
    return f"{'−' if value < 0 else '+'} {abs(value)}"


def spaced(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(map(mention, user_ids))


def without_markup(text: str) -> str:
    """Take the escapes and backticks out of a text, for a place such as a footer."""
    return re.sub(r"\\(.)|`", lambda found: found[1] or "", text)
