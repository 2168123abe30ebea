"""Sorting a sheet's entries by what the game knows. What is left goes into the notes."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from bot.parsing.people import any_of
from bot.parsing.sheet import looks, names, skills
from bot.parsing.sheet.assembling import FIXED, OWN_COUNTERS, Assembler, Body, Found
from bot.parsing.sheet.checks import (
    check_figures,
    checked_counter,
    checked_skill,
)
from bot.parsing.sheet.entries import Entry, entries_in
from bot.parsing.sheet.guessing import NOTES, Guesses
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.sheet.names import Section
from bot.parsing.sheet.notes import Notes
from bot.parsing.sheet.powers import power_lines
from bot.parsing.sheet.weapons import (
    has_bonus,
    looks_like_weapon,
    weapon_lines,
)
from bot.parsing.words import vocabulary
from bot.play.characters.replacing import Pasted
from bot.rules import Attribute, Refusal, Sheet, limits
from bot.rules.abilities import ability_key
from bot.rules.forms import SYSTEMS
from bot.rules.names import fold, plain, plain_words
from bot.rules.sheet import Counter, FormKind
from bot.rules.skills import HIGHEST_LEVEL, KNOWN_SKILLS, WITH_SUBJECT

_PAIRS = ("armor", "drama", "orgone", "insanity")
_WITH_DASH = re.compile(rf"(?i)^({'|'.join(WITH_SUBJECT)}) - ")
_EACH_ROUND = re.compile(rf"(?i) ?{any_of('each-round')}\b")
_NO_ARMOR = re.compile(r"(?i)\W*(?:(?:none|no|nothing|ei)\b|$)")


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
        self._verbatim, self._guesses, self._npc, self._strict = verbatim, guesses, npc, strict
        self._onto = onto
        self._old_skills = {ability_key(each.name): each for each in onto.skills} if onto else {}
        self._found = Found([Body(name)])
        self._body = self._found.bodies[0]
        self._follows_attribute = False
        self.notes = Notes(verbatim, guesses, strict=strict)

    @property
    def is_empty(self) -> bool:
        return not (
            self._found.skills
            or self._found.counters
            or self._found.powers
            or any(b.numbers or b.weapons for b in self._found.bodies)
        )

    @property
    def has_attributes(self) -> bool:
        return any(each in self._found.bodies[0].numbers for each in Attribute)

    @property
    def has_skills(self) -> bool:
        return bool(self._found.skills)

    @property
    def open_form(self) -> str:
        return self._body.name if self._body.kind else ""

    @property
    def is_in_machine(self) -> bool:
        return self._body.kind is FormKind.MACHINE

    def add_form(self, name: str, kind: FormKind, heading: str) -> None:
        """Open a form. One that is named again goes on."""
        name = self._verbatim.show(name).strip()
        earlier = (
            each for each in self._found.bodies if each.kind and fold(each.name) == fold(name)
        )
        self._body = next(earlier, None) or Body(name, kind, heading)
        if self._body not in self._found.bodies:
            self._found.bodies.append(self._body)
        if len(self._found.bodies) > limits.SHEETS:
            raise Refusal("too-many-parts", counters=limits.COUNTERS, forms=limits.FORMS)

    def know_counters(self, counters: Iterable[Counter]) -> None:
        """Take note of the counters that the boxes do not show, but that a weapon may spend."""
        self._found.counters |= {ability_key(each.name): each for each in counters}

    def leave_form(self) -> None:
        self._body = self._found.bodies[0]

    def add_line(self, line: str, section: Section) -> Section:
        """Sort one line. Returns the section that it leaves open."""
        if re.search(r"(?i)regen", line):
            line = re.sub(r"(?i)(\d) (?:die|dice|noppaa?)\b", r"\1d10", _EACH_ROUND.sub("", line))
        if section is Section.INSANITY:
            line = re.sub(r"(?i)^(?:points\b|(?=\d))", "Insanity ", line)
            section = Section.ANY
        if self._took_armor(line, section):
            return Section.ANY
        section = Section.ANY if section is Section.ARMOR else section
        if section is Section.ANY and not names.may_have_level(line):
            self.notes.add(line)
            return section
        entries = entries_in(line)
        number = self._number_name(entries[0]) if entries else None
        is_labelled = plain(line.partition(":")[0]) in names.NUMBERS
        is_other = (
            number or is_labelled or looks.starts_with_skill(entries) or looks.is_counted(entries)
        )
        is_power = not is_other or number == "orgone" or re.match(r"[^\d,:\t]+(?:,| \(| - )", line)
        if section in (Section.POWERS, Section.SPELLS) and is_power:
            self._found.powers += [(each, section is Section.SPELLS) for each in power_lines(line)]
        elif section is Section.WEAPONS and not is_other and looks.is_no_weapon(line):
            self.notes.add(line)
        elif (section is Section.WEAPONS and not is_other) or self._is_weapon(line, section):
            self._body.weapons += weapon_lines(line)
        else:
            self._add_entries(line, entries, section)
            return Section.ANY if number and section is not Section.COUNTERS else section
        return section

    def take_gear(self, line: str, *, with_armor: bool) -> str:
        """Take weapons, supplies and perhaps armor from a list of gear. Returns what is left."""
        items = looks.items_in(line)
        others = []
        for item in items:
            if looks.is_weapon_among_gear(item):
                self._body.weapons.append(item)
            elif not (with_armor and self._took_armor(item, Section.ANY)) and not self._took_supply(
                item
            ):
                others.append(item)
        return line if others == items else ", ".join(others)

    def _took_supply(self, item: str) -> bool:
        """Guess that something like `Flares x3` or `Medkits 2/4` is a counter."""
        found = looks.SUPPLY.fullmatch(item)
        if found is None or not looks.could_be_supply(item, found["name"]):
            return False
        name = found["name"]
        figures = found["both"] or f"{found['count']}/{found['count']}"
        with self.notes.catching(item):
            self._guesses.guess(self._verbatim.as_typed(item), [f"new-counter:{name}"])
            self._add_counter(name, figures, is_supply=True)
        return True

    def _is_weapon(self, line: str, section: Section) -> bool:
        """Say whether a line is a weapon, though no heading says so."""
        is_loose = section is Section.ANY and not self._strict
        return looks_like_weapon(line) or (
            is_loose and looks.could_be_weapon(line, entries_in(line))
        )

    def _took_armor(self, line: str, section: Section) -> bool:
        """Take the two ratings from a line about armor that has other words beside them."""
        label = plain_words(re.split(r"[:\t\d]", line, maxsplit=1)[0])[:3]
        is_labelled = any(names.NUMBERS.get(each) == "armor" for each in label)
        is_worn = section is Section.ANY and looks.is_worn(line)
        if section is not Section.ARMOR and not ((is_labelled or is_worn) and not has_bonus(line)):
            return False
        entries = entries_in(line)
        if "armor" in self._body.numbers or any(map(self._number_name, entries)):
            return False
        ratings = looks.armor_ratings(line)
        if ratings is None:
            has_some = section is Section.ARMOR and not _NO_ARMOR.match(line)
            if has_some and not re.search(r"\d", line):
                self._guesses.give_up(
                    self._verbatim.as_typed(line), Refusal("armor-without-ratings")
                )
            return False
        with self.notes.catching(line):
            value = self._guesses.guess(self._verbatim.as_typed(line), [f"number:Armor {ratings}"])[
                1
            ]
            self._add_number("armor", Entry(line, "Armor", value.removeprefix("Armor ")))
            self.notes.add(line, was_meant=True)
        return True

    def _add_entries(self, line: str, entries: list[Entry], section: Section) -> None:
        """Sort a line's entries. Those that are of no use go into the notes together."""
        repeats = [each for before, each in pairwise(entries) if self._is_repeat(before, each)]
        entries = [e for e in entries if not any(e is each for each in repeats)]
        strays = [each for each in entries if each.text.isdecimal()]
        unknown = []
        with self.notes.catching(line):
            if strays and not looks.are_attribute_values(entries):  # whose number is it?
                self._guess_first_figure(line, entries[0])
            for entry in (each for each in entries if each not in strays):
                with self.notes.catching(entry.text):
                    unknown += [] if self._sort(entry, section) else [entry]
                self._follows_attribute = names.attribute_named(entry.name) is not None
            if strays or len(unknown) == len(entries):
                self.notes.add(line)
            elif unknown:
                self.notes.add(", ".join(each.text for each in unknown))

    def _guess_first_figure(self, text: str, entry: Entry) -> None:
        """Guess that the first of two columns of numbers is the rating."""
        if not (names.is_known(entry.name) and entry.value.isdecimal()):
            raise Refusal("unread-entry", word=self._verbatim.as_typed(text))
        self._guesses.guess(self._verbatim.as_typed(text), [f"number:{entry.name} {entry.value}"])

    def _is_repeat(self, before: Entry, figure: Entry) -> bool:
        """Say whether a bare number repeats a Feat's dice, or a skill's level or attribute."""
        if not figure.text.isdecimal():
            return False
        if names.attribute_named(before.name):
            return before.value.isdecimal() and int(figure.text) == int(before.value) // 2
        usual = KNOWN_SKILLS.get(names.SKILLS.get(plain(before.name.partition(":")[0]), ""))
        attribute = skills.attribute_in(before) or usual
        repeated = skills.level_of(before), attribute and self._found.bodies[0].number(attribute)
        return skills.has_level(before) and int(figure.text) in repeated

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
        if name is None or skills.attribute_in(entry) or self._is_out_of_place(name, entry):
            return None
        shape = r"\d+/\d+" if name == "armor" else r"\d+(/\d+)?" if name in _PAIRS else r"[+-]?\d+"
        shape = r"(?i)\d+(d\d+)?" if name == "regeneration" else shape
        half = str(int(entry.value) // 2) if entry.value.isdecimal() else ""
        are_known = all(each.lower() in (FIXED, half) for each in entry.notes)  # a Feat's dice
        is_worn = name == "armor" and not re.search(r"\d", "".join(entry.notes))  # says what it is
        return name if re.fullmatch(shape, entry.value) and (are_known or is_worn) else None

    def _is_out_of_place(self, name: str, entry: Entry) -> bool:
        """Say whether a number stands where it would mean something else, as `Others 1` may."""
        if name not in (names.DAMAGE_TAKEN, names.OTHER_ATTRIBUTES):
            return False
        is_among_attributes = self._follows_attribute or "attributes" in entry.name.lower()
        is_placed = name == names.DAMAGE_TAKEN or is_among_attributes
        return bool(self._body.kind) or not (is_placed and entry.value.isdecimal())

    def _sort(self, entry: Entry, section: Section) -> bool:
        """Put one entry in its place. False if it is for the notes."""
        typed = self._verbatim.as_typed(entry.text)
        counter = looks.counter_in(entry) if section is Section.COUNTERS else None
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
                self.notes.add(entry.text, was_meant=True)
            return True
        if counter:
            self._add_counter(*counter)
        elif looks.is_counted([entry]):
            self._add_counted(entry)
        elif skills.has_level(entry) and looks.is_skill(entry.name):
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
        name = self._number_name(entry)
        typed = self._verbatim.as_typed(entry.text)
        guess = self._guesses.guess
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
        if not (looks.is_skill(entry.name) and names.skills_attribute(entry.name)):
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
        attribute = skills.attribute_in(entry)
        has_level = skills.has_level(entry)
        near = looks.near_names(entry)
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
        has_figure = (
            re.search(r"\d", self._verbatim.as_typed(entry.text)) or section is Section.SKILLS
        )
        if self._strict or (has_figure and names.is_known(entry.name)):
            raise Refusal("unread-entry", word=self._verbatim.as_typed(entry.text))
        if looks.COUNTED.search(entry.text) and self._took_supply(entry.text):
            return True
        could_be_level = self._found.skills and entry.value in map(str, range(1, HIGHEST_LEVEL + 1))
        if not (could_be_level or looks.is_supply(entry)):
            return False
        self._guess_kind(entry)
        return True

    def _guess_kind(self, entry: Entry) -> None:
        """Take a name and a number for a counter, a note or a skill of the sheet's own."""
        counter = f"new-counter:{entry.name}"
        choices = [counter, NOTES] if looks.is_supply(entry) else [NOTES, counter]
        choices += [f"own:{each}" for each in Attribute] if skills.has_level(entry) else []
        kind, value = self._guesses.guess(self._verbatim.as_typed(entry.text), choices)
        if kind == "own":
            self._add_skill(entry, Attribute(value))
        else:
            self._add_counter(entry.name, entry.value)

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
            self._verbatim.as_typed(entry.name if is_skill else entry.text), choices
        )
        if kind == "own":
            self._add_skill(entry, Attribute(value))
        return kind == "own" or self._sort(replace(entry, name=value), section)

    def _add_number(self, name: str, entry: Entry) -> None:
        body = self._found.bodies[0] if name in OWN_COUNTERS else self._body
        check_figures(name, entry.value, in_form=bool(body.kind))
        if body.numbers.setdefault(name, entry).value != entry.value:
            raise Refusal("listed-twice", name=name.title())
        if name == "insanity" or (name in OWN_COUNTERS and "/" in entry.value):
            self._found.values[OWN_COUNTERS[name]] = int(entry.value.partition("/")[0])

    def _add_skill(self, entry: Entry, attribute: Attribute | None) -> None:
        for skill in skills.read_skills(entry, attribute, self._verbatim, self._guesses):
            checked_skill(skill)
            if self._found.skills.setdefault(ability_key(skill.name), skill) != skill:
                raise Refusal("listed-twice", name=skill.name)

    def _add_counted(self, entry: Entry) -> None:
        """Add experience, or else money, which could also be meant as a note."""
        name = names.EXPERIENCE.get(plain(entry.name))
        name = (
            name
            or self._guesses.guess(
                self._verbatim.as_typed(entry.text), [f"new-counter:{entry.name}"]
            )[1]
        )
        self._add_counter(name, entry.value)

    def _add_counter(self, name: str, figures: str, is_supply: bool | None = None) -> None:
        name = self._verbatim.as_typed(name)
        value, _, most = figures.partition("/")
        if ability_key(name) in self._found.counters:
            raise Refusal("listed-twice", name=name)
        if len(self._found.counters) >= limits.COUNTERS:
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
            self._found.kinds_given.append(name)
        self._found.counters[ability_key(name)] = Counter(
            name, int(most) if most else None, is_supply or not most
        )
        self._found.values[name] = int(value)

    def finish(self) -> Pasted:
        assembler = Assembler(
            self._found, self.notes, self._verbatim, self._guesses, self._onto, strict=self._strict
        )
        return assembler.sheet(npc=self._npc)
