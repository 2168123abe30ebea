"""Sorting a sheet's entries by what the game knows. What is left goes into the notes."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.parsing.sheet import names, skills
from bot.parsing.sheet.checks import (
    CHANGEABLE,
    check_figures,
    checked,
    checked_counter,
    checked_form,
    checked_power,
    checked_skill,
    checked_weapon,
)
from bot.parsing.sheet.entries import Entry, entries_in
from bot.parsing.sheet.guessing import NOTES, ForTheNotes, Guesses
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.sheet.names import Section
from bot.parsing.sheet.powers import power_lines, read_power
from bot.parsing.sheet.weapons import (
    WEAPON_SKILLS,
    has_bonus,
    looks_like_weapon,
    read_weapon,
    weapon_lines,
)
from bot.parsing.words import small_words, vocabulary, weapon_skill
from bot.play.characters.adding import merged
from bot.play.characters.replacing import Pasted
from bot.rules import Armor, Attribute, Overrides, Refusal, Sheet, Skill, Weapon, limits
from bot.rules.abilities import abilities_by_name, ability_key
from bot.rules.counters import DRAMA, INSANITY, ORGONE
from bot.rules.forms import SYSTEMS
from bot.rules.names import fold, plain, plain_words
from bot.rules.sheet import Change, Counter, Form, FormKind, Power, Regeneration
from bot.rules.skills import KNOWN_SKILLS, WITH_SUBJECT

FIXED = "fixed"
"""The word that makes an override of a derived value, even where the formula gives the same."""

_PAIRS = ("armor", "drama", "orgone", "insanity")
_OF_A_FORM = (*CHANGEABLE, *SYSTEMS)
_COUNTER = re.compile(r"(?P<name>.{0,80}?[^\s:=/+-])[ :=]+(?:- )?(?P<value>\d{1,12}(?:/\d{1,12})?)")
_WITH_DASH = re.compile(rf"(?i)^({'|'.join(WITH_SUBJECT)}) - ")
_EACH_ROUND = re.compile(rf"(?i) ?(?:{'|'.join(small_words('each-round'))})\b")
_NO_ARMOR = re.compile(r"(?i)\W*(?:(?:none|no|nothing|ei)\b|$)")
_MATTERS = re.compile(
    r"(?i)\d orgon|orgon\w*:? \d|(?:armou?r|panssari|vest|liivi|suit)\b.{0,30}\d ?/ ?\d|^\d+/\d+$"
    rf"|(?:{'|'.join(WEAPON_SKILLS)})[ ,)]+\+?\d|\w \(\w+,? \+\d\)"
)
"""A cost, an armor's ratings or a weapon's figure, which are no harmless note."""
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
    """Sorts one character's lines into a sheet."""

    def __init__(
        self,
        name: str,
        verbatim: Verbatim,
        guesses: Guesses,
        npc: bool,
        *,
        strict: bool = False,
        onto: Sheet | None = None,
    ) -> None:
        """Start a sheet. If it is `strict`, as for the boxes, what cannot be read is refused.

        If the lines are to be added `onto` a sheet, they build on its numbers.
        """
        self._is_addition, self._old = onto is not None, onto or Sheet(name)
        self._old_skills = {ability_key(each.name): each for each in self._old.skills}
        self._verbatim, self._guesses, self._npc, self._strict = verbatim, guesses, npc, strict
        self._bodies = [_Body(name)]
        self._body = self._bodies[0]
        self._powers: list[tuple[str, bool]] = []
        self._skills: dict[str, Skill] = {}
        self._counters: dict[str, Counter] = {}
        self._values: dict[str, int] = {}
        self._kinds_given: list[str] = []
        self._magazines: set[str] = set()
        self._notes: list[str] = []
        self._room = limits.NOTES_LENGTH
        self._unused: list[str] = []
        self._defaulted: list[str] = []

    @property
    def is_empty(self) -> bool:
        return not (
            self._skills
            or self._counters
            or self._powers
            or any(b.numbers or b.weapons for b in self._bodies)
        )

    @property
    def has_attributes(self) -> bool:
        return any(each in self._bodies[0].numbers for each in Attribute)

    @property
    def has_skills(self) -> bool:
        return bool(self._skills)

    @property
    def open_form(self) -> str:
        return self._body.name if self._body.kind else ""

    @property
    def is_in_machine(self) -> bool:
        return self._body.kind is FormKind.MACHINE

    def add_form(self, name: str, kind: FormKind, heading: str) -> None:
        """Open a form. One that is named again goes on."""
        name = self._verbatim.show(name).strip()
        earlier = (each for each in self._bodies if each.kind and fold(each.name) == fold(name))
        self._body = next(earlier, None) or _Body(name, kind, heading)
        if self._body not in self._bodies:
            self._bodies.append(self._body)
        if len(self._bodies) > limits.SHEETS:
            raise Refusal("too-many-parts", counters=limits.COUNTERS, forms=limits.FORMS)

    def know_counters(self, counters: Iterable[Counter]) -> None:
        """Take note of the counters that the boxes do not show, but that a weapon may spend."""
        self._counters |= {ability_key(each.name): each for each in counters}

    def leave_form(self) -> None:
        self._body = self._bodies[0]

    def add_note(self, text: str, *, was_meant: bool = False) -> None:
        """Keep text in the notes. Unless that `was_meant`, the member is told."""
        note = self._as_typed(text)
        if not was_meant and _MATTERS.search(note):
            self._guesses.give_up(note)
        elif not was_meant:
            self._unused.append(note)
        self._keep(note)

    def _keep(self, note: str) -> None:
        """Add to the notes, as far as they have room."""
        if 0 <= self._room < len(note):
            cut = Refusal("notes-cut", limit=limits.NOTES_LENGTH)
            self._guesses.give_up(note[self._room :], cut)
        if self._room > 0:
            self._notes.append(note[: self._room])
        self._room = -1 if self._room < len(note) else max(0, self._room - len(note) - 1)

    @contextmanager
    def _reading(self, text: str) -> Iterator[None]:
        """Put one piece into the notes if it cannot be read, so that the rest goes on."""
        try:
            yield
        except ForTheNotes:
            self.add_note(text)
        except Refusal as refusal:
            if self._strict:
                raise
            self._guesses.give_up(self._as_typed(text), refusal)
            self.add_note(text, was_meant=True)

    def add_line(self, line: str, section: Section) -> Section:
        """Sort one line. Returns the section that it leaves open."""
        if re.search(r"(?i)regen", line):
            line = re.sub(r"(?i)(\d) (?:die|dice|noppaa?)\b", r"\1d10", _EACH_ROUND.sub("", line))
        if section is Section.INSANITY:
            line, section = re.sub(r"(?i)^(?:points\b|(?=\d))", "Insanity ", line), Section.ANY
        if self._took_armor(line, section):
            return Section.ANY
        section = Section.ANY if section is Section.ARMOR else section
        if section is Section.ANY and not names.may_have_level(line):
            self.add_note(line)
            return section
        entries = entries_in(line)
        number = self._number_name(entries[0]) if entries else None
        is_labelled = plain(line.partition(":")[0]) in names.NUMBERS
        is_other = number or is_labelled or _starts_with_skill(entries) or _is_counted(entries)
        is_power = not is_other or number == "orgone" or re.match(r"[^\d,:\t]+(?:,| \(| - )", line)
        if section in (Section.POWERS, Section.SPELLS) and is_power:
            self._powers += [(each, section is Section.SPELLS) for each in power_lines(line)]
        elif section is Section.WEAPONS and not is_other and _is_no_weapon(line):
            self.add_note(line)
        elif (section is Section.WEAPONS and not is_other) or self._is_weapon(line, section):
            self._body.weapons += weapon_lines(line)
        else:
            self._add_entries(line, entries, section)
            return Section.ANY if number and section is not Section.COUNTERS else section
        return section

    def _is_weapon(self, line: str, section: Section) -> bool:
        """Say whether a line is a weapon, though no heading says so."""
        is_loose = section is Section.ANY and not self._strict
        return looks_like_weapon(line) or (is_loose and _could_be_weapon(line, entries_in(line)))

    def _took_armor(self, line: str, section: Section) -> bool:
        """Take the two ratings from a line about armor that has other words beside them."""
        label = plain_words(re.split(r"[:\t\d]", line, maxsplit=1)[0])[:3]
        is_labelled = any(names.NUMBERS.get(each) == "armor" for each in label)
        if section is not Section.ARMOR and not (is_labelled and not has_bonus(line)):
            return False
        entries = entries_in(line)
        if "armor" in self._body.numbers or any(map(self._number_name, entries)):
            return False
        ratings = armor_ratings(line)
        if ratings is None:
            is_worn = section is Section.ARMOR and not _NO_ARMOR.match(line)
            if is_worn and not re.search(r"\d", line):
                self._guesses.give_up(self._as_typed(line), Refusal("armor-without-ratings"))
            return False
        with self._reading(line):
            value = self._guesses.guess(self._as_typed(line), [f"number:Armor {ratings}"])[1]
            self._add_number("armor", Entry(line, "Armor", value.removeprefix("Armor ")))
            self.add_note(line, was_meant=True)
        return True

    def _add_entries(self, line: str, entries: list[Entry], section: Section) -> None:
        """Sort a line's entries. Those that are of no use go into the notes together."""
        repeats = [each for before, each in pairwise(entries) if self._is_repeat(before, each)]
        entries = [e for e in entries if not any(e is each for each in repeats)]
        strays = [each for each in entries if each.text.isdecimal()]
        unknown = []
        with self._reading(line):
            if strays and not _are_attribute_values(entries):  # whose number is it?
                self._guess_first_figure(line, entries[0])
            for entry in (each for each in entries if each not in strays):
                with self._reading(entry.text):
                    unknown += [] if self._sort(entry, section) else [entry]
            if strays or len(unknown) == len(entries):
                self.add_note(line)
            elif unknown:
                self.add_note(", ".join(each.text for each in unknown))

    def _guess_first_figure(self, text: str, entry: Entry) -> None:
        """Guess that the first of two columns of numbers is the rating."""
        if not (names.is_known(entry.name) and entry.value.isdecimal()):
            raise Refusal("unread-entry", word=self._as_typed(text))
        self._guesses.guess(self._as_typed(text), [f"number:{entry.name} {entry.value}"])

    def _is_repeat(self, before: Entry, figure: Entry) -> bool:
        """Say whether a bare number repeats a Feat's dice, or a skill's level or attribute."""
        if not figure.text.isdecimal():
            return False
        if names.attribute_named(before.name):
            return before.value.isdecimal() and int(figure.text) == int(before.value) // 2
        usual = KNOWN_SKILLS.get(names.SKILLS.get(plain(before.name.partition(":")[0]), ""))
        attribute = skills.attribute_in(before) or usual
        repeated = skills.level_of(before), attribute and self._bodies[0].number(attribute)
        return skills.has_level(before) and int(figure.text) in repeated

    def _as_typed(self, text: str) -> str:
        return self._verbatim.show(text).replace("\t", " ")

    def _number_name(self, entry: Entry) -> str | None:
        """Name the game's number that an entry is, if it has a shape that it can have here."""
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

    def _sort(self, entry: Entry, section: Section) -> bool:
        """Put one entry in its place. False if it is for the notes."""
        typed = self._as_typed(entry.text)
        counter = _counter_in(entry) if section is Section.COUNTERS else None
        entry = replace(entry, name=_WITH_DASH.sub(r"\1: ", entry.name))
        had = self._old_skills.get(ability_key(self._verbatim.show(entry.name)))
        if had and not counter and skills.has_level(entry) and not entry.value.startswith("+"):
            self._add_skill(entry, skills.attribute_in(entry) or had.attribute)
            return True
        if not skills.attribute_in(entry):  # with one, it is a skill of the sheet's own
            entry = replace(entry, name=self._meant(entry.name, section))
        if name := self._number_meant(entry, section, is_counter=bool(counter)):
            self._add_number(name, entry)
            if name == "armor" and entry.notes:
                self.add_note(entry.text, was_meant=True)
            return True
        if counter:
            self._add_counter(*counter)
        elif _is_counted([entry]):
            self._add_counted(entry)
        elif skills.has_level(entry) and _is_skill(entry.name):
            if entry.value.startswith("+") and self._body.kind:
                self._guesses.guess(typed, [NOTES, f"number:{entry.name} {entry.value[1:]}"])
            self._add_skill(entry, skills.attribute_in(entry))
        else:
            return self._sort_unknown(entry, section)
        return True

    def _meant(self, name: str, section: Section) -> str:
        """Give the skill that the member has said a word means, or else the word."""
        skill = self._guesses.learned_skill(name)
        could_be_skill = section is not Section.COUNTERS and not names.has_verbatim(name)
        return skill if could_be_skill and skill in KNOWN_SKILLS else name

    def _number_meant(self, entry: Entry, section: Section, *, is_counter: bool) -> str | None:
        """Name the game's number that an entry is, if any. That may take a guess."""
        name, typed, guess = (
            self._number_name(entry),
            self._as_typed(entry.text),
            self._guesses.guess,
        )
        if self._could_be_perception(entry, section):
            choices = [f"number:Perception {entry.value}", f"name:Observation {entry.value}"]
            name = Attribute.PERCEPTION if guess(typed, choices)[0] == "number" else None
        if name and is_counter and name not in _PAIRS:
            choices = [f"new-counter:{entry.name}", f"number:{name.title()} {entry.value}"]
            name = name if guess(typed, choices)[0] == "number" else None
        if name and entry.value[0] == "+" and not self._body.kind:
            guess(typed, [NOTES, f"number:{name.title()} {entry.value[1:]}"])
        return name

    def _could_be_perception(self, entry: Entry, section: Section) -> bool:
        """Say whether an entry could be Perception, whose Finnish word is also Observation."""
        if not (_is_skill(entry.name) and names.skills_attribute(entry.name)):
            return False
        is_wanted = Attribute.PERCEPTION not in self._body.numbers and section is not Section.SKILLS
        is_figure = re.fullmatch(r"\+?\d+", entry.value) and not entry.notes
        is_high = (
            section is Section.NUMBERS
            or self._body.kind
            or (skills.level_of(entry) or 0) > HIGHEST_LEVEL
        )
        return bool(is_wanted and is_figure and is_high)

    def _sort_unknown(self, entry: Entry, section: Section) -> bool:
        """Sort an entry whose name is not the game's. False if it is for the notes."""
        attribute, has_level = skills.attribute_in(entry), skills.has_level(entry)
        near = _near_names(entry)
        if attribute and has_level and not near:
            self._add_skill(entry, attribute)
            return True
        could_be_own = has_level and (attribute or section is Section.SKILLS)
        if near or could_be_own:
            return self._guess_name(entry, section, near, bool(could_be_own))
        if plain(entry.name) in names.NUMBERS and entry.value and entry.notes:
            self._guess_first_figure(entry.text, entry)
            self._sort(replace(entry, notes=()), section)
            return False
        has_figure = re.search(r"\d", self._as_typed(entry.text)) or section is Section.SKILLS
        if self._strict or (has_figure and names.is_known(entry.name)):
            raise Refusal("unread-entry", word=self._as_typed(entry.text))
        if self._skills and entry.value in map(str, range(1, HIGHEST_LEVEL + 1)):
            self._guesses.give_up(
                self._as_typed(entry.text)
            )  # it could be a skill of the sheet's own
        return False

    def _guess_name(
        self, entry: Entry, section: Section, near: list[str], could_be_own: bool
    ) -> bool:
        """Take a name for the one that it is near, or else for a skill of the sheet's own."""
        is_skill = skills.has_level(entry) and all(each in KNOWN_SKILLS for each in near)
        choices = [f"{'skill' if is_skill else 'name'}:{each}" for each in near]
        if could_be_own:
            hinted = vocabulary().hints.meanings(entry.name)
            usual = [KNOWN_SKILLS[each] for each in hinted if each in KNOWN_SKILLS]
            attributes = filter(
                None, [skills.attribute_in(entry), *usual, Attribute.INTELLECT, *Attribute]
            )
            choices += [f"own:{each}" for each in attributes]
            choices += [f"skill:{each}" for each in hinted if each in KNOWN_SKILLS]
        kind, value = self._guesses.guess(
            self._as_typed(entry.name if is_skill else entry.text), choices
        )
        if kind == "own":
            self._add_skill(entry, Attribute(value))
        return kind == "own" or self._sort(replace(entry, name=value), section)

    def _add_number(self, name: str, entry: Entry) -> None:
        body = self._bodies[0] if name in _OWN_COUNTERS else self._body
        check_figures(name, entry.value, in_form=bool(body.kind))
        if body.numbers.setdefault(name, entry).value != entry.value:
            raise Refusal("listed-twice", name=name.title())
        if name == "insanity" or (name in _OWN_COUNTERS and "/" in entry.value):
            self._values[_OWN_COUNTERS[name]] = int(entry.value.partition("/")[0])

    def _add_skill(self, entry: Entry, attribute: Attribute | None) -> None:
        for skill in skills.read_skills(entry, attribute, self._verbatim, self._guesses):
            checked_skill(skill)
            if self._skills.setdefault(ability_key(skill.name), skill) != skill:
                raise Refusal("listed-twice", name=skill.name)

    def _add_counted(self, entry: Entry) -> None:
        """Add experience, or else money, which could also be meant as a note."""
        name = names.EXPERIENCE.get(plain(entry.name))
        name = (
            name
            or self._guesses.guess(self._as_typed(entry.text), [f"new-counter:{entry.name}"])[1]
        )
        self._add_counter(name, entry.value)

    def _add_counter(self, name: str, figures: str, is_supply: bool | None = None) -> None:
        name, (value, _, most) = self._as_typed(name), figures.partition("/")
        if ability_key(name) in self._counters:
            raise Refusal("listed-twice", name=name)
        if len(self._counters) >= limits.COUNTERS:
            raise Refusal("too-many-parts", counters=limits.COUNTERS, forms=limits.FORMS)
        checked_counter(Counter(name, int(most) if most else None))
        if int(value) > int(most or limits.COUNTER.high):
            cut = f"{most}/{most}" if most else str(limits.COUNTER.high)
            raised = (
                [f"number:{value}/{value}"] if most and int(value) <= limits.COUNTER.high else []
            )
            figures = self._guesses.guess(f"{name} {figures}", [f"number:{cut}", *raised])[1]
            value, _, most = figures.partition("/")
        if is_supply is None:
            is_supply = not most or int(value) >= int(most)
        else:
            self._kinds_given.append(name)
        self._counters[ability_key(name)] = Counter(
            name, int(most) if most else None, is_supply or not most
        )
        self._values[name] = int(value)

    def finish(self) -> Pasted:
        own, *forms = self._bodies
        given = {each.value: n for each in Attribute if (n := own.number(each)) is not None}
        missing = [f"{each.title()} 5" for each in Attribute if each not in given]
        if missing and not self._is_addition:
            self._defaulted.append(", ".join(missing))
        sheet = Sheet(
            self._verbatim.show(own.name),
            replace(self._old.attributes, **given),
            merged(self._old.skills, self._skills.values(), _advanced),
            counters=merged(self._old.counters, self._counters.values()),
        )
        sheet = replace(
            sheet,
            weapons=self._weapons(own, sheet),
            armor=own.armor,
            overrides=self._overrides(sheet),
            fear=own.number("fear"),
            integrity=own.number("integrity"),
            regeneration=own.regeneration,
            forms=tuple(self._read_forms(forms, sheet)),
            powers=tuple(self._read_powers(sheet)),
        )
        return Pasted(
            checked(replace(sheet, notes="\n".join(self._notes))),
            self._values,
            self._defaulted,
            self._unused,
            self._kinds_given,
            list(own.numbers),
            list(self._guesses.by_word.values()),
            self._guesses.unread,
        )

    def _overrides(self, sheet: Sheet) -> Overrides:
        """Make an override of each derived value that differs from its formula."""
        own, overrides = self._bodies[0], {}
        derived = sheet.formulas(self._npc)
        for name in derived.keys() & own.numbers.keys():
            is_fixed = self._strict or FIXED in map(str.lower, own.numbers[name].notes)
            if is_fixed or own.number(name) != derived[name]:
                overrides[name] = own.number(name)
        return Overrides(**overrides)

    def _weapons(self, body: _Body, sheet: Sheet) -> tuple[Weapon, ...]:
        known, weapons = abilities_by_name(sheet), dict[str, Weapon]()
        counters = _counter_names(sheet)
        for line in body.weapons:
            with self._reading(line):
                read = read_weapon(line, known, counters, self._verbatim, self._guesses)
                weapon = checked_weapon(self._with_own_magazine(read.weapon, body), sheet)
                if weapons.setdefault(ability_key(weapon.name), weapon) is not weapon:
                    raise Refusal("listed-twice", name=weapon.name)
                self._defaulted += [read.defaulted] if read.defaulted else []
                if read.note:
                    self._keep(read.note)
                    self._unused.append(read.note)
        self._magazines |= {key for key, each in weapons.items() if each.rounds}
        return tuple(weapons.values())

    def _with_own_magazine(self, weapon: Weapon, body: _Body) -> Weapon:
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
        for line, is_spell in self._powers:
            with self._reading(line):
                power, is_whole = read_power(line, is_spell, *context)
                if len(powers) >= limits.POWERS:
                    raise Refusal("too-many-powers", limit=limits.POWERS)
                if ability_key(power.name) in powers:
                    raise Refusal("listed-twice", name=power.name)
                powers[ability_key(power.name)] = checked_power(power, sheet)
                if not is_whole:
                    self.add_note(line, was_meant=bool(power.cost))
        return list(powers.values())

    def _read_forms(self, bodies: list[_Body], sheet: Sheet) -> list[Form]:
        forms = []
        for body in bodies:
            written = [body.heading, *(each.text for each in body.numbers.values()), *body.weapons]
            with self._reading(", ".join(written)):
                if not (body.numbers or body.weapons):
                    raise ForTheNotes
                forms.append(checked_form(self._form(body, sheet), sheet))
        return forms

    def _form(self, body: _Body, sheet: Sheet) -> Form:
        """Make a form. A signed number changes the character's, and a bare one replaces it."""
        changes = []
        for name in (each for each in body.numbers if each in _OF_A_FORM):
            is_signed = body.numbers[name].value[0] in "+-"
            target, adds = SYSTEMS.get(name, (name, is_signed))
            changes.append(Change(target, body.number(name) or 0, adds))
        kind, weapons = body.kind or FormKind.SHAPE, self._weapons(body, sheet)
        return Form(body.name, kind, tuple(changes), weapons, body.armor, body.regeneration)


