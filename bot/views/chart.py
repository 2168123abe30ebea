"""The chart of a test's totals. It has its own background, so it reads the same on any theme."""

import io
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from bot.rules import Odds

WIDTH, HEIGHT = 800, 400
LEFT, RIGHT, TOP, BOTTOM = 96, 770, 56, 346
PAPER, INK, GRID = "#23252b", "#f2f3f5", "#464a53"
SUCCESS, FAILURE, RIVAL = "#3ddc84", "#8f96a3", "#ffb454"
TOO_RARE_TO_SEE = 0.001
LABELS = 10


def totals_chart(odds: Odds, difficulty: int | None, rival: Odds | None) -> bytes:
    """Draw a PNG with a bar for each total, a line at the difficulty, and the rival in outline."""
    ours = _shares(odds)
    theirs = _shares(rival) if rival else {}
    marks = [*ours, *theirs, *([] if difficulty is None else [difficulty])]
    low = min(marks) - 1
    high = max(marks) + 1
    peak = max([*ours.values(), *theirs.values()])
    step = (RIGHT - LEFT) / (high - low + 1)

    def x(total: float) -> float:
        return LEFT + (total - low) * step

    def y(share: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * share / peak

    image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    draw = ImageDraw.Draw(image)
    font = ImageFont.load_default(30)
    for percent in range(0, int(peak * 100) + 1, ceil(peak * 100 / 4)):
        draw.line([(LEFT, y(percent / 100)), (RIGHT, y(percent / 100))], GRID, 2)
        draw.text((LEFT - 12, y(percent / 100)), f"{percent} %", INK, font, "rm")
    for total in range(low, high + 1):
        if high - low <= LABELS or total % (5 * ceil((high - low) / (5 * LABELS))) == 0:
            draw.text((x(total + 0.5), BOTTOM + 12), str(total), INK, font, "mt")
    for total, share in ours.items():
        colour = SUCCESS if difficulty is not None and total >= difficulty else FAILURE
        draw.rectangle([x(total + 0.1), y(share), x(total + 0.9), BOTTOM], colour)
    if theirs:
        totals = range(low, high + 1)
        corners = [(x(t + edge), y(theirs.get(t, 0))) for t in totals for edge in (0, 1)]
        draw.line(corners, RIVAL, 4, "curve")
    if difficulty is not None:
        draw.line([(x(difficulty), TOP - 8), (x(difficulty), BOTTOM)], INK, 4)
        draw.text((x(difficulty), TOP - 14), str(difficulty), INK, font, "mb")
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _shares(odds: Odds) -> dict[int, float]:
    shares = {total: ways / odds.rolls for total, ways in odds.totals.items()}
    return {total: share for total, share in shares.items() if share >= TOO_RARE_TO_SEE}
