"""Making a sheet of what has been sorted. Weapons and powers are read last, as they name skills."""

from dataclasses import dataclass, field, replace

from bot.parsing.sheet import names
from bot.parsing.sheet.checks import (
    CHANGEABLE,
    checked,
    checked_form,
    checked_power,
    checked_weapon,
)
from bot.parsing.sheet.entries import Entry
from bot.parsing.sheet.guessing import ForTheNotes, Guesses
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.sheet.notes import Notes
from bot.parsing.sheet.powers import read_power
from bot.parsing.sheet.weapons import (
    read_weapon,
)
from bot.play.characters.adding import merged
from bot.play.characters.replacing import Pasted
from bot.rules import Armor, Attribute, Overrides, Refusal, Sheet, Skill, Weapon, limits
from bot.rules.abilities import abilities_by_name, ability_key
from bot.rules.counters import DRAMA, INSANITY, ORGONE
from bot.rules.forms import SYSTEMS
from bot.rules.sheet import Change, Counter, Form, FormKind, Power, Regeneration

FIXED = "fixed"
"""The word that makes an override of a derived value, even where the formula gives the same."""

_OF_A_FORM = (*CHANGEABLE, *SYSTEMS)

OWN_COUNTERS = {"drama": DRAMA, "orgone": ORGONE, "insanity": INSANITY}


@dataclass
class Body:
    """The character's own numbers and weapons, or a form's."""

    name: str = ""
    kind: FormKind | None = None
    heading: str = ""
    numbers: dict[str, Entry] = field(default_factory=dict)
    weapons: list[str] = field(default_factory=list)

    def number(self, name: str) -> int | None:
        return int(self.numbers[name].value.rpartition("/")[2]) if name in self.numbers else None

    @property
    def armor(self) -> Armor:
        both = self.numbers["armor"].value.split("/") if "armor" in self.numbers else ["0", "0"]
        return Armor(
            self.number("trauma") or int(both[0]), self.number("projectile") or int(both[1])
        )

    @property
    def regeneration(self) -> Regeneration | None:
        if "regeneration" not in self.numbers:
            return None
        count, _, sides = self.numbers["regeneration"].value.lower().partition("d")
        return Regeneration(int(count), int(sides or 1))


@dataclass
class Found:
    """What one character's lines hold. Its weapons and powers are still text."""

    bodies: list[Body]
    """The character's own comes first."""
    skills: dict[str, Skill] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    values: dict[str, int] = field(default_factory=dict)
    kinds_given: list[str] = field(default_factory=list)
    powers: list[tuple[str, bool]] = field(default_factory=list)
    """Each power's line, and whether it is a spell."""


