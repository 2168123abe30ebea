"""Lines for `/r` and `/vs` as people type them: model-labelled, with no sight of the readers."""

import re
from collections import Counter
from pathlib import Path

import pytest

from bot.rules import Side, Test
from tests.parsing.test_samples import figures

SAMPLES = Path(__file__).parents[1] / "parsing/samples"


def samples(name):
    return [row.split(" | ") for row in (SAMPLES / name).read_text("utf-8").splitlines()]


@pytest.fixture(autouse=True)
async def table(game):
    attributes = "Agility 8, Intellect 6, Perception 7, Presence 5, Strength 5, Tenacity 6"
    skills = "Marksman 3 (Pistols +1), Dodge 3, Stealth 3, Observation 2, Streetwise 2"
    await game.paste(game.ada, f"Mira Halla\n{attributes}\n{skills}")
    await game.paste(
        game.bo, "Otso Kaarna\nArmed Fighting 4, Fighting 3, Athletics 2, Intimidate 3"
    )
    cultist = "Cultist\nArmed Fighting 2, Dodge 1, Observation 2, Misdirect 2, Stealth 1"
    await game.paste(game.gm, cultist, npc=True)
    await game.paste(game.gm, "Lurker\nFighting 4, Stealth 3, Observation 3\nFear 19", npc=True)
    await game.run(game.admin, "party", gm=game.gm)
    game.use_random_dice()


async def newest(game, table):
    def read(db):
        return db.records(table)._where("1 ORDER BY id DESC LIMIT 1")

    return next(iter(await game.store.run(read, write=False)), None)


async def outcomes(game, member, command, table, lines, is_right):
    found = {}
    for line, means in lines:
        before = await newest(game, table)
        typed = line.replace("@Ada", game.ada.mention).replace("@Bo", game.bo.mention)
        reply = (await game.invoke(member, command, options={"text": typed})).response
        record = await newest(game, table)
        if record == before:
            found[line] = "asked" if reply.components else "refused"
        else:
            found[line] = "right" if is_right(record, means) else "wrong"
    return found


def written(dice):
    terms = "+".join(f"{each.count}d{each.sides}" for each in dice.terms)
    return f"{terms}{dice.bonus:+}" if dice.bonus else terms


def is_that_roll(entry, means):
    if means.startswith("sum="):
        return entry.kind == "sum" and written(entry.sum) == means.split()[0][4:]
    if entry.kind != "roll":
        return False
    test = entry.parts.test
    given = {
        "skill": test.skill,
        "attr": test.attribute,
        "diff": entry.roll.difficulty or 0,
        "mod": test.modifier,
        "dice": test.extra_dice,
        "push": test.pushes,
        "actions": test.actions if test.actions > 1 else 0,
        "complementary": int(test.complementary),
        "secret": int(entry.secret),
    }
    meant = figures(means)
    faces = meant.pop("faces", None)
    read = figures(" ".join(f"{key}={value}" for key, value in given.items()))
    return read == meant and faces in (None, ",".join(map(str, entry.roll.faces)))


def is_that_test(contest, means):
    means = re.sub(r"(Fear ; )Lurker:$", r"\1diff=19", means)  # its Fear Factor
    first, second, *flags = means.split(" ; ")
    sides = [first] if second.startswith("diff=") else [first, second]
    return (
        all(has_side(contest, *each.split(":")) for each in sides)
        and len(contest.participants) == sum(len(each.split(":")[0].split("+")) for each in sides)
        and all(has_flag(contest, *each.split("=")) for each in [*flags, second] if ":" not in each)
    )


def has_side(contest, names, test):
    skill, modifier = re.fullmatch(r"(.*?)([+-]\d+)?", test.replace("_", " ")).groups("0")

    def fits(side, name):
        rolled = side.attempt.parts.test if side.attempt else Test()
        if "/" in skill:
            return f"{rolled.skill}/{rolled.attribute}" == skill and side.npc == (name == "npc")
        asked = side.skill or (side.attempt.skill if side.attempt else "")
        added = rolled.modifier if side.attempt else side.adjustments.modifier
        called = side.attempt.name if side.attempt else side.name
        is_them = name in called or side.name == {"Mira": "Ada", "Otso": "Bo"}.get(name)
        return is_them and skill in ("", asked) and added == int(modifier)

    sides = contest.participants
    return all(any(fits(each, n) for each in sides) for n in names.split("+"))


def has_flag(contest, flag, value=None):
    if flag == "diff":
        return getattr(contest, "difficulty", None) == int(value)
    if flag == "points":
        return contest.points == int(value)
    if flag == "defender":
        return contest.defender == Side("AB".index(value))
    return contest.has_secrets


def require_nine_in_ten(found):
    assert [line for line, outcome in found.items() if outcome == "wrong"] == []
    assert Counter(found.values())["right"] >= 0.9 * len(found)


async def test_nine_rolls_in_ten_are_right_and_none_is_wrong(game):
    found = await outcomes(game, game.ada, "r", "log", samples("rolls.txt"), is_that_roll)
    require_nine_in_ten(found)


async def test_so_are_the_tests_that_a_gm_calls(game):
    found = await outcomes(game, game.gm, "vs", "contests", samples("versus.txt"), is_that_test)
    require_nine_in_ten(found)
