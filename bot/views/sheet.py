"""Showing and entering character sheets."""

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace

import discord
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.parsing.sheet.writing import (
    write_boxes,
    write_form,
    write_power,
    write_regeneration,
    write_skill,
    write_weapon,
)
from bot.play.characters.replacing import Pasted
from bot.play.characters.sheets import PAGE, SheetPage
from bot.play.fight.newcomers import Newcomer
from bot.play.results import ShownCharacter
from bot.rules import Refusal, Sheet, Wounds, limits
from bot.rules.abilities import abilities
from bot.rules.counters import DRAMA
from bot.rules.sheet import DRAMA_POINTS
from bot.rules.wounds import level_of
from bot.views import sizes
from bot.views.conditions import condition_list
from bot.views.counters import bar, counter_list, other_forms
from bot.views.dialog import dialog, text_input
from bot.views.notice import notice, refusal_reply
from bot.views.reply import Control, Reply, button, card, page_buttons
from bot.views.text import bold, clip, dotted, escape, lines
from bot.views.wounds import wound_level

BOXES = {
    "name": limits.NAME_LENGTH,
    "attributes": 400,
    "skills": sizes.DIALOG_TEXT,
    "weapons": sizes.DIALOG_TEXT,
    "protection": 400,
}


def sheet_reply(words: Words, character: ShownCharacter, news: str = "") -> Reply:
    sheet = character.sheet
    derived = _derived(words, character)
    attributes = [
        f"{name.title()} {value}" for name, value in asdict(character.present.attributes).items()
    ]
    skills = _section(
        words("input-skills"), lines(*(write_skill(each, str) for each in sheet.skills))
    )
    weapons = _section(
        words("sheet-weapons"), lines(*(write_weapon(each, str) for each in sheet.weapons))
    )
    parts = [lines(dotted(*attributes[:3]), dotted(*attributes[3:])), derived]
    parts += [counter_list(character, skip=DRAMA), skills, weapons]
    parts.append(
        _section(words("sheet-powers"), lines(*(write_power(p, str) for p in sheet.powers)))
    )
    for heading, _, text in (write_form(each, str).partition("\n") for each in sheet.forms):
        parts.append(_section(escape(heading), text))
    parts.append(_section(words("sheet-notes"), sheet.notes))
    embed = card(
        escape(dotted(sheet.name, character.form)),
        "\n\n".join(filter(None, parts)),
        heading=dotted("NPC" if character.npc else "", character.owner_name),
        fields=[(wound_level(words, character.level), _wound_track(words, character))],
    )
    as_text = button(words("sheet-as-text"), "sheet-text", character.id)
    return Reply([embed], [[as_text]], news, private=True)


def saved_reply(
    words: Words, saved: list[ShownCharacter], read: list[Pasted], not_joined: Refusal | None
) -> Reply:
    """Show sheets that have been saved, with all that was assumed or set aside in reading them."""

    def listed(key: str, items: list[str]) -> str:
        return words(key, items=clip(" · ".join(map(escape, items)), 500)) if items else ""

    def of_all(part: Callable[[Pasted], Sequence[str]]) -> list[str]:
        return [
            f"{r.sheet.name}: {item}" if len(read) > 1 else item for r in read for item in part(r)
        ]

    news = lines(
        listed("sheet-defaulted", of_all(lambda each: each.defaulted)),
        listed("sheet-unused", of_all(lambda each: each.unused)),
        listed("sheet-unspecialized", of_all(lambda each: _unspecialized(each.sheet))),
        words("sheet-saved.npc" if saved[0].npc else "sheet-saved"),
        refusal_reply(words, not_joined).text if not_joined else "",
    )
    if len(saved) == 1:
        return sheet_reply(words, saved[0], news)
    rows = (
        dotted(bold(each.name), _derived(words, each), escape(_briefly(each))) for each in saved
    )
    return Reply(
        [card(words("sheets-saved", count=len(saved)), lines(*rows))], text=news, private=True
    )


def _briefly(character: ShownCharacter) -> str:
    skills = (f"{each.name} {each.level}" for each in character.sheet.skills)
    return clip(", ".join([*skills, *(each.name for each in character.sheet.weapons)]), 150)


def _unspecialized(sheet: Sheet) -> list[str]:
    """Show how a weapon would name a specialization that none of them uses."""
    used = {each.skill for each in sheet.all_weapons}
    idle = [each for each in abilities(sheet) if each.specialization and each.name not in used]
    examples = [
        f"{w.name}, {a.name}" for a in idle for w in sheet.all_weapons if w.skill == a.skill
    ]
    return examples[:1]


