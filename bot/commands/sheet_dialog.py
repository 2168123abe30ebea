"""The dialogs in which a sheet is pasted or typed. Whatever is wrong with it, the text is kept."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.interactions.inputs import submitted
from bot.interactions.questions import may_ask
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.parsing.sheet import read_boxes, read_text
from bot.parsing.sheet.writing import differences, write_text
from bot.play.characters import sheets
from bot.play.characters.sheets import Pasted, Replacing
from bot.play.fight import roster
from bot.play.results import ShownCharacter
from bot.rules import Refusal, limits
from bot.rules.refusal import Doubt
from bot.views import sheet as views
from bot.views.notice import plain_refusal
from bot.views.reply import Control, control_id

NEW = 0


@dataclass(frozen=True)
class Purpose:
    """The numbers in a dialog's id."""

    character_id: int = NEW
    npc: int = False
    fight_id: int = 0
    """The character then joins that fight."""
    version: int = 0
    """That of the sheet which was opened, so that a newer edit is not overwritten."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.character_id, self.npc, self.fight_id, self.version


@dataclass(frozen=True)
class Typed:
    inputs: dict[str, str]
    """Five boxes, or one `text`."""
    purpose: Purpose
    overwrite: bool = False


def open_sheet(request: Request, inputs: Mapping[str, str], purpose: Purpose) -> Response:
    return views.sheet_dialog(request.words, control_id("save-sheet", *purpose.numbers), inputs)


@control("save-sheet")
async def submit(request: Request, *purpose: int) -> Response:
    return await save(request, Typed(submitted(request), Purpose(*purpose[:4])))


async def _fix_it(request: Request, typed: Typed, refusal: Refusal) -> list[Control]:
    if len(typed.inputs.get("text", "")) > limits.DIALOG_TEXT:
        return []  # it came as a file, which the member still has
    fault = plain_refusal(request.words, refusal)
    draft_id = await request.act(sheets.keep_draft, typed.inputs | {"fault": fault})
    purpose = (
        replace(typed.purpose, character_id=NEW) if refusal.reason == "gone" else typed.purpose
    )
    return [views.fix_button(request.words, draft_id, *purpose.numbers)]


@may_ask("sheet", offer=_fix_it)
async def save(request: Request, given: Typed) -> Response:
    purpose, npc = given.purpose, bool(given.purpose.npc)
    if "text" in given.inputs:
        read = await request.compute(
            lambda: read_text(given.inputs["text"], request.decisions, npc=npc)
        )
        replacing = await _ask_before_replacing(request, read, npc, given.overwrite)
        saved = await request.act(sheets.paste, read, npc, replacing)
    else:
        read = [read_boxes(given.inputs, request.decisions)]
        if purpose.character_id == NEW:
            saved = await request.act(sheets.paste, read, npc, None)
        else:
            edited = purpose.character_id, purpose.version, read[0], npc
            saved = [await request.act(sheets.edit, *edited)]
    not_joined = None
    try:
        if purpose.fight_id:
            await request.act(roster.join, purpose.fight_id)
    except Refusal as refusal:
        not_joined = refusal
    return views.saved_reply(request.words, saved, read, not_joined)


async def _ask_before_replacing(
    request: Request, read: list[Pasted], npc: bool, overwrite: bool
) -> Replacing:
    names = [each.sheet.name for each in read]
    existing: dict[int, ShownCharacter] = await request.read(sheets.namesakes, names)
    versions = {each.id: each.version for each in existing.values()}
    changes, values = [], []
    for place, old in existing.items():
        changes += [f"{old.name}:"] * (len(read) > 1) + differences(old.sheet, read[place].sheet)
        changes += [request.words("becomes-npc")] * (npc and not old.npc)
        present = {each.name: each.value for each in old.counters}
        differing = {k: n for k, n in read[place].values.items() if present.get(k, n) != n}
        values += [f"{name} {present[name]} → {n}" for name, n in differing.items()]
    if overwrite or not existing:
        return Replacing(versions, values_too=False)
    mark = sum(versions.values())  # if a sheet changes meanwhile, the question is asked anew
    choices = [f"replace:{mark}", *[f"replace-values:{mark}"] * bool(values)]
    whose = ", ".join(each.name for each in existing.values())
    preview = "\n".join([*changes, *values]) or request.words("no-change")
    doubt = Doubt("would-change", whose, choices, preview=preview)
    return Replacing(versions, values_too=doubt.settle(request.decisions)[0] == "replace-values")


@control("reopen-sheet")
async def reopen(request: Request, draft_id: int, *numbers: int) -> Response:
    purpose = Purpose(*numbers[:4])
    inputs = await request.read(sheets.draft, draft_id, purpose.character_id, purpose.version)
    return open_sheet(request, inputs, purpose)


@control("sheet-text")
async def as_text(request: Request, character_id: int) -> Response:
    character = await request.read(sheets.view_by_id, character_id)
    text = text_of(character)
    if len(text) > limits.DIALOG_TEXT:
        return views.text_file_reply(request.words, text)
    return open_sheet(request, {"text": text}, Purpose(npc=character.npc))


def text_of(character: ShownCharacter) -> str:
    return write_text(character.sheet, {c.name: c.value for c in character.counters}, character.npc)
