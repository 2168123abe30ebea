"""A sheet's review: what was guessed, what could not be read, and what would change."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from discord import ui

from bot.locales import Words
from bot.parsing.sheet.writing import (
    differences,
    write_form,
    write_power,
    write_skill,
    write_weapon,
)
from bot.play.characters.replacing import Guess, Unread, Way
from bot.play.characters.reviewing import Preview, Review
from bot.rules import Sheet, ability_named
from bot.rules.skills import DODGE
from bot.views import explain, sizes
from bot.views.dialog import dialog, options
from bot.views.notice import refusal_reply
from bot.views.reply import Control, Reply, button, card, control_id
from bot.views.text import bold, clip, dotted, escape, lines

MOST_DIALOGS = 15
DOUBTS_LENGTH, SHEETS_LENGTH, NOTES_LENGTH = 3600, 1700, 300


def review_reply(
    words: Words, review: Review, draft_id: int, choices: list[Control], more: Sequence[Control]
) -> Reply:
    """Draw a sheet's review.

    What would have changed a roll comes first, and harmless notes last.
    """
    previews = review.previews
    sections = {
        "losses": [refusal_reply(words, each).text for p in previews for each in p.losses],
        "unread": [_unread(words, each) for p in previews for each in p.read.unread],
        "unskilled": [line for each in previews for line in _unskilled(each.new)],
        "guessed": [_guess(words, each) for each in review.guesses],
    }
    doubts = (lines(bold(words(f"review.{key}")), *rows) for key, rows in sections.items() if rows)
    names = clip(", ".join(each.new.name for each in previews), 100)
    is_replacing = any(each.old for each in previews)
    title = words("review.replace" if is_replacing else "review", name=escape(names))
    sheets = "\n\n".join(_as_it_will_be(words, each, len(previews) > 1) for each in previews)
    notes = clip(" · ".join(note for each in previews for note in each.read.unused), NOTES_LENGTH)
    embeds = [
        card(title, clip("\n\n".join(doubts), DOUBTS_LENGTH)),
        card(
            words("preview" if is_replacing else "review.sheet"),
            clip(sheets, SHEETS_LENGTH),
            footer=words("sheet-unused", items=notes) if notes else "",
        ),
    ]
    changes = _change_buttons(words, draft_id, len(review.guesses))
    is_one_row = len(choices) + len(changes) + len(more) <= sizes.BUTTONS_IN_ROW
    rows = [[*choices, *changes, *more]] if is_one_row else [[*choices, *more], changes]
    said = words("review.add" if review.way is Way.ADD else "review.wounds") if is_replacing else ""
    return Reply(embeds, rows, said or words("refusal-review"), private=True)


def _guess(words: Words, guess: Guess) -> str:
    return escape(f"{clip(guess.word, 50)} → {explain.choice(words, guess.chosen)}")


def _unread(words: Words, unread: Unread) -> str:
    why = refusal_reply(words, unread.why).text if unread.why else ""
    is_quoted = unread.why is not None and "word" in unread.why.details
    return why if is_quoted else dotted(escape(f"“{clip(unread.text, 80)}”"), why)


def _unskilled(sheet: Sheet) -> Iterator[str]:
    """Name the weapons and the defence that a sheet has no skill for."""
    lacking = [
        each.name for each in sheet.all_weapons if not ability_named(sheet, each.skill).level
    ]
    lacking += [] if ability_named(sheet, DODGE).level else [DODGE]
    if lacking:
        yield f"{bold(sheet.name)}: {escape(', '.join(lacking))}"


def _as_it_will_be(words: Words, preview: Preview, is_one_of_many: bool) -> str:
    """Write a new sheet in brief, or what changes in an old one."""
    heading = bold(preview.new.name) if is_one_of_many else ""
    if preview.old is None:
        return lines(heading, *map(escape, _in_brief(preview.new)))
    values = (
        f"{name} {was} → {'–' if now is None else now}"
        for name, (was, now) in preview.values.items()
    )
    changes = [*differences(preview.old, preview.new), *values]
    changes += [words("becomes-npc")] if preview.becomes_npc else []
    return lines(heading, *map(escape, changes or [words("no-change")]))


def _in_brief(sheet: Sheet) -> list[str]:
    attributes = (f"{name[:3].title()} {n}" for name, n in asdict(sheet.attributes).items())
    return [
        dotted(*attributes),
        ", ".join(write_skill(each, str) for each in sheet.skills),
        *(write_weapon(each, str) for each in sheet.weapons),
        *(write_power(each, str) for each in sheet.powers),
        f"Armor {sheet.armor.trauma}/{sheet.armor.projectile}",
        *(line for each in sheet.forms for line in write_form(each, str).splitlines()),
    ]


def _change_buttons(words: Words, draft_id: int, count: int) -> list[Control]:
    firsts = range(0, count, sizes.PARTS_IN_DIALOG)[:MOST_DIALOGS]
    return [
        button(
            words(
                "change-guesses.some",
                first=first + 1,
                last=min(count, first + sizes.PARTS_IN_DIALOG),
            )
            if count > sizes.PARTS_IN_DIALOG
            else words("change-guesses"),
            *("guesses", draft_id, page),
        )
        for page, first in enumerate(firsts)
    ]


def guesses_dialog(
    words: Words,
    draft_id: int,
    page: int,
    guesses: Mapping[str, list[str]],
    chosen: Mapping[str, str],
) -> ui.Modal:
    parts: list[Control] = []
    first = page * sizes.PARTS_IN_DIALOG
    on_page = list(guesses.items())[first : first + sizes.PARTS_IN_DIALOG]
    for place, (word, choices) in enumerate(on_page, start=first):
        labels = {n: explain.choice(words, each) for n, each in enumerate(choices)}
        now = choices.index(chosen[word]) if chosen.get(word) in choices else 0
        select: ui.Select[ui.Modal] = ui.Select(
            custom_id=str(place), options=options(labels, [now])
        )
        parts.append(ui.Label(text=clip(word, sizes.DIALOG_LABEL), component=select))
    return dialog(words("change-guesses"), control_id("change-guesses", draft_id), parts)