def _derived(words: Words, character: ShownCharacter) -> str:
    sheet = character.present
    derived = words(
        "sheet-derived",
        body=f"Integrity {sheet.integrity}" if sheet.integrity else f"Vitality {sheet.vitality}",
        reflex=sheet.reflex,
        actions=sheet.actions,
        armor=f"{sheet.armor.trauma}/{sheet.armor.projectile}",
    )
    healed = write_regeneration(sheet.regeneration)
    return dotted(derived, healed, f"Fear {sheet.fear}" if sheet.fear else "")


def _section(title: str, text: str) -> str:
    return lines(f"**{title}**", escape(text)) if text else ""


def _wound_track(words: Words, character: ShownCharacter) -> str:
    sheet, track = character.present, []
    size = sheet.damage_per_level
    for floor in range(0, Wounds.DEATHS_DOOR * size, size):
        filled = min(size, max(0, character.damage - floor))
        level = wound_level(words, level_of(floor + 1, sheet))
        track.append(f"{bar(filled, size)} {floor + 1}–{floor + size} {level}")
    conditions = condition_list(words, character.conditions)
    return lines(*track, _points(words, character), conditions, *other_forms(words, character))


def _points(words: Words, character: ShownCharacter) -> str:
    drama = next(each for each in character.counters if each.name == DRAMA)
    return words(
        "sheet-points", damage=character.damage, drama=drama.value, full=drama.maximum or 0
    )


def list_reply(words: Words, page: SheetPage) -> Reply:
    rows = (
        dotted(
            ("▶ " if each.id == page.active_id else "") + bold(each.name),
            "NPC" if each.npc else "",
            escape(each.owner_name) if page.everyone else "",
            wound_level(words, each.wounds),
            words("sheet-drama", drama=each.drama),
        )
        for each in page.characters
    )
    title = words("sheets-title.everyone" if page.everyone else "sheets-title", count=page.count)
    embed = card(title, lines(*rows) or words("refusal-no-character"))
    has_more = page.count > (page.number + 1) * PAGE
    verb = "all-sheets" if page.everyone else "sheets"
    return Reply([embed], [page_buttons(verb, page.number, has_more)], private=True)


def sheet_dialog(words: Words, dialog_id: str, inputs: Mapping[str, str]) -> ui.Modal:
    """Make a sheet's dialog: one box for a `text`, or else five.

    Any `fault` is repeated above the first.
    """
    boxes = {"text": sizes.DIALOG_TEXT} if "text" in inputs else BOXES
    parts = [
        text_input(
            words,
            name,
            inputs.get(name, ""),
            required=place == 0,
            length=length,
            multiline=name != "name",
            remark=inputs.get("fault", "") if place == 0 else "",
        )
        for place, (name, length) in enumerate(boxes.items())
    ]
    return dialog(words("sheet-title"), dialog_id, parts)


def newcomers_text(words: Words, newcomer: Newcomer) -> str:
    """Write the few lines that a member with no sheet fills in to join a fight."""
    boxes = write_boxes(newcomer.sheet)
    return words(
        "sheet-template",
        name=newcomer.sheet.name,
        attributes=boxes["attributes"],
        skills=boxes["skills"].replace("\n", ", "),
        drama=newcomer.drama,
        full=DRAMA_POINTS,
        damage=str(newcomer.damage),
    )


def fix_button(label: str, *numbers: int) -> Control:
    return button(label, "reopen-sheet", *numbers)


def text_file_reply(words: Words, text: str) -> Reply:
    file = discord.File(io.BytesIO(text.encode()), "sheet.txt")
    return Reply(text=words("sheet-too-long"), private=True, file=file)


def deletion_question(words: Words, character: ShownCharacter) -> Reply:
    confirm = button(words("delete-button"), "delete-sheet", character.id, style=ButtonStyle.danger)
    keep = button(words("keep-button"), "dismiss")
    return replace(notice(words, "delete-question", name=character.name), rows=[[confirm, keep]])


def export_reply(words: Words, content: bytes, count: int) -> Reply:
    file = discord.File(io.BytesIO(content), "characters.json")
    return Reply(text=words("exported", count=count), private=True, file=file)


def import_refusal(words: Words, refusal: Refusal, sheet: str | None = None) -> Reply:
    opening = (
        notice(words, "not-imported.sheet", name=sheet) if sheet else notice(words, "not-imported")
    )
    return replace(opening, text=lines(opening.text, refusal_reply(words, refusal).text))
