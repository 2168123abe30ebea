"""Keeping one's character sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.play import ledger, lookup, permissions, remembered
from bot.play.news import news
from bot.play.results import ShownCharacter
from bot.play.show import show_character
from bot.play.transaction import Member, Transaction
from bot.rules import Refusal, Sheet, ability_named, limits
from bot.rules.counters import DRAMA, Operation, starting_value
from bot.rules.names import fold
from bot.rules.refusal import Doubt
from bot.store.characters import Character, Draft, State
from bot.store.log import Effect

PAGE = 20


@dataclass(frozen=True)
class Portable:
    """A character apart from any server, as it is exported."""

    sheet: Sheet
    npc: bool = False
    damage: int = 0
    drama: int | None = None
    """None for a full store."""
    counters: dict[str, int] = field(default_factory=dict)
    form: str = ""
    form_damage: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Pasted:
    """A sheet as it was understood from text."""

    sheet: Sheet
    values: Mapping[str, int]
    """Of its counters."""
    defaulted: Sequence[str]
    unused: Sequence[str]
    """What went into the notes, for want of another place."""


@dataclass(frozen=True)
class Replacing:
    """What the member has agreed to."""

    versions: Mapping[int, int]
    """By character."""
    values_too: bool


def check_room(tx: Transaction, more: int = 1) -> None:
    if len(lookup.own(tx)) + more > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)


def namesakes(tx: Transaction, names: Sequence[str]) -> dict[int, ShownCharacter]:
    """The member's characters that have those names, by the names' places."""
    own = lookup.own_by_name(tx)
    found = {place: own.get(fold(name)) for place, name in enumerate(names)}
    return {place: show_character(lookup.load(tx, each)) for place, each in found.items() if each}


def paste(
    tx: Transaction, read: Sequence[Pasted], npc: bool, replacing: Replacing | None
) -> list[ShownCharacter]:
    """A character that is replaced keeps its wounds, its spent points, and being an NPC."""
    own, saved = lookup.own_by_name(tx), dict[str, Character]()
    check_room(tx, sum(fold(each.sheet.name) not in own for each in read))
    for each in read:
        name = fold(each.sheet.name)
        if name in saved:
            raise Refusal("listed-twice", name=each.sheet.name)
        if name not in own:
            character = new_character(tx, Portable(each.sheet, npc, counters=dict(each.values)))
            if not npc:
                _choose(tx, character)
        else:
            character = lookup.load(tx, own[name])
            if replacing is None or replacing.versions.get(character.id) != character.version:
                raise Refusal("name-taken", name=each.sheet.name)
            kept = {} if replacing.values_too else character.counters
            values = {key: n for key, n in each.values.items() if key not in kept}
            _rewrite(tx, character, each.sheet, npc or character.npc, values)
        saved[name] = character
    return [show_character(each) for each in saved.values()]


def new_character(tx: Transaction, given: Portable) -> Character:
    character = Character(
        server_id=tx.server_id,
        user_id=tx.member.id,
        owner_name=tx.member.name,
        sheet=given.sheet,
        npc=given.npc,
        state=State(),
        version=tx.revision,
    )
    tx.save(character)
    take_state(tx, character, given)
    return character


def take_state(tx: Transaction, character: Character, given: Portable) -> None:
    character.state.form = given.form if given.form in character.forms else ""
    for form in character.forms:
        damage = given.form_damage.get(form, 0) if form else given.damage
        if damage or character.as_in(form).damage:
            ledger.write(tx, ledger.setting(character, "", damage, form))
    counters = character.counters
    touched = {name: starting_value(counters[name]) for name in character.state.counters}
    _set_values(
        tx,
        character,
        touched | given.counters | ({} if given.drama is None else {DRAMA: given.drama}),
    )
    tx.save(character)


def _set_values(tx: Transaction, character: Character, values: Mapping[str, int]) -> None:
    for name in (each for each in character.counters if each in values):
        ledger.write(tx, ledger.setting(character, name, values[name]))


def edit(
    tx: Transaction, character_id: int, version: int, read: Pasted, npc: bool
) -> ShownCharacter:
    """From the five boxes, which leave alone whatever they do not show."""
    character = _current(tx, character_id, version)
    old, new = character.sheet, read.sheet
    _check_name(tx, new.name, character.id)
    notes = "\n".join(filter(None, [old.notes, new.notes]))
    if len(notes) > limits.DIALOG_TEXT:
        raise Refusal("too-long", name="notes", limit=limits.DIALOG_TEXT)
    sheet = replace(new, notes=notes, counters=old.counters, forms=old.forms)
    for weapon in (weapon for form in sheet.forms for weapon in form.weapons):
        ability_named(sheet, weapon.skill)  # a form's weapon must keep its skill
    _rewrite(tx, character, sheet, npc, read.values)
    return show_character(character)


def _rewrite(
    tx: Transaction, character: Character, sheet: Sheet, npc: bool, values: Mapping[str, int]
) -> None:
    state, forms = character.state, [each.name for each in sheet.forms]
    in_use = {state.form, *(name for name, damage in state.form_damage.items() if damage)} - {""}
    if lost := sorted(in_use.difference(forms)):
        Doubt("form-in-use", ", ".join(lost), ["remove-form:"]).settle(tx.decisions)
    _confirm_lower_integrity(tx, character, sheet)
    character.owner_name = tx.member.name
    replace_sheet(tx, character, sheet, npc)
    _set_values(tx, character, values)


def replace_sheet(tx: Transaction, character: Character, sheet: Sheet, npc: bool) -> None:
    """Points that are left stay, but not above a maximum that was lowered."""
    tx.undoable = False  # undo leaves sheets alone
    old, state, forms = character.counters, character.state, [each.name for each in sheet.forms]
    for form in [each for each in state.form_damage if each not in forms]:
        ledger.write(tx, ledger.setting(character, "", 0, form))
        state.form_damage.pop(form, None)
    state.form = state.form if state.form in forms else ""
    if npc and not character.npc:
        character.chosen = 0
    character.sheet, character.npc, character.version = sheet, npc, tx.revision
    state.counters = {name: n for name, n in state.counters.items() if name in character.counters}
    for name, counter in character.counters.items():
        if name not in old:  # the ledger may hold an earlier counter of that name
            ledger.write(tx, ledger.setting(character, name, starting_value(counter)))
        elif counter != old[name] and name in state.counters:
            ledger.write(
                tx,
                Effect(character_id=character.id, counter=name, operation=Operation.CAP, amount=0),
            )
    tx.save(character)


def _confirm_lower_integrity(tx: Transaction, character: Character, sheet: Sheet) -> None:
    """The damage stays, so it may now wreck the machine."""
    rewritten = character.model_copy(update={"sheet": sheet})
    for form in (each for each in character.forms if each in rewritten.forms):
        old, new = character.as_in(form), rewritten.as_in(form)
        before, after = old.present.integrity, new.present.integrity
        is_worse = new.level > old.level if before and after else before != after
        if new.damage and is_worse:
            doubt = Doubt("lower-integrity", new.title, ["keep-damage:"], damage=new.damage)
            doubt.settle(tx.decisions)


def _current(tx: Transaction, character_id: int, version: int) -> Character:
    character = _among(tx, lookup.own, character_id)
    if version and version != character.version:
        raise Refusal("sheet-changed", name=character.name)
    return character


def view_by_id(tx: Transaction, character_id: int) -> ShownCharacter:
    return show_character(_among(tx, lookup.visible, character_id))


def view(tx: Transaction, group: lookup.Group, name: str | None) -> ShownCharacter:
    """For a private answer. With no name and no active character, the member's newest NPC."""
    if name is None and not lookup.active(tx) and (own := lookup.own(tx)):
        return show_character(lookup.load(tx, own[-1]))
    return show_character(lookup.find(tx, group, name))


