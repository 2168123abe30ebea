"""The dialogs in which a sheet is pasted or typed. Whatever is wrong with it, the text is kept."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from zlib import crc32

from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.locales import Words
from bot.parsing.sheet import read_boxes, read_text, respelled, with_boxes, with_counters
from bot.parsing.sheet.writing import differences, write_text
from bot.play import remembered
from bot.play.characters import batches, sheets
from bot.play.characters.sheets import Pasted, Pasting
from bot.play.fight import roster
from bot.play.results import ShownCharacter
from bot.play.show import show_character
from bot.rules import Refusal, limits
from bot.rules.counters import counters_of
from bot.rules.refusal import Doubt
from bot.store.characters import Character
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
    values_id: int = 0
    """The draft that holds its counters' values as they were then."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.character_id, self.npc, self.fight_id, self.version, self.values_id


def open_sheet(request: Request, inputs: Mapping[str, str], purpose: Purpose) -> Response:
    return views.sheet_dialog(request.words, control_id("save-sheet", *purpose.numbers), inputs)


@control("save-sheet")
async def submit(
    request: Request, character_id: int, npc: int, fight_id: int, version: int, values_id: int
) -> Response:
    purpose = Purpose(character_id, npc, fight_id, version, values_id)
    return await save(request, request.submitted, purpose)


async def save(
    request: Request, inputs: dict[str, str], purpose: Purpose, overwrite: bool = False
) -> Response:
    """Save five boxes, or one `text`. Under any refusal, Fix it brings them back."""
    try:
        return await _save(request, inputs, purpose, overwrite)
    except Refusal as refusal:
        request.offers += await _fix_it(request, inputs, purpose, refusal)
        raise


async def _fix_it(
    request: Request, inputs: dict[str, str], purpose: Purpose, refusal: Refusal
) -> list[Control]:
    if len(inputs.get("text", "")) > limits.DIALOG_TEXT or refusal.reason == "not-your-sheet":
        return []  # it came as a file, which the member still has, or no mending would help
    fault = plain_refusal(request.words, refusal)
    draft_id = await request.act(sheets.keep_draft, inputs | {"fault": fault})
    if refusal.reason == "gone":
        purpose = replace(purpose, character_id=NEW)
    return [views.fix_button(request.words, draft_id, *purpose.numbers)]


async def _save(
    request: Request, inputs: dict[str, str], purpose: Purpose, overwrite: bool
) -> Response:
    npc = bool(purpose.npc)
    request.decisions = await request.read(remembered.words) | dict(request.decisions)
    numbers = purpose.character_id, purpose.version, purpose.values_id
    old, opened = await request.read(sheets.to_edit, *numbers) if numbers[0] else (None, {})
    if is_text := "text" in inputs:
        reader = partial(read_text, npc=npc, several=old is None)
        read = await request.compute(reader, inputs["text"], request.decisions)
    else:
        counters = old.sheet.counters if old else ()
        read = [await request.compute(read_boxes, inputs, request.decisions, counters)]
    if old:
        saved = [await _edit(request, read[0], old, opened, npc=npc, is_text=is_text)]
    elif is_text:
        saved = await _paste(request, read, npc, overwrite)
    else:
        saved = await _save_all(
            request, Pasting(request.member, npc, request.decisions), read, [None]
        )
    not_joined = None
    try:
        if purpose.fight_id:
            await request.act(roster.join, purpose.fight_id)
    except Refusal as refusal:
        not_joined = refusal
    return views.saved_reply(request.words, saved, read, not_joined)


async def _edit(
    request: Request,
    read: Pasted,
    old: ShownCharacter,
    opened: Mapping[str, int],
    *,
    npc: bool,
    is_text: bool,
) -> ShownCharacter:
    """Only the values that were changed in the text are set. Boxes leave alone what they lack."""
    values = {name: n for name, n in read.values.items() if opened.get(name) != n}
    sheet = read.sheet
    if is_text:
        sheet = with_counters(sheet, (c for c in old.sheet.counters if c.name not in opened))
        lost = dict.fromkeys(c.name for c in old.counters if c.name not in counters_of(sheet, npc))
        changes = [*differences(old.sheet, sheet), *_changed_values(old, lost | values).values()]
        choices, preview = [f"replace:#{old.version}"], _preview(request, changes)
        Doubt("would-edit", old.name, choices, preview=preview).settle(request.decisions)
    else:
        sheet = with_boxes(old.sheet, sheet)
    return await request.act(sheets.edit, old, sheet, npc, values)


