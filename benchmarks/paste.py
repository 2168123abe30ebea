"""How long the worst texts take to read: a dialog's worth, and then whole files."""

import re
import time
from contextlib import suppress
from random import Random
from string import ascii_lowercase

from bot.parsing.line import read_line
from bot.parsing.sheet import read_text
from bot.rules import Refusal, limits
from bot.views import sizes

PATTERNS = (
    "(", "a ", "1 ", "Dodge 3, ", "a\n", "|", "a,\n", "Dogde 3\n", "«a» ", "<a ", "a 1\n\n", "=",
    "-", "a\nDodge 1\n", "Tager: a\n", "a +1, ", "Weapons\na 1, ", "\n", "a\t1\t", "Notes\n",
)  # fmt: skip


LINE_PIECES = [*"1+-(\"':,x ", "1 ", "push ", "dodge ", "a ", "hard ", "d10", "secret ", "faces "]


def slowest(length: int) -> float:
    times = []
    for pattern in PATTERNS:
        varied = "".join(
            re.sub(r"\ba\b", letter, pattern) for letter in ascii_lowercase
        )  # for no cache
        line = (varied * limits.SHEET_LINE)[: limits.SHEET_LINE - 30]
        text = ("Kaisa\nAgility 5\n" + f"{line}x\n" * (length // len(line) + 1))[:length]
        start = time.perf_counter()
        with suppress(Refusal):
            read_text(text, npc=True)
        times.append(time.perf_counter() - start)
    return max(times)


def slowest_line() -> float:
    """Of seeded lines at the limit, made of the words that the reader knows."""
    random, times = Random(1), []
    sheet = read_text("Kaisa\nDodge 3, Marksman 2 (Pistols +1)")[0].sheet
    read_line("4 3 hard")  # loads the catalogues
    for _ in range(2000):
        pieces = random.sample(LINE_PIECES, random.randint(1, 4))
        line = "".join(random.choices(pieces, k=limits.LINE_LENGTH))[: limits.LINE_LENGTH]
        start = time.perf_counter()
        with suppress(Refusal):
            read_line(random.choice(["4 3 ", "dodge ", ""]) + line[6:], sheet)
        times.append(time.perf_counter() - start)
    return max(times)


def measure() -> None:
    print(f"a line of {limits.LINE_LENGTH} characters: {slowest_line() * 1000:.0f} ms")
    for length in (sizes.DIALOG_TEXT, limits.SHEET_TEXT // 4, limits.SHEET_TEXT):
        print(f"{length:>7} characters: {slowest(length) * 1000:.0f} ms")


if __name__ == "__main__":
    measure()