def use(tx: Transaction, name: str) -> str:
    character = lookup.find(tx, lookup.own, name)
    _choose(tx, character)
    return character.name


def _choose(tx: Transaction, character: Character) -> None:
    """For this channel, and for those in which the member has chosen none."""
    character.chosen = tx.revision
    tx.save(character)
    remembered.keep_active(tx, character.id)


@dataclass(frozen=True)
class SheetPage:
    characters: list[ShownCharacter]
    number: int
    count: int
    """On all pages."""
    active_id: int | None
    everyone: bool


def listing(tx: Transaction, number: int, everyone: bool) -> SheetPage:
    if everyone:
        permissions.require_gm(tx, None)
    found = sorted((lookup.managed if everyone else lookup.own)(tx), key=lambda c: fold(c.name))
    number, active = min(number, max(0, len(found) - 1) // PAGE), lookup.active(tx)
    loaded = tx.db.characters.get_all(each.id for each in found[number * PAGE :][:PAGE])
    shown = list(map(show_character, loaded))
    return SheetPage(shown, number, len(found), active.id if active else None, everyone)


def give(tx: Transaction, name: str, heir: Member) -> None:
    character, theirs = lookup.find(tx, lookup.managed, name), lookup.owned_by(tx, heir.id)
    permissions.require_not_in_fight(tx, character)
    if any(fold(each.name) == fold(character.name) for each in theirs):
        raise Refusal("heir-has-namesake", heir=heir.name, name=character.name)
    if len(theirs) >= limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)
    character.user_id, character.owner_name, character.chosen = heir.id, heir.name, 0
    tx.save(character)
    entry = news(tx, "given", f"{character.name} → {heir.name}")
    entry.secret = character.npc
    tx.post(entry)


def delete(tx: Transaction, character_id: int) -> str:
    character = _among(tx, lookup.managed, character_id)
    permissions.require_not_in_fight(tx, character)
    tx.db.characters.delete(character.id)
    return character.name


def keep_draft(tx: Transaction, inputs: Mapping[str, str]) -> int:
    draft = Draft(**tx.place, user_id=tx.member.id, inputs=dict(inputs))
    tx.save(draft)
    return draft.id


def draft(tx: Transaction, draft_id: int, character_id: int, version: int) -> dict[str, str]:
    kept = tx.expect(Draft, tx.db.drafts.get(draft_id))
    if kept.user_id != tx.member.id:
        raise Refusal("gone")
    if character_id and tx.db.characters.get(character_id):
        _current(tx, character_id, version)
    return kept.inputs


def _among(tx: Transaction, group: lookup.Group, character_id: int) -> Character:
    character = next((each for each in group(tx, "") if each.id == character_id), None)
    if character is None:
        raise Refusal("gone")
    return lookup.load(tx, character)


def _check_name(tx: Transaction, name: str, own_id: int = 0) -> None:
    if any(fold(each.name) == fold(name) and each.id != own_id for each in lookup.own(tx)):
        raise Refusal("name-taken", name=name)
