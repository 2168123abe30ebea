"""Chances in plain words. Discord's embed and the terminal both show these lines."""

from dataclasses import replace
from fractions import Fraction

from bot.locales import Words
from bot.rules import Botch, Degree, Odds, Test, limits, odds_of
from bot.views import explain

Section = tuple[str, list[str]]


def percent(words: Words, chance: Fraction) -> str:
    """Write a chance to two decimals. Only a certainty prints as 0 or 100."""
    hundredths = round(chance * 10_000)
    if chance in (0, 1):
        return f"{chance * 100} %"
    if hundredths in (0, 10_000):
        return words("nearly.certain" if hundredths else "nearly.impossible")
    return f"{hundredths // 100}{words('decimal-mark')}{hundredths % 100:02} %"


def nearest_to_even(test: Test, botch: Botch) -> int:
    """Pick the difficulty to go into when none was asked about."""
    odds = odds_of(test, botch)
    return min(Degree, key=lambda degree: abs(odds.success(degree) - Fraction(1, 2))).value


def sections(
    words: Words, test: Test, botch: Botch, difficulty: int | None, rival: Test | None
) -> list[Section]:
    """Write the chances as headings, each with its lines.

    The first answers the question that was asked.
    """
    odds = odds_of(test, botch)
    found = []
    if difficulty is not None:
        found.append(_against_difficulty(words, test, botch, difficulty))
    if rival:
        found.append(_against_rival(words, test, botch, odds_of(rival, botch)))
    if test.pushes:
        average = f"{test.pushes * 5.5:g}".replace(".", words("decimal-mark"))
        found[0][1].append(words("odds-push-cost", dice=test.pushes, average=average))
    degrees = [
        f"{percent(words, odds.success(degree))} · {explain.difficulty(words, degree)}"
        for degree in Degree
    ]
    return [*found, (words("odds-degrees"), degrees)]


def _against_difficulty(words: Words, test: Test, botch: Botch, difficulty: int) -> Section:
    odds = odds_of(test, botch)
    heading = words(
        "odds-success",
        chance=percent(words, odds.success(difficulty)),
        difficulty=explain.difficulty(words, difficulty),
    )
    outcomes = [
        f"{percent(words, chance)} · {words(f'outcome.{outcome}')}"
        for outcome, chance in odds.outcomes(difficulty).items()
    ]
    buys = [
        words(key, chance=percent(words, better.success(difficulty)))
        for key, better in _improvements(test, botch).items()
    ]
    return heading, outcomes + buys


def _against_rival(words: Words, test: Test, botch: Botch, rival: Odds) -> Section:
    odds = odds_of(test, botch)
    win = odds.beats(rival)
    loss = rival.beats(odds)
    results = [
        f"{percent(words, chance)} · {words(f'odds-opposed.{name}')}"
        for name, chance in {"win": win, "tie": 1 - win - loss, "loss": loss}.items()
    ]
    buys = [
        words(key, chance=percent(words, better.beats(rival)))
        for key, better in _improvements(test, botch).items()
    ]
    return words("odds-opposed", chance=percent(words, win)), results + buys


def _improvements(test: Test, botch: Botch) -> dict[str, Odds]:
    better = {}
    if test.pool < limits.DICE_IN_TEST:
        better["odds-buys.die"] = replace(test, extra_dice=test.extra_dice + 1)
    if test.pushes < limits.PUSHES.high:
        better["odds-buys.push"] = replace(test, pushes=test.pushes + 1)
    return {key: odds_of(each, botch) for key, each in better.items()}
