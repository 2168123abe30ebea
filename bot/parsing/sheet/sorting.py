"""Sorting a sheet's entries by what the game knows. What is left goes into the notes."""

import re
from dataclasses import dataclass, field, replace

from bot.parsing.sheet import names, skills
from bot.parsing.sheet.checks import CHANGEABLE, checked
from bot.parsing.sheet.entries import Entry, entries_in
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.sheet.names import Section
from bot.parsing.sheet.weapons import looks_like_weapon, read_weapon, weapon_lines
from bot.play.characters.sheets import Pasted
from bot.rules import Armor, Attribute, Attributes, Overrides, Refusal, Sheet, Skill, Weapon
from bot.rules.abilities import abilities_by_name, ability_key
from bot.rules.counters import DRAMA, INSANITY, ORGONE
from bot.rules.forms import SYSTEMS
from bot.rules.names import plain
from bot.rules.refusal import Decisions, Doubt
from bot.rules.sheet import Change, Counter, Form, FormKind, Regeneration

FIXED = "fixed"
"""After a derived value, it makes an override even of what the formula gives."""

_PAIRS = ("armor", "drama", "orgone", "insanity")
_OF_A_FORM = (*CHANGEABLE, *SYSTEMS)
_OWN_COUNTERS = {"drama": DRAMA, "orgone": ORGONE, "insanity": INSANITY}


@dataclass
class _Body:
    """The character's own numbers and weapons, or a form's."""

    name: str = ""
    kind: FormKind | None = None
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