class Assembler:
    """Makes one sheet. Lines that are to be added `onto` a sheet build on its numbers.

    If it is `strict`, as for the boxes, each line is taken at its word.
    """

    def __init__(
        self,
        found: Found,
        notes: Notes,
        verbatim: Verbatim,
        guesses: Guesses,
        onto: Sheet | None,
        *,
        strict: bool,
    ) -> None:
        self._found, self._notes, self._verbatim, self._guesses = found, notes, verbatim, guesses
        self._is_addition, self._old = onto is not None, onto or Sheet("")
        self._strict = strict
        self._magazines: set[str] = set()
        self._defaulted: list[str] = []

    def sheet(self, *, npc: bool) -> Pasted:
        own, *forms = self._found.bodies
        given = {each.value: n for each in Attribute if (n := own.number(each)) is not None}
        if (rest := own.number(names.OTHER_ATTRIBUTES)) is not None:
            given = dict.fromkeys(map(str, Attribute), rest) | given
        missing = [f"{each.title()} 5" for each in Attribute if each not in given]
        if missing and not self._is_addition:
            self._defaulted.append(", ".join(missing))
        sheet = Sheet(
            self._verbatim.show(own.name),
            replace(self._old.attributes, **given),
            merged(self._old.skills, self._found.skills.values(), _advanced),
            counters=merged(self._old.counters, self._found.counters.values()),
        )
        sheet = replace(
            sheet,
            weapons=self._weapons(own, sheet),
            armor=own.armor,
            overrides=self._overrides(sheet, npc),
            fear=own.number("fear"),
            integrity=own.number("integrity"),
            regeneration=own.regeneration,
            forms=tuple(self._read_forms(forms, sheet)),
            powers=tuple(self._read_powers(sheet)),
        )
        return Pasted(
            checked(replace(sheet, notes="\n".join(self._notes.lines))),
            self._found.values,
            self._defaulted,
            self._notes.unused,
            self._found.kinds_given,
            list(own.numbers | given),
            list(self._guesses.by_word.values()),
            self._guesses.unread,
            own.number(names.DAMAGE_TAKEN),
        )

    def _overrides(self, sheet: Sheet, npc: bool) -> Overrides:
        """Make an override of each derived value that differs from its formula."""
        own, overrides = self._found.bodies[0], {}
        derived = sheet.formulas(npc)
        for name in derived.keys() & own.numbers.keys():
            is_fixed = self._strict or FIXED in map(str.lower, own.numbers[name].notes)
            if is_fixed or own.number(name) != derived[name]:
                overrides[name] = own.number(name)
        return Overrides(**overrides)

    def _weapons(self, body: Body, sheet: Sheet) -> tuple[Weapon, ...]:
        known = abilities_by_name(sheet)
        weapons = dict[str, Weapon]()
        counters = _counter_names(sheet)
        for line in body.weapons:
            with self._notes.catching(line):
                read = read_weapon(
                    line, known, counters, self._verbatim, self._guesses, exact=self._strict
                )
                weapon = checked_weapon(self._with_own_magazine(read.weapon, body), sheet)
                if weapons.setdefault(ability_key(weapon.name), weapon) is not weapon:
                    raise Refusal("listed-twice", name=weapon.name)
                self._defaulted += [read.defaulted] if read.defaulted else []
                if read.note:
                    self._notes.keep(read.note)
                    self._notes.unused.append(read.note)
        self._magazines |= {key for key, each in weapons.items() if each.rounds}
        return tuple(weapons.values())

    def _with_own_magazine(self, weapon: Weapon, body: Body) -> Weapon:
        """Rename a form's weapon that has another's name, as rounds are counted by that name."""
        if not (weapon.rounds and body.kind and ability_key(weapon.name) in self._magazines):
            return weapon
        name = self._guesses.guess(
            f"{body.name}: {weapon.name}", [f"name:{body.name} {weapon.name}"]
        )[1]
        return replace(weapon, name=name)

    def _read_powers(self, sheet: Sheet) -> list[Power]:
        context = abilities_by_name(sheet), _counter_names(sheet), self._verbatim, self._guesses
        powers: dict[str, Power] = {}
        for line, is_spell in self._found.powers:
            with self._notes.catching(line):
                power, is_whole = read_power(line, is_spell, *context)
                if len(powers) >= limits.POWERS:
                    raise Refusal("too-many-powers", limit=limits.POWERS)
                if ability_key(power.name) in powers:
                    raise Refusal("listed-twice", name=power.name)
                powers[ability_key(power.name)] = checked_power(power, sheet)
                if not is_whole:
                    self._notes.add(line, was_meant=bool(power.cost))
        return list(powers.values())

    def _read_forms(self, bodies: list[Body], sheet: Sheet) -> list[Form]:
        forms = []
        for body in bodies:
            written = [body.heading, *(each.text for each in body.numbers.values()), *body.weapons]
            with self._notes.catching(", ".join(written)):
                if not (body.numbers or body.weapons):
                    raise ForTheNotes
                forms.append(checked_form(self._form(body, sheet), sheet))
        return forms

    def _form(self, body: Body, sheet: Sheet) -> Form:
        """Make a form. A signed number changes the character's, and a bare one replaces it."""
        changes = []
        for name in (each for each in body.numbers if each in _OF_A_FORM):
            is_signed = body.numbers[name].value[0] in "+-"
            target, adds = SYSTEMS.get(name, (name, is_signed))
            changes.append(Change(target, body.number(name) or 0, adds))
        kind = body.kind or FormKind.SHAPE
        weapons = self._weapons(body, sheet)
        return Form(body.name, kind, tuple(changes), weapons, body.armor, body.regeneration)


def _counter_names(sheet: Sheet) -> list[str]:
    """List the counters that a weapon or a power of the sheet may spend."""
    return [*OWN_COUNTERS.values(), *(each.name for each in sheet.counters)]


def _advanced(old: Skill, new: Skill) -> Skill:
    """Give a skill its new level. It keeps its specialization unless it is given another."""
    return replace(new, specialization=new.specialization or old.specialization)
