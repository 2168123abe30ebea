"""The cards of a roll and of a plain sum, and the lines that other cards borrow from them."""

from dataclasses import replace

from bot.locales import Words
from bot.play.results import HiddenRoll, ShownRoll, ShownSum
from bot.rules import DiceSum, Outcome, Roll, Side, Verdict
from bot.rules.names import fold
from bot.views import explain
from bot.views.counters import insanity_news, what_is_left
from bot.views.reply import FADED, NEUTRAL, Control, Reply, button, card
from bot.views.text import dotted, escape, lines, number, signed, spaced, term
from bot.views.wounds import wound_news

# The signs differ in shape, so the outcomes can be told apart without colour.
LOOKS = {
    Outcome.CRITICAL_SUCCESS: ("🌟", 0xF1C40F),
    Outcome.SUCCESS: ("✅", 0x2ECC71),
    Outcome.FAILURE: ("❌", 0xE67E22),
    Outcome.TOTAL_BLUNDER: ("💥", 0xE74C3C),
    Outcome.CRITICAL_FAILURE: ("💀", 0x8E44AD),
    None: ("🎲", NEUTRAL),
}


def roll_reply(words: Words, entry: ShownRoll) -> Reply:
    sign, colour, verdict = judged(words, entry.roll, None)
    embed = card(
        f"{sign} {verdict}",
        lines(roll_details(words, entry), _revealed(words, entry), *corrections(words, entry)),
        heading=dotted(entry.name, skill_and_label(words, entry)),
        colour=colour,
        footer=dotted(
            words("is-secret")
            if entry.secret and not entry.in_server
            else _secret_note(words, entry),
            words("is-retry") if entry.is_retry else "",
            words("was-retried") if entry.retried else "",
            words("needless") if entry.is_needless else "",
            explain.notes(words, entry.roll, entry.specialization),
            words("no-sheet") if entry.sheet_unused else "",
            *answer_notes(words, entry),
        ),
    )
    return Reply([embed], [_buttons(words, entry)])


def skill_and_label(words: Words, entry: ShownRoll) -> str:
    """Name a roll. Its skill may be in its label, which then says it all."""
    skill = fold(entry.skill)
    label = fold(entry.label)
    is_in_label = label.startswith(skill) if entry.from_sheet else skill in label
    return dotted("" if is_in_label else explain.skill_name(words, entry.skill), entry.label)


def corrections(words: Words, entry: ShownRoll) -> list[str]:
    """Tell who corrected a roll and how it stood before, so that nobody improves one unseen."""
    said = [words("corrected-by", name=escape(entry.corrected_by))] if entry.corrected_by else []
    if entry.first and (entry.undone or entry.first != (entry.skill, entry.roll)):
        said.append(words("first-roll", roll=_in_brief(words, *entry.first)))
    return [*said, words("costs-kept") if entry.keeps_costs else ""]


def _in_brief(words: Words, skill: str, roll: Roll) -> str:
    name = escape(explain.skill_name(words, skill))
    return dotted(
        name, working_line(words, roll), explain.verdict(words, roll) if roll.outcome else ""
    )


def voided_roll_reply(words: Words, entry: ShownRoll) -> Reply:
    """Draw a voided roll. It keeps its dice and its verdict, so that nobody buries one unseen."""
    skill, roll = entry.first or (entry.skill, entry.roll)
    key = "voided-by.costs-kept" if entry.keeps_costs else "voided-by"
    embed = card(
        f"↩️ {words('is-voided')}",
        lines(
            words(key, name=escape(entry.voided_by)),
            words("first-roll", roll=_in_brief(words, skill, roll)),
        ),
        heading=dotted(entry.name, skill_and_label(words, entry)),
        colour=FADED,
    )
    refund = [button(words("button.refund"), "refund", entry.id)] if entry.keeps_costs else []
    return Reply([embed], [refund])


def _secret_note(words: Words, entry: ShownRoll | ShownSum) -> str:
    if not entry.secret:
        return ""
    return words("is-secret.no-gm" if entry.no_gm else "is-secret.server")


def judged(words: Words, roll: Roll, verdict: Verdict | None) -> tuple[str, int, str]:
    """Give a roll's sign, colour and verdict: by its difficulty, or by a call's `verdict`."""
    if verdict is None or roll.botched:
        return *LOOKS[roll.outcome], explain.verdict(words, roll)
    if verdict.winner is None:
        return (
            "⚖️",
            FADED,
            dotted(words("tie" if roll.total > 0 else "nobody-wins"), number(roll.total)),
        )
    degree = verdict.degree if verdict.winner is Side.FIRST else -verdict.degree
    outcome = Outcome.of(degree)
    return *LOOKS[outcome], f"{words(f'outcome.{outcome}')} {signed(degree)}"