class Sorter:
    """One character, line by line."""

    def __init__(self, name: str, verbatim: Verbatim, decisions: Decisions, npc: bool) -> None:
        self._verbatim, self._decisions, self._npc = verbatim, decisions, npc
        self._bodies = [_Body(name)]
        self._skills: dict[str, Skill] = {}
        self._counters: dict[str, Counter] = {}
        self._values: dict[str, int] = {}
        self._notes: list[str] = []
        self._unused: list[str] = []
        self._defaulted: list[str] = []

    @property
    def is_empty(self) -> bool:
        return not (
            self._skills or self._counters or any(b.numbers or b.weapons for b in self._bodies)
        )

    def add_form(self, name: str, kind: FormKind) -> None:
        self._bodies.append(_Body(self._verbatim.show(name), kind))

    def add_note(self, text: str, *, was_meant: bool = False) -> None:
        self._notes.append(self._verbatim.show(text).replace("\t", " "))
        self._unused += [] if was_meant else self._notes[-1:]

    def add_line(self, line: str, section: Section, *, strict: bool = False) -> Section:
        """Returns the section that it leaves open. `strict`: nothing is a note without asking."""
        if section is Section.ANY and not names.may_have_level(line):
            self.add_note(line)
            return section
        entries = entries_in(line)
        starts_with_number = bool(entries) and self._number_name(entries[0]) is not None
        if (
            section is Section.WEAPONS
            and not starts_with_number
            and not _starts_with_skill(entries)
        ) or looks_like_weapon(line):
            self._bodies[-1].weapons += weapon_lines(line)
            return section
        if any(each.text.isdecimal() for each in entries):  # whose number is it?
            shown = self._verbatim.show(line).replace("\t", " ")
            Doubt("unread-entry", shown, ["notes:"]).settle(self._decisions)
            self.add_note(line)
            return section
        unknown = [each for each in entries if not self._sort(each, section, strict)]
        if unknown:
            self.add_note(
                line if len(unknown) == len(entries) else ", ".join(each.text for each in unknown)
            )
        return Section.ANY if starts_with_number and section is not Section.COUNTERS else section

    def _number_name(self, entry: Entry) -> str | None:
        """If the entry is one of the game's numbers, in a shape that it can have here."""
        name = None if names.has_verbatim(entry.name) else names.NUMBERS.get(plain(entry.name))
        in_form = self._bodies[-1].kind is not None
        if name is None or (name in SYSTEMS and not in_form) or skills.attribute_in(entry):
            return None
        shape = r"\d+/\d+" if name == "armor" else r"\d+(/\d+)?" if name in _PAIRS else r"[+-]?\d+"
        shape = r"(?i)\d+(d\d+)?" if name == "regeneration" else shape
        half = str(int(entry.value) // 2) if entry.value.isdecimal() else ""
        are_known = all(each.lower() in (FIXED, half) for each in entry.notes)  # a Feat's dice
        return name if re.fullmatch(shape, entry.value) and are_known else None

    def _sort(self, entry: Entry, section: Section, strict: bool) -> bool:
        """False if it is for the notes."""
        if name := self._number_name(entry):
            self._add_number(name, entry)
        elif (
            section is Section.COUNTERS
            and re.fullmatch(r"\d+(/\d+)?", entry.value)
            and not entry.notes
        ):
            self._add_counter(entry)
        elif skills.has_level(entry) and _is_skill(entry.name):
            self._add_skill(entry, skills.attribute_in(entry))
        else:
            return self._ask(entry, section, strict)
        return True

    def _ask(self, entry: Entry, section: Section, strict: bool) -> bool:
        shown, attribute = self._verbatim.show(entry.text), skills.attribute_in(entry)
        is_verbatim, has_level = names.has_verbatim(entry.name), skills.has_level(entry)
        near = names.near_misses(entry.name) if has_level and not is_verbatim else []
        if entry.value and not is_verbatim:  # as in `Physical: Agility 7`
            near += [each for each in re.split(": | - ", entry.name) if names.is_known(each)]
        near = [each for each in near if plain(each) != plain(entry.name)]
        if attribute and has_level and not near:
            self._add_skill(entry, attribute)
            return True
        own = [f"own:{each}" for each in ([attribute] if attribute else Attribute)]
        own = own if has_level and (attribute or section is Section.SKILLS) else []
        is_unread = (
            names.is_known(entry.name)
            and not is_verbatim
            and (bool(re.search(r"\d", shown)) or section is Section.SKILLS)
        )
        if not (near or own or is_unread or strict):
            return False
        choices = [*(f"name:{each}" for each in near), *own, "notes:"]
        doubt = Doubt("unread-entry", shown, choices)
        if near or own:
            doubt = Doubt("unknown-entry", shown, choices, nearest=near[0] if near else 0)
        kind, value = doubt.settle(self._decisions)
        if kind == "own":
            self._add_skill(entry, Attribute(value))
        return kind == "own" or (
            kind == "name" and self._sort(replace(entry, name=value), section, strict)
        )

    def _add_number(self, name: str, entry: Entry) -> None:
        body = self._bodies[0 if name in _OWN_COUNTERS else -1]
        if body.numbers.setdefault(name, entry).value != entry.value:
            raise Refusal("listed-twice", name=name.title())
        if name == "insanity" or (name in _OWN_COUNTERS and "/" in entry.value):
            self._values[_OWN_COUNTERS[name]] = int(entry.value.partition("/")[0])

    def _add_skill(self, entry: Entry, attribute: Attribute | None) -> None:
        skill = skills.read_skill(entry, attribute, self._verbatim, self._decisions)
        if self._skills.setdefault(ability_key(skill.name), skill) != skill:
            raise Refusal("listed-twice", name=skill.name)

    def _add_counter(self, entry: Entry) -> None:
        name, (value, _, most) = self._verbatim.show(entry.name), entry.value.partition("/")
        if ability_key(name) in self._counters:
            raise Refusal("listed-twice", name=name)
        self._counters[ability_key(name)] = Counter(name, int(most) if most else None)
        self._values[name] = int(value)

    def finish(self, *, derived_are_fixed: bool = False) -> Pasted:
        own, *forms = self._bodies
        given = {each.value: n for each in Attribute if (n := own.number(each)) is not None}
        if missing := [f"{each.title()} 5" for each in Attribute if each not in given]:
            self._defaulted.append(", ".join(missing))
        sheet = Sheet(
            self._verbatim.show(own.name), Attributes(**given), tuple(self._skills.values())
        )
        sheet = replace(
            sheet,
            weapons=self._weapons(own, sheet),
            armor=own.armor,
            overrides=self._overrides(sheet, derived_are_fixed),
            counters=tuple(self._counters.values()),
            fear=own.number("fear"),
            integrity=own.number("integrity"),
            regeneration=own.regeneration,
            forms=tuple(self._form(each, sheet) for each in forms),
        )
        sheet = checked(replace(sheet, notes="\n".join(self._notes)))
        return Pasted(sheet, self._values, self._defaulted, self._unused)

    def _overrides(self, sheet: Sheet, all_fixed: bool) -> Overrides:
        """A derived value that differs from the formula is an override."""
        own, overrides = self._bodies[0], {}
        derived = sheet.formulas(self._npc)
        for name in derived.keys() & own.numbers.keys():
            is_fixed = all_fixed or FIXED in map(str.lower, own.numbers[name].notes)
            if is_fixed or own.number(name) != derived[name]:
                overrides[name] = own.number(name)
        return Overrides(**overrides)

    def _weapons(self, body: _Body, sheet: Sheet) -> tuple[Weapon, ...]:
        known, weapons = abilities_by_name(sheet), []
        for line in body.weapons:
            read = read_weapon(line, known, self._verbatim, self._decisions)
            weapons += [read.weapon] if read.weapon else []
            self._defaulted += [read.defaulted] if read.defaulted else []
            if read.note:
                self.add_note(read.note)
        return tuple(weapons)

    def _form(self, body: _Body, sheet: Sheet) -> Form:
        """A signed number changes the character's, and a bare one replaces it."""
        changes = []
        for name in (each for each in body.numbers if each in _OF_A_FORM):
            is_signed = body.numbers[name].value[0] in "+-"
            target, adds = SYSTEMS.get(name, (name, is_signed))
            changes.append(Change(target, body.number(name) or 0, adds))
        kind, weapons = body.kind or FormKind.SHAPE, self._weapons(body, sheet)
        return Form(body.name, kind, tuple(changes), weapons, body.armor, body.regeneration)


def _is_skill(name: str) -> bool:
    kind = name.partition(":")[0]
    return plain(kind) in names.SKILLS and not names.has_verbatim(kind)


def _starts_with_skill(entries: list[Entry]) -> bool:
    return bool(entries) and _is_skill(entries[0].name) and skills.has_level(entries[0])
