"""The dialogs in which a sheet is pasted or typed. Whatever is wrong with it, the text is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.interactions import questions as asking
from bot.interactions.inputs import read_id
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.parsing.sheet import read_boxes, read_text
from bot.parsing.sheet.checks import checked
from bot.parsing.sheet.files import FaultySheet, is_export, read_export
from bot.parsing.sheet.writing import write_text
from bot.play import questions, remembered
from bot.play.characters import batches, exports, replacing, reviewing, sheets
from bot.play.characters.replacing import Pasted, Replacing, Way
from bot.play.characters.sheets import ExportedCharacter
from bot.play.fight import roster
from bot.play.results import ShownCharacter
from bot.play.show import show_character
from bot.rules import Refusal
from bot.store.characters import Character
from bot.views import review, sizes
from bot.views import sheet as views
from bot.views.notice import notice, plain_refusal
from bot.views.reply import Control, control_id

NEW = 0


@dataclass(frozen=True)
class Purpose:
    """What a sheet's dialog is for, as the numbers in its id."""

    character_id: int = NEW
    npc: int = False
    fight_id: int = 0
    """The fight that the character is then to join."""
    version: int = 0
    """The version of the sheet that was opened, so that a newer edit is not overwritten."""
    values_id: int = 0
    """The draft that holds its counters' values as they were then."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.character_id, self.npc, self.fight_id, self.version, self.values_id


def open_sheet(
    request: Request, inputs: Mapping[str, str], purpose: Purpose, draft_id: int = 0
) -> Response:
    """Open the dialog. The draft holds any choices that were made about an earlier text."""
    return views.sheet_dialog(
        request.words, control_id("save-sheet", *purpose.numbers, draft_id), inputs
    )


@control("save-sheet")
async def submit(
    request: Request,
    character_id: int,
    npc: int,
    fight_id: int,
    version: int,
    values_id: int,
    draft_id: int = 0,
) -> Response:
    if draft_id:
        request.decisions = await request.read(sheets.choices_in, draft_id) | dict(
            request.decisions
        )
    purpose = Purpose(character_id, npc, fight_id, version, values_id)
    return await save(request, request.submitted, purpose)


async def save(
    request: Request, inputs: dict[str, str], purpose: Purpose, overwrite: bool = False
) -> Response:
    """Save five boxes, or one `text`. Under a refusal or a review, a button brings them back."""
    try:
        if not purpose.character_id and is_export(inputs.get("text", "")):
            given = await request.compute(read_export, inputs["text"])
            return await import_all(request, given, overwrite=overwrite, npc=bool(purpose.npc))
        return await _save(request, inputs, purpose, overwrite)
    except FaultySheet as fault:
        return views.import_refusal(request.words, fault.refusal, fault.name)
    except Refusal as refusal:
        request.offers += await _bring_back(request, inputs, purpose, refusal)
        raise


async def import_all(
    request: Request, given: list[ExportedCharacter], *, overwrite: bool, npc: bool
) -> Response:
    """Save the characters of an export."""
    found = await request.in_parts(request.read, batches.namesakes, [c.sheet.name for c in given])
    rewriter = partial(exports.imported, request.member, npc)
    prepared = await request.compute(batches.prepare, rewriter, given, found)
    await request.act(exports.import_all, given, prepared, overwrite, npc)
    return notice(request.words, "imported", count=len(given))


async def _bring_back(
    request: Request, inputs: dict[str, str], purpose: Purpose, refusal: Refusal
) -> list[Control]:
    if len(inputs.get("text", "")) > sizes.DIALOG_TEXT or refusal.reason == "not-your-sheet":
        return []  # it came as a file, which the member still has, or no mending would help
    is_review = isinstance(refusal, reviewing.Review)
    fault = "" if is_review else plain_refusal(request.words, refusal)
    draft_id = await request.act(sheets.keep_draft, inputs | {"fault": fault})
    if refusal.reason == "gone":
        purpose = replace(purpose, character_id=NEW)
    label = request.words("edit-text" if is_review else "fix-sheet")
    return [views.fix_button(label, draft_id, *purpose.numbers)]


async def _save(
    request: Request, inputs: dict[str, str], purpose: Purpose, overwrite: bool
) -> Response:
    request.decisions = await request.read(remembered.words) | dict(request.decisions)
    edited, opened = None, {}
    if purpose.character_id:
        edited = await request.read(sheets.to_edit, purpose.character_id, purpose.version)
        opened = await request.read(sheets.opened_values, edited, purpose.values_id)
    own_names = [] if purpose.npc or edited else await request.read(sheets.own_player_names)
    reader = partial(read_text, npc=bool(purpose.npc), several=not edited, own_names=own_names)
    is_text = "text" in inputs
    if is_text:
        read = await request.compute(reader, inputs["text"], request.decisions)
    else:
        counters = edited.sheet.counters if edited else ()
        read = [await request.compute(read_boxes, inputs, request.decisions, counters)]
    olds = [edited] if edited or not is_text else await _namesakes(request, read)
    way = Way.BOXES if not is_text else Way.EDIT if edited else Way.KEEP_VALUES
    versions = {each.id: each.version for each in olds if each}
    how = Replacing(
        request.member,
        way,
        bool(purpose.npc),
        checked,
        request.decisions,
        versions,
        opened,
        is_partial=bool(purpose.fight_id),
    )
    agreed = None
    if not overwrite and reviewing.may_add(how, read, olds):
        reader = partial(reader, onto=[each.sheet if each else None for each in olds])
        added = await request.compute(reader, inputs["text"], request.decisions)
        agreed = await request.compute(reviewing.agree_to_add, how, added, olds)
        read = added if agreed else read
    how, prepared = agreed or await request.compute(reviewing.agree, how, read, olds, overwrite)
    saved = await request.act(replacing.apply, how, read, prepared)
    shown = await request.compute(lambda: list(map(show_character, saved)))
    return views.saved_reply(request.words, shown, read, await _join(request, purpose.fight_id))


async def _namesakes(request: Request, read: Sequence[Pasted]) -> list[Character | None]:
    names = [each.sheet.name for each in read]
    await request.read(batches.check_names, names)
    return await request.in_parts(request.read, batches.namesakes, names)


async def _join(request: Request, fight_id: int) -> Refusal | None:
    """Join the fight that the sheet was made for, if any. Returns why that could not be done."""
    try:
        if fight_id:
            await request.act(roster.join, fight_id)
    except Refusal as refusal:
        return refusal
    return None


@control("guesses")
async def press_change(request: Request, draft_id: int, page: int) -> Response:
    question = await request.read(questions.load, draft_id)
    return review.guesses_dialog(
        request.words, draft_id, page, question.guesses, question.decisions
    )


@control("change-guesses")
async def submit_change(request: Request, draft_id: int) -> Response:
    """Review the sheet again with other choices. A box is named by its guess's place."""
    question = await request.read(questions.load, draft_id)
    guesses = list(question.guesses.items())
    picked = {}
    for place, choice in ((read_id(n), read_id(each)) for n, each in request.submitted.items()):
        if place >= len(guesses) or choice >= len(guesses[place][1]):
            raise Refusal("gone")
        word, choices = guesses[place]
        picked[word] = choices[choice]
    return await asking.answer(request, draft_id, question.use, question.decisions | picked)


@control("reopen-sheet")
async def reopen(
    request: Request,
    draft_id: int,
    character_id: int,
    npc: int,
    fight_id: int,
    version: int,
    values_id: int,
) -> Response:
    inputs = await request.read(sheets.draft, draft_id, character_id, version)
    purpose = Purpose(character_id, npc, fight_id, version, values_id)
    return open_sheet(request, inputs, purpose, draft_id)


@control("sheet-text")
async def as_text(request: Request, character_id: int) -> Response:
    character, values_id = await request.act(sheets.open_text, character_id)
    text = text_of(character)
    if len(text) > sizes.DIALOG_TEXT:
        return views.text_file_reply(request.words, text)
    purpose = Purpose(character.id, character.npc, version=character.version, values_id=values_id)
    return open_sheet(request, {"text": text}, purpose)


def text_of(character: ShownCharacter) -> str:
    return write_text(character.sheet, {c.name: c.value for c in character.counters}, character.npc)