def _counter_names(sheet: Sheet) -> list[str]:
    """List the counters that a weapon or a power of the sheet may spend."""
    return [*_OWN_COUNTERS.values(), *(each.name for each in sheet.counters)]


def _advanced(old: Skill, new: Skill) -> Skill:
    """Give a skill its new level. It keeps its specialization unless it is given another."""
    return replace(new, specialization=new.specialization or old.specialization)


def _is_skill(name: str) -> bool:
    kind = name.partition(":")[0]
    return plain(kind) in names.SKILLS and not names.has_verbatim(kind)


def _near_names(entry: Entry) -> list[str]:
    """List the game's names that an entry's could be."""
    if names.has_verbatim(entry.name):
        return []
    near = []
    if skills.has_level(entry):
        forms = [each for each in vocabulary().skills.meanings(entry.name) if each in KNOWN_SKILLS]
        near += [*names.near_misses(entry.name), *forms]
    if entry.value:  # as in `Physical: Agility 7`
        first, *others = re.split(": | - ", entry.name, maxsplit=1)
        near += [each for each in others if names.is_known(each)]
        near += [f"{first}: {each}" for each in others if _is_skill(first)]
        near += [first] if others and names.is_known(first) and not _is_skill(first) else []
    return [each for each in near if each.lower() != entry.name.lower()]


