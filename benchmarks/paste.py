"""How long the worst texts take to read: a dialog's worth, and then whole files."""

import re
import time
from contextlib import suppress
from string import ascii_lowercase

from bot.parsing.sheet import read_text
from bot.rules import Refusal, limits

PATTERNS = ("(", "a ", "1 ", "Dodge 3, ", "a\n", "|", "a,\n", "Dogde 3\n", "«a» ", "<a ", "a 1\n\n")


def slowest(length: int) -> float:
    times = []
    for pattern in PATTERNS:
        varied = "".join(
            re.sub(r"\ba\b", letter, pattern) for letter in ascii_lowercase
        )  # for no cache
        text = ("Kaisa\nAgility 5\n" + varied * (length // len(varied) + 1))[: length - 1] + "x"
        start = time.perf_counter()
        with suppress(Refusal):
            read_text(text, npc=True)
        times.append(time.perf_counter() - start)
    return max(times)


def measure() -> None:
    for length in (limits.DIALOG_TEXT, limits.SHEET_TEXT // 4, limits.SHEET_TEXT):
        print(f"{length:>7} characters: {slowest(length) * 1000:.0f} ms")


if __name__ == "__main__":
    measure()