def answer_notes(words: Words, entry: ShownRoll) -> list[str]:
    notes = [words("set-aside.done", name=name) for name in entry.set_aside]
    if entry.answered_by:
        key = "corrected-by" if entry.answer_corrected else "answered-by"
        notes.append(words(key, name=entry.answered_by))
    return notes


def _revealed(words: Words, entry: ShownRoll | ShownSum) -> str:
    return words("revealed", when=f"<t:{entry.at}:f>") if entry.revealed else ""


def roll_details(words: Words, entry: ShownRoll) -> str:
    roll = entry.roll
    working = [dice_line(roll), explain.reading(words, roll), explain.arithmetic(words, roll)]
    return lines(*working, *aftermath(words, entry))


def aftermath(words: Words, entry: ShownRoll) -> list[str]:
    """List what a roll cost, and what that left of its character."""
    left = (words("drama-left", name=escape(name), left=n) for name, n in entry.drama_left.items())
    return [
        *explain.consequences(words, entry.roll, entry.drama_is_given),
        words("refunded") if entry.refunded else "",
        _sheet_note(words, entry),
        *(words("no-sheet.helped", name=escape(each)) for each in dict.fromkeys(entry.uncharged)),
        wound_news(words, entry.wound),
        insanity_news(words, entry.insanity, entry.unrecorded),
        what_is_left(words, entry.left),
        dotted(*left),
    ]


def _sheet_note(words: Words, entry: ShownRoll) -> str:
    has_cost = entry.roll.drama_dice or entry.roll.push_faces
    return (
        words("no-sheet.charged", name=escape(entry.name))
        if entry.sheet_unused and has_cost
        else ""
    )


def shared_details(words: Words, entry: ShownRoll) -> str:
    return lines(roll_details(words, entry), shared_notes(words, entry))


def shared_notes(words: Words, entry: ShownRoll) -> str:
    """Write the notes of a roll in a shared message, where it has no footer of its own."""
    stand_in = words("rolled-by-gm") if entry.by_stand_in else ""
    special = entry.specialization and replace(
        entry.specialization, name=escape(entry.specialization.name)
    )
    no_sheet = words("no-sheet") if entry.sheet_unused else ""
    fixed = words("corrected-by", name=escape(entry.corrected_by)) if entry.corrected_by else ""
    return dotted(explain.notes(words, entry.roll, special), stand_in, no_sheet, fixed)


def working_line(words: Words, roll: Roll) -> str:
    """Write the dice, and the sum that starts from those that counted."""
    halved = words("halved", score=str(roll.score)) if roll.test.unskilled else ""
    return f"{dotted(dice_line(roll), halved)} → {explain.arithmetic(words, roll)}"


def dice_line(roll: Roll) -> str:
    counted, others = explain.dice(roll)
    return f"**`{counted}`** {others}".strip()


def drama_note(words: Words, entry: ShownRoll | HiddenRoll) -> str:
    """Tell whose Drama points a roll had, for a card that does not show its dice."""
    return words("drama-by", names=escape(", ".join(entry.drama_by))) if entry.drama_by else ""


def _buttons(words: Words, entry: ShownRoll) -> list[Control]:
    buttons = []
    if entry.takes_drama:
        buttons.append(button(words("button.drama"), "drama", entry.id, entry.revision))
    if harder := entry.second_chance:
        label = words("button.retry-at", difficulty=explain.difficulty(words, harder))
        buttons.append(button(label, "retry", entry.id, entry.revision))
    if entry.answerable_id:
        is_answered = entry.answered_by or entry.is_retry
        label = words("contest-button.fix" if is_answered else "button.against")
        buttons.append(button(label, "against", entry.answerable_id, entry.revision))
    if not (entry.answerable_id and (entry.answered_by or entry.is_retry)):
        buttons.append(button(words("contest-button.fix"), "fix-roll", entry.id))
    if entry.secret:
        buttons.append(button(words("button.reveal"), "reveal", entry.id))
    return buttons


def sum_reply(words: Words, entry: ShownSum) -> Reply:
    title = f"🎲 {words('total', total=number(entry.sum.total))}"
    embed = card(
        title,
        lines(sum_details(entry.sum), _revealed(words, entry)),
        heading=dotted(entry.name, entry.label),
        footer=_secret_note(words, entry),
    )
    reveal = [button(words("button.reveal"), "reveal", entry.id)] if entry.secret else []
    return Reply([embed], [reveal])


def sum_details(rolled: DiceSum) -> str:
    parts = [
        f"{term(dice.count)}d{dice.sides} `[ {spaced(faces)} ]`"
        + ("" if dice.times == 1 else f" × {dice.times}")
        for dice, faces in zip(rolled.terms, rolled.faces, strict=True)
    ]
    if rolled.bonus:
        parts.append(term(rolled.bonus))
    return f"{' '.join(parts).removeprefix('+ ')} = {number(rolled.total)}"
