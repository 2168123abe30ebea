"""Giving a character another sheet. Its wounds stay, and the table sees its advancement.

What a new sheet does is worked out on a `Rewrite`, which needs no store, and then saved.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import chain, product
from typing import TypeVar

from bot.play import ledger
from bot.play.news import news_entry
from bot.play.transaction import Member, Transaction
from bot.rules import Sheet
from bot.rules.counters import DRAMA, INSANITY, Operation, starting_value
from bot.rules.refusal import Refusal
from bot.rules.sheet import Counter, Form, Weapon
from bot.rules.skills import KNOWN_SKILLS
from bot.store.characters import Character, State
from bot.store.ledger import Line
from bot.store.log import Effect

Named = TypeVar("Named", Counter, Weapon)


class Rewrite:
    """A character that is being changed, with all that is to be saved beside it."""

    def __init__(self, character: Character) -> None:
        self.character = character
        self.earlier = character.snapshot() if character.id else None
        self.lines: list[Line] = []
        self.losses: list[Refusal] = []
        self.renamed_forms: list[tuple[str, str]] = []
        self.renamed_counters: list[tuple[str, str]] = []
        self.advancement = self.bought = ""

    @classmethod
    def of_new(cls, owner: Member, sheet: Sheet, npc: bool) -> "Rewrite":
        """Start a character, which gets its server and its id when it is saved."""
        return cls(
            Character(
                server_id=0,
                user_id=owner.id,
                owner_name=owner.name,
                sheet=sheet,
                npc=npc,
                state=State(),
            )
        )

    def write(self, effect: Effect) -> None:
        self.lines.append(ledger.applied(self.character, effect))

    def set_values(self, values: Mapping[str, int]) -> None:
        """Set those of the counters that the character has."""
        for name in (each for each in self.character.counters if each in values):
            self.write(ledger.setting(self.character, name, values[name]))

    def replace_sheet(self, sheet: Sheet, npc: bool) -> None:
        """Put a sheet in place. Points that are left stay, but not above a lowered maximum."""
        character, state = self.character, self.character.state
        old = character.counters
        forms = [each.name for each in sheet.forms]
        for form in [each for each in state.form_damage if each not in forms]:
            self.write(ledger.setting(character, "", 0, form))
            state.form_damage.pop(form, None)
        state.form = state.form if state.form in forms else ""
        if npc and not character.npc:
            character.chosen = 0
        kept = [DRAMA] if npc != character.npc else []  # so that changing back loses no points
        character.sheet, character.npc = sheet, npc
        character.renamed = {was: now for was, now in character.renamed.items() if was not in forms}
        new = character.counters
        character.renamed_counters = {
            was: now for was, now in character.renamed_counters.items() if was not in new
        }
        state.counters = {name: n for name, n in state.counters.items() if name in new}
        for name, counter in new.items():
            if name not in old:  # the ledger may hold an earlier counter of that name
                self.write(ledger.setting(character, name, starting_value(counter)))
            elif counter != old[name] and name in state.counters and name not in kept:
                cap = Operation.CAP
                self.write(Effect(character_id=character.id, counter=name, operation=cap, amount=0))

    def note_losses(self, sheet: Sheet) -> None:
        """Note where a sheet drops a form that is in use, or makes a machine's damage worse."""
        character, state = self.character, self.character.state
        in_use = {state.form, *state.form_damage} - {""}
        if lost := sorted(in_use.difference(each.name for each in sheet.forms)):
            self.losses.append(Refusal("form-in-use", word=", ".join(lost)))
        rewritten = character.model_copy(update={"sheet": sheet})
        for form in (each for each in character.forms if each in rewritten.forms):
            old = character.as_in(form)
            new = rewritten.as_in(form)
            before, after = old.present.integrity, new.present.integrity
            is_worse = new.level > old.level if before and after else before != after
            if new.damage and is_worse:
                self.losses.append(Refusal("lower-integrity", word=new.title, damage=new.damage))

    def follow_renames(self, sheet: Sheet) -> None:
        """Have wounds and values follow whatever a new sheet only calls by another name."""
        self._rename_forms(sheet)
        old = self.character.sheet
        old_rounds, new_rounds = (
            [c for c in s.named_counters.values() if c not in s.counters] for s in (old, sheet)
        )
        for was, now in [
            *_renames(old.counters, sheet.counters),
            *_renames(old_rounds, new_rounds),
        ]:
            if now not in self.character.counters and was not in sheet.named_counters:
                self._rename_counter(was, now)

    def _rename_counter(self, old: str, new: str) -> None:
        character, sheet = self.character, self.character.sheet

        def renamed(parts: tuple[Named, ...]) -> tuple[Named, ...]:
            return tuple(replace(each, name=new) if each.name == old else each for each in parts)

        self.renamed_counters.append((old, new))
        earlier = {
            was: new if now == old else now for was, now in character.renamed_counters.items()
        }
        character.renamed_counters = earlier | {old: new}
        if old in character.state.counters:
            character.state.counters[new] = character.state.counters.pop(old)
        forms = tuple(replace(each, weapons=renamed(each.weapons)) for each in sheet.forms)
        character.sheet = replace(
            sheet, counters=renamed(sheet.counters), weapons=renamed(sheet.weapons), forms=forms
        )

    def _rename_forms(self, sheet: Sheet) -> None:
        """Take a form that has gone for the new one with its numbers, or for the only new one."""
        character = self.character
        forms = {each.name: each for each in character.sheet.forms}
        names = [each.name for each in sheet.forms]
        come = [each for each in sheet.forms if each.name not in forms]
        gone = [each for each in forms.values() if each.name not in names]
        for must_be_alike, old in product((True, False), gone):
            fitting = [
                each
                for each in come
                if each.kind is old.kind and (each.changes == old.changes or not must_be_alike)
            ]
            if len(fitting) == 1 and forms[old.name] is old:
                come.remove(fitting[0])
                self._rename_form(old.name, fitting[0].name)
                forms[old.name] = replace(old, name=fitting[0].name)
        character.sheet = replace(character.sheet, forms=tuple(forms.values()))

    def _rename_form(self, old: str, new: str) -> None:
        """Have a form's wounds follow its name, and so corrections of them too."""
        character, state = self.character, self.character.state
        self.renamed_forms.append((old, new))
        earlier = {was: new if now == old else now for was, now in character.renamed.items()}
        character.renamed = earlier | {old: new}
        state.form = new if state.form == old else state.form
        if old in state.form_damage:
            state.form_damage[new] = state.form_damage.pop(old)

    def note_advancement(self, before: Character) -> None:
        """List a player character's numbers that have changed, for its campaigns' logs."""
        if not (before.npc or self.character.npc):
            self.advancement = _changes(_numbers(before), _numbers(self.character))
            self.bought = _changes(_learned(before.sheet), _learned(self.character.sheet))


