"""Sorting a sheet's entries by what the game knows. What is left goes into the notes."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.parsing.sheet import names, skills
from bot.parsing.sheet.asking import ForTheNotes, ask
from bot.parsing.sheet.checks import CHANGEABLE, checked
from bot.parsing.sheet.entries import Entry, entries_in
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.sheet.names import Section
from bot.parsing.sheet.powers import read_power
from bot.parsing.sheet.weapons import has_bonus, looks_like_weapon, read_weapon, weapon_lines
from bot.play.characters.sheets import Pasted
from bot.rules import Armor, Attribute, Attributes, Overrides, Refusal, Sheet, Skill, Weapon, limits
from bot.rules.abilities import abilities_by_name, ability_key
from bot.rules.counters import DRAMA, INSANITY, ORGONE
from bot.rules.forms import SYSTEMS
from bot.rules.names import fold, plain
from bot.rules.refusal import Decisions, learned
from bot.rules.sheet import Change, Counter, Form, FormKind, Power, Regeneration
from bot.rules.skills import KNOWN_SKILLS, WITH_SUBJECT

FIRST_FIGURE = "first-figure:"
FIXED = "fixed"
"""After a derived value, it makes an override even of what the formula gives."""

_PAIRS = ("armor", "drama", "orgone", "insanity")
_OF_A_FORM = (*CHANGEABLE, *SYSTEMS)
_COUNTER = re.compile(r"(?P<name>.{0,80}?[^\s:=/+-])[ :=]+(?:- )?(?P<value>\d{1,7}(?:/\d{1,7})?)")
_WITH_DASH = re.compile(rf"(?i)^({'|'.join(WITH_SUBJECT)}) - ")
MOST_WORDS_IN_WEAPON = 3
HIGHEST_LEVEL = max(names.LEVELS.values())
_OWN_COUNTERS = {"drama": DRAMA, "orgone": ORGONE, "insanity": INSANITY}


@dataclass
class _Body:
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


class Sorter:
    """One character, line by line."""

    def __init__(self, name: str, verbatim: Verbatim, decisions: Decisions, npc: bool) -> None:
        self._verbatim, self._decisions, self._npc = verbatim, decisions, npc
        self._bodies = [_Body(name)]
        self._body = self._bodies[0]
        self._powers: list[tuple[str, bool]] = []
        self._skills: dict[str, Skill] = {}
        self._counters: dict[str, Counter] = {}
        self._values: dict[str, int] = {}
        self._kinds_given: list[str] = []
        self._notes: list[str] = []
        self._room = limits.DIALOG_TEXT
        self._unused: list[str] = []
        self._defaulted: list[str] = []

    @property
    def is_empty(self) -> bool:
        return not (
            self._skills or self._counters or any(b.numbers or b.weapons for b in self._bodies)
        )

    @property
    def has_attributes(self) -> bool:
        return any(each in self._bodies[0].numbers for each in Attribute)

    @property
    def open_form(self) -> str:
        return self._body.name if self._body.kind else ""

    @property
    def is_in_machine(self) -> bool:
        return self._body.kind is FormKind.MACHINE

    def add_form(self, name: str, kind: FormKind, heading: str) -> None:
        """One that is named again goes on."""
        name = self._verbatim.show(name).strip()
        earlier = (each for each in self._bodies if each.kind and fold(each.name) == fold(name))
        self._body = next(earlier, None) or _Body(name, kind, heading)
        if self._body not in self._bodies:
            self._bodies.append(self._body)
        if len(self._bodies) > limits.SHEETS:
            raise Refusal("too-many-parts", counters=limits.COUNTERS, forms=limits.FORMS)

    def know_counters(self, counters: Iterable[Counter]) -> None:
        """Those that the boxes do not show, but that a weapon may spend."""
        self._counters |= {ability_key(each.name): each for each in counters}

    def leave_form(self) -> None:
        self._body = self._bodies[0]

    def add_note(self, text: str, *, was_meant: bool = False) -> None:
        self._notes.append(self._shown(text))
        self._room -= len(text)
        if self._room < 0:
            raise Refusal("too-long", name="notes", limit=limits.DIALOG_TEXT)
        self._unused += [] if was_meant else self._notes[-1:]

    def add_line(self, line: str, section: Section, *, strict: bool = False) -> Section:
        """Returns the section that it leaves open. `strict`: nothing is a note without asking."""
        if section is Section.INSANITY:
            line, section = re.sub(r"(?i)^(?:points\b|(?=\d))", "Insanity ", line), Section.ANY
        if section is Section.ANY and not names.may_have_level(line):
            self.add_note(line)
            return section
        entries = entries_in(line)
        number = self._number_name(entries[0]) if entries else None
        is_labelled = plain(line.partition(":")[0]) in names.NUMBERS
        is_other = number or is_labelled or _starts_with_skill(entries) or _is_experience(entries)
        if section in (Section.POWERS, Section.SPELLS) and (not is_other or number == "orgone"):
            self._powers.append((line, section is Section.SPELLS))
        elif section is Section.WEAPONS and not strict and _is_labelled_text(line):
            self.add_note(line)
        elif (section is Section.WEAPONS and not is_other) or looks_like_weapon(line):
            self._body.weapons += weapon_lines(line)
        elif section is Section.ANY and not strict and _could_be_weapon(line, entries):
            self._body.weapons += weapon_lines(line)  # it has no skill, so it is asked about
        else:
            self._add_entries(line, entries, section, strict)
            return Section.ANY if number and section is not Section.COUNTERS else section
        return section

    def _add_entries(self, line: str, entries: list[Entry], section: Section, strict: bool) -> None:
        repeats = [each for before, each in pairwise(entries) if self._is_repeat(before, each)]
        entries, unknown = [e for e in entries if not any(e is each for each in repeats)], []
        strays = [each for each in entries if each.text.isdecimal()]
        with suppress(ForTheNotes):
            if strays and not _are_attribute_values(entries):  # whose number is it?
                self._ask_for_first_figure(line, entries[0])
            unknown = [
                each for each in entries if each in strays or not self._sort(each, section, strict)
            ]
            if len(unknown) < len(entries) and not strays:
                line = ", ".join(each.text for each in unknown)
        if line:
            self.add_note(line)

    def _ask_for_first_figure(self, text: str, entry: Entry) -> None:
        """A sheet with two columns of numbers is asked about once."""
        has_one = plain(entry.name) in names.NUMBERS and entry.value.isdecimal()
        if not (has_one and FIRST_FIGURE in self._decisions.values()):
            ask(
                self._decisions,
                "unread-entry",
                self._shown(text),
                [FIRST_FIGURE] if has_one else [],
            )

    def _is_repeat(self, before: Entry, figure: Entry) -> bool:
        """A Feat's dice after an attribute, or after a skill its level or its attribute's value."""
        if not figure.text.isdecimal():
            return False
        if names.attribute_named(before.name):
            return before.value.isdecimal() and int(figure.text) == int(before.value) // 2
        usual = KNOWN_SKILLS.get(names.SKILLS.get(plain(before.name.partition(":")[0]), ""))
        attribute = skills.attribute_in(before) or usual
        repeated = skills.level_of(before), attribute and self._bodies[0].number(attribute)
        return skills.has_level(before) and int(figure.text) in repeated

    def _shown(self, text: str) -> str:
        return self._verbatim.show(text).replace("\t", " ")

    def _number_name(self, entry: Entry) -> str | None:
        """If the entry is one of the game's numbers, in a shape that it can have here."""
        name = None if names.has_verbatim(entry.name) else names.NUMBERS.get(plain(entry.name))
        if name in SYSTEMS:  # it may say what it changes, as in `Frame (Strength)`
            is_plain = all(plain(each) in names.NUMBERS for each in entry.notes)
            return (
                name
                if self._body.kind and is_plain and re.fullmatch(r"[+-]?\d+", entry.value)
                else None
            )
        if name is None or skills.attribute_in(entry):
            return None
        shape = r"\d+/\d+" if name == "armor" else r"\d+(/\d+)?" if name in _PAIRS else r"[+-]?\d+"
        shape = r"(?i)\d+(d\d+)?" if name == "regeneration" else shape
        half = str(int(entry.value) // 2) if entry.value.isdecimal() else ""
        are_known = all(each.lower() in (FIXED, half) for each in entry.notes)  # a Feat's dice
        is_worn = name == "armor" and not re.search(r"\d", "".join(entry.notes))  # says what it is
        return name if re.fullmatch(shape, entry.value) and (are_known or is_worn) else None

    def _sort(self, entry: Entry, section: Section, strict: bool) -> bool:
        """False if it is for the notes."""
        name, shown = self._number_name(entry), self._shown(entry.text)
        counter = _counter_in(entry) if section is Section.COUNTERS else None
        is_signed = entry.value.startswith(("+", "-"))
        entry = replace(entry, name=_WITH_DASH.sub(r"\1: ", entry.name))
        if not skills.attribute_in(entry):  # with one, it is a skill of the sheet's own
            entry = replace(entry, name=self._meant(entry.name, section))
        try:
            if name and counter and name not in _PAIRS:
                choices = [f"new-counter:{entry.name}", f"number:{name.title()} {entry.value}"]
                is_counter = ask(self._decisions, "which-meaning", shown, choices)[0] != "number"
                name = None if is_counter else name
            if name and entry.value[0] == "+" and not self._body.kind:
                ask(
                    self._decisions,
                    "signed-number",
                    shown,
                    [f"number:{name.title()} {entry.value[1:]}"],
                )
            if name:
                self._add_number(name, entry)
                return not (name == "armor" and entry.notes)
            if counter:
                self._add_counter(*counter)
            elif _is_experience([entry]):
                self._add_counter(names.EXPERIENCE[plain(entry.name)], entry.value)
            elif skills.has_level(entry) and _is_skill(entry.name):
                if is_signed and self._body.kind:
                    choices = [f"number:{entry.name} {entry.value[1:]}"]
                    ask(self._decisions, "skill-in-form", shown, choices)
                self._add_skill(entry, skills.attribute_in(entry))
            else:
                return self._ask(entry, section, strict)
        except ForTheNotes:
            return False
        return True

    def _meant(self, name: str, section: Section) -> str:
        """The skill that the member has said a word means, or else the word."""
        kind, _, skill = self._decisions.get(learned(name), "").partition(":")
        could_be_skill = section is not Section.COUNTERS and not names.has_verbatim(name)
        return skill if kind == "skill" and could_be_skill and skill in KNOWN_SKILLS else name

    def _ask(self, entry: Entry, section: Section, strict: bool) -> bool:
        shown, attribute = self._verbatim.show(entry.text), skills.attribute_in(entry)
        is_verbatim, has_level = names.has_verbatim(entry.name), skills.has_level(entry)
        near = names.near_misses(entry.name) if has_level and not is_verbatim else []
        if entry.value and not is_verbatim:  # as in `Physical: Agility 7`
            first, *others = re.split(": | - ", entry.name, maxsplit=1)
            near += [each for each in others if names.is_known(each)]
            near += [f"{first}: {each}" for each in others if _is_skill(first)]
            near += [first] if others and names.is_known(first) and not _is_skill(first) else []
        near = [each for each in near if each.lower() != entry.name.lower()]
        if attribute and has_level and not near:
            self._add_skill(entry, attribute)
            return True
        own = [f"own:{each}" for each in ([attribute] if attribute else Attribute)]
        own = own if has_level and (attribute or section is Section.SKILLS) else []
        if plain(entry.name) in names.NUMBERS and entry.value and entry.notes and not own:
            self._ask_for_first_figure(entry.text, entry)
            self._sort(replace(entry, notes=()), section, strict)
            return False
        is_unread = (
            names.is_known(entry.name)
            and not is_verbatim
            and (bool(re.search(r"\d", shown)) or section is Section.SKILLS)
        )
        if not (near or own or is_unread or strict):
            return False
        is_one_name = has_level and all(each in KNOWN_SKILLS for each in near)
        choices = [*(f"{'skill' if is_one_name else 'name'}:{each}" for each in near), *own]
        if not choices:
            ask(self._decisions, "unread-entry", shown, [])
        nearest = near[0] if near else 0
        kind, value = ask(
            self._decisions,
            "unknown-entry",
            self._verbatim.show(entry.name) if is_one_name else shown,
            choices,
            nearest=nearest,
        )
        if kind == "own":
            self._add_skill(entry, Attribute(value))
        return kind == "own" or self._sort(replace(entry, name=value), section, strict)

    def _add_number(self, name: str, entry: Entry) -> None:
        body = self._bodies[0] if name in _OWN_COUNTERS else self._body
        if body.numbers.setdefault(name, entry).value != entry.value:
            raise Refusal("listed-twice", name=name.title())
        if name == "insanity" or (name in _OWN_COUNTERS and "/" in entry.value):
            self._values[_OWN_COUNTERS[name]] = int(entry.value.partition("/")[0])

    def _add_skill(self, entry: Entry, attribute: Attribute | None) -> None:
        for skill in skills.read_skills(entry, attribute, self._verbatim, self._decisions):
            if self._skills.setdefault(ability_key(skill.name), skill) != skill:
                raise Refusal("listed-twice", name=skill.name)

    def _add_counter(self, name: str, figures: str, is_supply: bool | None = None) -> None:
        name, (value, _, most) = self._shown(name), figures.partition("/")
        if ability_key(name) in self._counters:
            raise Refusal("listed-twice", name=name)
        if is_supply is None:
            is_supply = not most or int(value) >= int(most)
        else:
            self._kinds_given.append(name)
        self._counters[ability_key(name)] = Counter(
            name, int(most) if most else None, is_supply or not most
        )
        self._values[name] = int(value)

    def finish(self, *, derived_are_fixed: bool = False) -> Pasted:
        own, *forms = self._bodies
        for body in (each for each in forms if not (each.numbers or each.weapons)):
            self.add_note(body.heading)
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
            forms=tuple(self._form(each, sheet) for each in forms if each.numbers or each.weapons),
            powers=tuple(self._read_powers(sheet)),
        )
        sheet = checked(replace(sheet, notes="\n".join(self._notes)))
        return Pasted(sheet, self._values, self._defaulted, self._unused, self._kinds_given)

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
            read = read_weapon(line, known, self._counter_names, self._verbatim, self._decisions)
            weapons += [read.weapon] if read.weapon else []
            self._defaulted += [read.defaulted] if read.defaulted else []
            if read.note:
                self.add_note(read.note)
        return tuple(weapons)

    @property
    def _counter_names(self) -> list[str]:
        return [*_OWN_COUNTERS.values(), *(each.name for each in self._counters.values())]

    def _read_powers(self, sheet: Sheet) -> Iterator[Power]:
        context = abilities_by_name(sheet), self._counter_names, self._verbatim, self._decisions
        for line, is_spell in self._powers:
            is_whole = False
            with suppress(ForTheNotes):
                power, is_whole = read_power(line, is_spell, *context)
                yield power
            if not is_whole:
                self.add_note(line)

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


