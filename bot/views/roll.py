from bot.locales import Words
from bot.play.results import ShownRoll, ShownSum
from bot.rules import DiceSum, Outcome, Roll
from bot.views import explain
from bot.views.reply import NEUTRAL, Control, Reply, button, card
from bot.views.text import dotted, escape, lines, number, spaced, term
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
    roll = entry.roll
    sign, colour = LOOKS[roll.outcome]
    embed = card(
        f"{sign} {explain.verdict(words, roll)}",
        lines(
            roll_details(words, entry),
            words("revealed", when=f"<t:{entry.at}:f>") if entry.revealed else "",
        ),
        heading=dotted(entry.name, entry.skill, entry.label),
        colour=colour,
        footer=dotted(
            words("is-secret.server" if entry.in_server else "is-secret") if entry.secret else "",
            words("is-retry") if entry.is_retry else "",
            words("was-retried") if entry.retried else "",
            explain.notes(words, roll),
        ),
    )
    return Reply([embed], [_buttons(words, entry)])


def roll_details(words: Words, entry: ShownRoll) -> str:
    roll = entry.roll
    left = (words("drama-left", name=escape(name), left=n) for name, n in entry.drama_left.items())
    return lines(
        dice_line(roll),
        explain.reading(words, roll),
        explain.arithmetic(words, roll),
        *explain.consequences(words, roll, entry.drama_is_given),
        _sheet_note(words, entry),
        wound_news(words, entry.wound),
        dotted(*left),
    )


def _sheet_note(words: Words, entry: ShownRoll) -> str:
    has_cost = entry.roll.drama_dice or entry.roll.push_faces
    return (
        words("no-sheet.charged", name=escape(entry.name))
        if entry.sheet_unused and has_cost
        else ""
    )


def shared_details(words: Words, entry: ShownRoll) -> str:
    """A roll in a shared message, which has no footer of its own for the notes."""
    stand_in = words("rolled-by-gm") if entry.by_stand_in else ""
    no_sheet = words("no-sheet") if entry.sheet_unused else ""
    notes = dotted(explain.notes(words, entry.roll), stand_in, no_sheet)
    return lines(roll_details(words, entry), notes)


def dice_line(roll: Roll) -> str:
    counted, others = explain.dice(roll)
    return f"**`{counted}`** {others}".strip()


def _buttons(words: Words, entry: ShownRoll) -> list[Control]:
    buttons = []
    if entry.takes_drama:
        buttons.append(button(words("button.drama"), "drama", entry.id, entry.revision))
    if harder := entry.second_chance:
        label = words("button.retry-at", difficulty=explain.difficulty(words, harder))
        buttons.append(button(label, "retry", entry.id, entry.revision))
    if entry.secret:
        buttons.append(button(words("button.reveal"), "reveal", entry.id))
    return buttons


def sum_reply(words: Words, entry: ShownSum) -> Reply:
    title = f"🎲 {words('total', total=number(entry.sum.total))}"
    return Reply([card(title, sum_details(entry.sum), heading=entry.name)])


def sum_details(rolled: DiceSum) -> str:
    parts = [
        f"{term(dice.count)}d{dice.sides} `[ {spaced(faces)} ]`"
        for dice, faces in zip(rolled.terms, rolled.faces, strict=True)
    ]
    if rolled.bonus:
        parts.append(term(rolled.bonus))
    return f"{' '.join(parts).removeprefix('+ ')} = {number(rolled.total)}"
