"""Showing and entering character sheets."""

import io
from collections.abc import Mapping
from dataclasses import asdict, replace

import discord
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.parsing.sheet import INPUT_LENGTHS
from bot.parsing.sheet.skills import write_skill
from bot.parsing.sheet.weapons import write_weapon
from bot.play.characters import PAGE, SheetPage
from bot.play.results import ShownCharacter
from bot.rules import Refusal, Wounds
from bot.views.dialog import dialog, text_input
from bot.views.notice import notice, refusal_reply
from bot.views.reply import Reply, button, card, page_buttons
from bot.views.text import bold, dotted, escape, lines
from bot.views.wounds import wound_level

TRACK_WIDTH = 5


def sheet_reply(words: Words, character: ShownCharacter, news: str = "") -> Reply:
    sheet = character.sheet
    derived = words(
        "sheet-derived",
        vitality=sheet.vitality,
        reflex=sheet.reflex,
        actions=sheet.actions,
        armor=f"{sheet.armor.trauma}/{sheet.armor.projectile}",
    )
    attributes = [f"{name.title()} {value}" for name, value in asdict(sheet.attributes).items()]
    skills = _section(words("input-skills"), lines(*map(write_skill, sheet.skills)))
    weapons = _section(words("sheet-weapons"), lines(*map(write_weapon, sheet.weapons)))
    parts = [lines(dotted(*attributes[:3]), dotted(*attributes[3:])), derived, skills, weapons]
    embed = card(
        escape(sheet.name),
        "\n\n".join(filter(None, parts)),
        heading=dotted("NPC" if character.npc else "", character.owner_name),
        fields=[(wound_level(words, character.wounds), _wound_track(words, character))],
    )
    return Reply([embed], text=news, private=True)


def saved_reply(
    words: Words, character: ShownCharacter, is_new: bool, not_joined: Refusal | None
) -> Reply:
    key = "sheet-saved.npc" if character.npc else "sheet-saved.new"
    news = words(key if is_new else "sheet-saved")
    return sheet_reply(
        words, character, lines(news, refusal_reply(words, not_joined).text if not_joined else "")
    )


def _section(title: str, text: str) -> str:
    return lines(f"**{title}**", escape(text)) if text else ""


def _wound_track(words: Words, character: ShownCharacter) -> str:
    vitality, track = character.sheet.vitality, []
    for level in list(Wounds)[Wounds.FLESH : Wounds.DEAD]:
        floor = (level - 1) * vitality
        filled = min(vitality, max(0, character.damage - floor))
        boxes = -(-filled * TRACK_WIDTH // vitality)
        bar = "■" * boxes + "□" * (TRACK_WIDTH - boxes)
        track.append(f"`{bar}` {floor + 1}–{floor + vitality} {wound_level(words, level)}")
    return lines(*track, _points(words, character))


def _points(words: Words, character: ShownCharacter) -> str:
    return words(
        "sheet-points", damage=character.damage, drama=character.drama, full=character.full_drama
    )


def list_reply(words: Words, page: SheetPage) -> Reply:
    rows = (
        dotted(
            ("▶ " if each.id == page.active_id else "") + bold(each.name),
            "NPC" if each.npc else "",
            wound_level(words, each.wounds),
            words("sheet-drama", drama=each.drama),
        )
        for each in page.characters
    )
    title = words("sheets-title", count=page.count)
    embed = card(title, lines(*rows) or words("refusal-no-character"))
    has_more = page.count > (page.number + 1) * PAGE
    return Reply([embed], [page_buttons("sheets", page.number, has_more)], private=True)


def sheet_dialog(words: Words, dialog_id: str, inputs: Mapping[str, str]) -> ui.Modal:
    parts = [
        text_input(
            words,
            name,
            inputs.get(name, ""),
            required=name == "name",
            length=length,
            multiline=name != "name",
        )
        for name, length in INPUT_LENGTHS.items()
    ]
    return dialog(words("sheet-title"), dialog_id, parts)


def fixable(words: Words, refusal: Reply, *numbers: int) -> Reply:
    fix = button(words("fix-sheet"), "reopen-sheet", *numbers, style=ButtonStyle.primary)
    return replace(refusal, rows=[[fix]])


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