def _counter_in(entry: Entry) -> tuple[str, str, bool | None] | None:
    """A counter's name, its figures, and whether it says that it is a supply.

    Its name may hold digits and brackets, as in `9mm rounds 30/30`.
    """
    text, _, word = entry.text.removesuffix(")").rpartition(" (")
    is_supply = names.COUNTER_KINDS.get(plain(word)) if text else None
    if re.fullmatch(r"\d+(/\d+)?", entry.value) and not entry.notes:
        return entry.name, entry.value, None
    found = _COUNTER.fullmatch(entry.text if is_supply is None else text)
    if found is None or found["name"][-1].isdecimal():
        return None
    return found["name"], found["value"], is_supply


def _is_experience(entries: list[Entry]) -> bool:
    is_named = bool(entries) and plain(entries[0].name) in names.EXPERIENCE
    return is_named and entries[0].value.isdecimal() and not entries[0].notes


def _is_labelled_text(line: str) -> bool:
    """Such as `Disorders: Insomnia`."""
    found = re.fullmatch(r"[^\d:,]+: ([^\d,]+)", line)
    return found is not None and not _is_skill(found[1].partition("(")[0])


def _could_be_weapon(line: str, entries: list[Entry]) -> bool:
    """Such as `boot knife +1`."""
    named = [name for each in entries for name in each.name.split(": ")]
    is_other = any(names.is_known(each) or names.near_misses(each) for each in named)
    return has_bonus(line) and len(named[0].split()) <= MOST_WORDS_IN_WEAPON and not is_other


def _are_attribute_values(entries: list[Entry]) -> bool:
    """Whether each bare number follows a skill's level, and is too high to be one itself."""
    return not entries[0].text.isdecimal() and all(
        _is_skill(before.name)
        and (skills.level_of(before) or 99) <= HIGHEST_LEVEL < int(each.text)
        and not skills.attribute_in(before)
        for before, each in pairwise(entries)
        if each.text.isdecimal()
    )