async def _paste(
    request: Request, read: list[Pasted], npc: bool, overwrite: bool
) -> list[ShownCharacter]:
    """A namesake keeps what play has added, unless the member chooses otherwise."""
    names = [each.sheet.name for each in read]
    await request.read(batches.check_names, names)
    found = await request.in_parts(request.read, batches.namesakes, names)
    existing = await request.compute(lambda: [each and show_character(each) for each in found])
    pairs = list(zip(read, existing, strict=True))
    typed, keeping, changes, values = await request.compute(_compare, request.words, pairs, npc)
    versions, values_too = {each.id: each.version for each in existing if each}, False
    if versions and not overwrite:
        # If anything changes meanwhile, the question is asked anew.
        mark = f"{', '.join(sorted(values))}#{crc32(repr([versions, sorted(changes)]).encode())}"
        kinds = ["keep-values", "replace-values"] if values else ["replace"]
        whose = ", ".join(each.name for each in existing if each)
        choices, preview = [f"{each}:{mark}" for each in kinds], _preview(request, changes)
        doubt = Doubt("would-change", whose, choices, preview=preview)
        values_too = doubt.settle(request.decisions)[0] == "replace-values"
    pasting = Pasting(request.member, npc, request.decisions, versions, values_too)
    return await _save_all(request, pasting, typed if values_too else keeping, found)


async def _save_all(
    request: Request, pasting: Pasting, read: list[Pasted], namesakes: list[Character | None]
) -> list[ShownCharacter]:
    prepared = await request.compute(batches.prepare, pasting.rewrite, read, namesakes)
    saved = await request.act(sheets.paste, pasting, read, prepared)
    return await request.compute(lambda: list(map(show_character, saved)))


def _compare(
    words: Words, pairs: list[tuple[Pasted, ShownCharacter | None]], npc: bool
) -> tuple[list[Pasted], list[Pasted], list[str], set[str]]:
    """The sheets as typed and with the old counters, what changes, and the counters that differ."""
    typed, keeping, changes, values = [], [], [], set[str]()
    for pasted, old in pairs:
        new = kept = respelled(pasted, old.sheet) if old else pasted
        if old:
            kept = replace(new, sheet=with_counters(new.sheet, old.sheet.counters))
            left_out = (each.name for each in kept.sheet.counters if each not in new.sheet.counters)
            differing = _changed_values(old, dict.fromkeys(left_out) | {**new.values})
            changes += [f"{old.name}:"] if pairs[1:] else []
            changes += [*differences(old.sheet, kept.sheet), *differing.values()]
            changes += [words("becomes-npc")] if npc and not old.npc else []
            values |= differing.keys()
        typed.append(new)
        keeping.append(kept)
    return typed, keeping, changes, values


def _changed_values(old: ShownCharacter, values: Mapping[str, int | None]) -> dict[str, str]:
    """By name. A counter that would be deleted has None."""
    return {
        each.name: f"{each.name} {each.value} → {values[each.name]}".replace("→ None", "→ –")
        for each in old.counters
        if values.get(each.name, each.value) != each.value
    }


def _preview(request: Request, changes: list[str]) -> str:
    return "\n".join(changes) or request.words("no-change")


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
    return open_sheet(request, inputs, Purpose(character_id, npc, fight_id, version, values_id))


@control("sheet-text")
async def as_text(request: Request, character_id: int) -> Response:
    character, values_id = await request.act(sheets.open_text, character_id)
    text = text_of(character)
    if len(text) > limits.DIALOG_TEXT:
        return views.text_file_reply(request.words, text)
    purpose = Purpose(character.id, character.npc, version=character.version, values_id=values_id)
    return open_sheet(request, {"text": text}, purpose)


def text_of(character: ShownCharacter) -> str:
    return write_text(character.sheet, {c.name: c.value for c in character.counters}, character.npc)
