"""Giving a character another sheet. Its wounds stay, and the table sees its advancement."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from itertools import chain, product

from bot.play import ledger
from bot.play.news import news
from bot.play.transaction import Transaction
from bot.rules import Sheet
from bot.rules.counters import DRAMA, INSANITY, Operation, starting_value
from bot.rules.refusal import Doubt
from bot.rules.sheet import Form
from bot.rules.skills import KNOWN_SKILLS
from bot.store.characters import Character
from bot.store.log import Effect


def rewrite(
    tx: Transaction, character: Character, sheet: Sheet, npc: bool, values: Mapping[str, int]
) -> None:
    state, forms = character.state, [each.name for each in sheet.forms]
    in_use = {state.form, *(name for name, damage in state.form_damage.items() if damage)} - {""}
    if lost := sorted(in_use.difference(forms)):
        Doubt("form-in-use", ", ".join(lost), ["remove-form:"]).settle(tx.decisions)
    _confirm_lower_integrity(tx, character, sheet)
    if character.user_id == tx.member.id:
        character.owner_name = tx.member.name
    replace_sheet(tx, character, sheet, npc)
    set_values(tx, character, values)


def rename_forms(tx: Transaction, character: Character, sheet: Sheet) -> None:
    """In an edit, a form that has gone is the new one with its numbers, or the only new one."""
    forms = {each.name: each for each in character.sheet.forms}
    come = [each for each in sheet.forms if each.name not in forms]
    gone = [each for each in forms.values() if all(each.name != new.name for new in sheet.forms)]
    for must_be_alike, old in product((True, False), gone):
        fitting = [
            each
            for each in come
            if each.kind is old.kind and (each.changes == old.changes or not must_be_alike)
        ]
        if len(fitting) == 1 and forms[old.name] is old:
            come.remove(fitting[0])
            ledger.rename_form(tx, character, old.name, fitting[0].name)
            forms[old.name] = replace(old, name=fitting[0].name)
    character.sheet = replace(character.sheet, forms=tuple(forms.values()))


@contextmanager
def advancement(tx: Transaction, character: Character) -> Iterator[None]:
    """What changes meanwhile leaves a line in the log wherever the character is in the party."""
    before, was_npc = _numbers(character), character.npc
    yield
    after = _numbers(character)
    changes = [
        f"{name} {before.get(name, '–')} → {after.get(name, '–')}"
        for name in before | after
        if before.get(name) != after.get(name)
    ]
    if changes and not (was_npc or character.npc):
        for channel_id in tx.db.parties.channels_of(character.id):
            entry = news(tx, "advanced", character.name)
            entry.channel_id, entry.details = channel_id, ", ".join(changes)
            tx.save(entry)


def _numbers(character: Character) -> dict[str, object]:
    sheet = character.sheet
    given = asdict(sheet.attributes) | asdict(sheet.overrides)
    given |= {"integrity": sheet.integrity, "fear": sheet.fear}
    numbers: dict[str, object] = {name.title(): n for name, n in given.items() if n is not None}
    for skill in sheet.skills:
        is_usual = KNOWN_SKILLS.get(skill.name.partition(":")[0]) is skill.attribute
        numbers[skill.name] = f"{skill.level}" + ("" if is_usual else f" {skill.attribute.title()}")
        if special := skill.specialization:
            numbers[special.name] = f"{special.dice:+}"
    for place, body in enumerate(chain[Sheet | Form]([sheet], sheet.forms)):
        whose = f"{body.name}: " if place else ""
        numbers[f"{whose}Armor"] = f"{body.armor.trauma}/{body.armor.projectile}"
        numbers |= {whose + each.name: f"{each.dice:+}" for each in body.weapons}
        if healed := body.regeneration:
            numbers[f"{whose}Regeneration"] = f"{healed.count}d{healed.sides}".removesuffix("d1")
        for change in body.changes if isinstance(body, Form) else ():
            numbers[whose + change.name.title()] = f"{change.value:{'+' if change.adds else ''}}"
    numbers |= {each.name: each.skill for each in sheet.powers}
    for each in sheet.counters:
        numbers[each.name] = f"{character.value(each.name)}/{each.maximum}".removesuffix("/None")
    return numbers | {name: character.value(name) for name in (DRAMA, INSANITY)}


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
    character.renamed = {was: now for was, now in character.renamed.items() if was not in forms}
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


def set_values(tx: Transaction, character: Character, values: Mapping[str, int]) -> None:
    for name in (each for each in character.counters if each in values):
        ledger.write(tx, ledger.setting(character, name, values[name]))