def armor_ratings(line: str) -> str | None:
    """Find the two ratings in a line about armor, as `1/2`. One figure alone stands for both."""
    if pair := re.search(r"(?<![\d/])(\d{1,2}) ?/ ?(\d{1,2})(?![\d/])", line):
        return f"{pair[1]}/{pair[2]}"
    figures = re.findall(r"(?<![\w-])\d{1,2}(?![\w-])", line)
    if len(figures) == 2 and re.search(r"(?i)proj.*trauma", line):
        figures.reverse()
    return f"{figures[0]}/{figures[-1]}" if len(figures) in (1, 2) else None


def _starts_with_skill(entries: list[Entry]) -> bool:
    return bool(entries) and _is_skill(entries[0].name) and skills.has_level(entries[0])


def _counter_in(entry: Entry) -> tuple[str, str, bool | None] | None:
    """Read a counter's name, its figures, and whether it says that it is a supply.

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


def _is_counted(entries: list[Entry]) -> bool:
    is_named = bool(entries) and names.is_counted(entries[0].name)
    return is_named and entries[0].value.isdecimal() and not entries[0].notes


def _is_no_weapon(line: str) -> bool:
    """Say whether a line under the weapons is only text, such as `Disorders: Insomnia`."""
    if re.search(r"\d", line) or any(_is_skill(each) for each in re.split(r"[,:()\t]| - ", line)):
        return False
    is_sentence = len(line.split()) > MOST_WORDS_IN_WEAPON + 1 or ": " in line
    return is_sentence or not weapon_skill(line)


def _could_be_weapon(line: str, entries: list[Entry]) -> bool:
    """Say whether a line is like `boot knife +1` or `Stomp: Fighting +1`."""
    named = [name for each in entries for name in re.split(": | - ", each.name)]
    others = [
        *named[:1],
        *(n for n in named[1:] if names.SKILLS.get(plain(n)) not in WEAPON_SKILLS),
    ]
    is_other = any(names.is_known(each) or names.near_misses(each) for each in others)
    return has_bonus(line) and len(named[0].split()) <= MOST_WORDS_IN_WEAPON and not is_other


def _are_attribute_values(entries: list[Entry]) -> bool:
    """Say whether each bare number follows a skill's level, and is too high to be one itself."""
    return not entries[0].text.isdecimal() and all(
        _is_skill(before.name)
        and (skills.level_of(before) or 99) <= HIGHEST_LEVEL < int(each.text)
        and not skills.attribute_in(before)
        for before, each in pairwise(entries)
        if each.text.isdecimal()
    )