def save(tx: Transaction, rewrite: Rewrite) -> Character:
    """Store what a rewrite has worked out. Its character must not have changed meanwhile."""
    tx.undoable = False  # undo leaves sheets alone
    character = rewrite.character
    character.server_id, character.version = tx.server_id, tx.revision
    if character.user_id == tx.member.id:
        character.owner_name = tx.member.name
    if rewrite.earlier:
        tx.db.characters.know_as_stored(rewrite.earlier)
    tx.save(character)
    for old, new in rewrite.renamed_forms:
        tx.db.ledger.rename_form(character.id, old, new)
    for old, new in rewrite.renamed_counters:
        tx.db.ledger.rename_counter(character.id, old, new)
    ledger.append(tx, character, rewrite.lines)
    for channel_id in tx.db.parties.channels_of(character.id) if rewrite.advancement else ():
        entry = news_entry(tx, "advanced", character.name)
        entry.channel_id, entry.details = channel_id, rewrite.advancement
        entry.bought = rewrite.bought
        tx.save(entry)
    return character


def _renames(old: Sequence[Counter], new: Sequence[Counter]) -> Iterator[tuple[str, str]]:
    """Pair each counter that has gone with one that has come in its place with the same maximum."""
    old_names, new_names = ({each.name for each in counters} for counters in (old, new))
    come = [each for each in new if each.name not in old_names]
    for place, gone in ((n, each) for n, each in enumerate(old) if each.name not in new_names):
        alike = [each for each in come if each.maximum == gone.maximum]
        in_its_place = [each for each in alike if each in new[place : place + 1]]
        for successor in in_its_place or (alike if len(alike) == 1 and gone.maximum else []):
            come.remove(successor)
            yield gone.name, successor.name


def _changes(before: dict[str, object], after: dict[str, object]) -> str:
    """Write out each number that differs, as `Dodge 2 → 3`."""
    return ", ".join(
        f"{name} {before.get(name, '–')} → {after.get(name, '–')}"
        for name in before | after
        if before.get(name) != after.get(name)
    )


def _learned(sheet: Sheet) -> dict[str, object]:
    """Give the numbers of a sheet that experience can buy, by name."""
    numbers: dict[str, object] = {name.title(): n for name, n in asdict(sheet.attributes).items()}
    for skill in sheet.skills:
        is_usual = KNOWN_SKILLS.get(skill.name.partition(":")[0]) is skill.attribute
        numbers[skill.name] = f"{skill.level}" + ("" if is_usual else f" {skill.attribute.title()}")
        if special := skill.specialization:
            numbers[special.name] = f"{special.dice:+}"
    return numbers | {each.name: each.skill for each in sheet.powers}


def _numbers(character: Character) -> dict[str, object]:
    """Give all of a character's numbers that its sheet's text can change, by name."""
    sheet = character.sheet
    numbers = _learned(character.sheet)
    given = asdict(sheet.overrides) | {"integrity": sheet.integrity, "fear": sheet.fear}
    numbers |= {name.title(): n for name, n in given.items() if n is not None}
    for place, body in enumerate(chain[Sheet | Form]([sheet], sheet.forms)):
        whose = f"{body.name}: " if place else ""
        numbers[f"{whose}Armor"] = f"{body.armor.trauma}/{body.armor.projectile}"
        numbers |= {whose + each.name: f"{each.dice:+}" for each in body.weapons}
        if healed := body.regeneration:
            numbers[f"{whose}Regeneration"] = f"{healed.count}d{healed.sides}".removesuffix("d1")
        for change in body.changes if isinstance(body, Form) else ():
            numbers[whose + change.name.title()] = f"{change.value:{'+' if change.adds else ''}}"
    for each in sheet.counters:
        numbers[each.name] = f"{character.value(each.name)}/{each.maximum}".removesuffix("/None")
    return numbers | {name: character.value(name) for name in (DRAMA, INSANITY)}
