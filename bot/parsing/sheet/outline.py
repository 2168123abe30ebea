"""A sheet's structure. A heading governs the lines under it, and an unknown one is guessed at."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import takewhile

from bot.parsing.sheet import names
from bot.parsing.sheet.entries import entries_in
from bot.parsing.sheet.guessing import NOTES, ForTheNotes, Guesses
from bot.parsing.sheet.markup import Gap, Verbatim
from bot.parsing.sheet.names import Section
from bot.parsing.sheet.sorting import Sorter
from bot.parsing.sheet.weapons import has_bonus, looks_like_weapon
from bot.rules import Attribute
from bot.rules.forms import SYSTEMS
from bot.rules.names import plain
from bot.rules.sheet import FormKind

FORMS = {Section.FORM: FormKind.SHAPE, Section.MACHINE: FormKind.MACHINE}
MOST_WORDS_IN_HEADING, ATTRIBUTES_OF_A_SHEET = 6, 3
_LISTS = (Section.WEAPONS, Section.POWERS, Section.SPELLS)


@lru_cache(maxsize=8)  # each line is looked at from the lines above it too
def has_stats(line: str) -> bool:
    section, rest = names.heading(line)
    if section not in (None, Section.NAME, Section.NOTES):
        return True
    return names.may_have_level(rest) and any(
        names.is_known(e.name) and (e.value or e.notes) for e in entries_in(rest)
    )


def _is_counted(line: str) -> bool:
    return names.is_counted(re.split(r"\d", line)[0]) and line[-1].isdecimal()


def _is_usable(line: str) -> bool:
    section, rest = names.heading(line)
    has_numbers = has_stats(line) and (rest or not section)
    return bool(has_numbers or looks_like_weapon(line) or has_bonus(line) or _is_counted(line))


def _is_fact(line: str) -> bool:
    return re.split(r"[:\t\d]", line)[0].strip().lower() in names.FACTS


def _is_title(line: str) -> bool:
    """Say whether a line could be a heading: a few words, with no game's number or full stop."""
    is_short = len(line.split()) <= MOST_WORDS_IN_HEADING or line.endswith(":")
    has_figure = (
        re.search(r"(?:^|[ :\t])[+x×-]?\d+(?:/\d+)*(?![\w-])", line.rstrip(":")) and line[-1] != ":"
    )
    is_text = (
        re.search(r"[.!?]$|,|[:\t] ?-$", line) or names.is_known(line) or names.has_verbatim(line)
    )
    return (
        bool(line) and is_short and not (has_figure or is_text or _is_fact(line) or has_stats(line))
    )


def _is_of_skills(title: str) -> bool:
    return any(names.heading(word)[0] is Section.SKILLS for word in title.split())


def _bare_attributes(lines: list[str]) -> int:
    entries = (each for line in lines for each in entries_in(names.heading(line)[1]))
    return sum(1 for each in entries if each.value.isdecimal() and names.attribute_named(each.name))


class Outline:
    """Hands one character's lines to the sorter, each with the section that it is in."""

    def __init__(
        self, lines: list[str], sorter: Sorter, verbatim: Verbatim, guesses: Guesses
    ) -> None:
        self._lines, self._sorter = lines, sorter
        self._verbatim, self._guesses = verbatim, guesses
        self._section, self._place = Section.ANY, 0
        self._form_rank: int | None = None
        self._lists_gear = False

    def read(self) -> None:
        is_new = False
        while self._place < len(self._lines):
            line = self._lines[self._place]
            self._place += 1
            if line:
                self._add(line)
            elif not is_new:  # a gap ends a section, but not one that has only just begun
                self._section = Section.ANY
            is_new = names.is_heading(line) or (is_new and not line)

    def _add(self, line: str) -> None:
        sorter = self._sorter
        opened, rest = self._heading(line)
        if opened is Section.NUMBERS and sorter.is_in_machine and not sorter.has_attributes:
            sorter.leave_form()  # the pilot comes second
        if opened and opened not in (*FORMS, Section.OWN, Section.NOTES) and self._ends_form:
            self._guess_whose(line)
        if opened in FORMS:
            self._form_rank = self._rank
            self._add_form(line, FORMS[opened], rest)
        elif opened is Section.OWN and not rest:
            sorter.leave_form()
            self._section = Section.ANY
        elif opened is Section.NOTES:
            self._open_notes(line, rest)
        elif opened in (Section.NAME, Section.OWN):
            sorter.notes.add(line)
        elif self._section is Section.NOTES and not (opened or _is_counted(line)):
            self._add_note(line, line)
        elif not opened and self._is_unknown_heading(line):
            self._add_block(line, self._block(bare=not re.search(r"[:\t].", line)))
        else:
            section = opened or (Section.ANY if self._section is Section.NOTES else self._section)
            self._section = sorter.add_line(rest, section) if rest else section

    def _open_notes(self, line: str, rest: str) -> None:
        """Open a section of notes. Unless it is called so, its heading is a note too."""
        self._lists_gear = line.lower().startswith(names.GEAR_HEADINGS)
        self._section = Section.ANY if rest else Section.NOTES
        if not line.lower().startswith(names.OWN_HEADINGS):
            self._add_note(line, rest)
        elif rest:
            self._sorter.notes.add(rest, was_meant=True)

    def _add_note(self, line: str, items: str) -> None:
        """Put a line in the notes, less any weapons and armor among its `items` of gear."""
        others = items
        if self._lists_gear:
            others = self._sorter.take_gear(items, with_armor=not self._has_line_of_armor)
        if others or not items:
            self._sorter.notes.add(line.removesuffix(items) + others)

    @cached_property
    def _has_line_of_armor(self) -> bool:
        """Say whether the character's own armor has a line, which counts before any among gear."""
        own = takewhile(lambda each: names.heading(each)[0] not in FORMS, self._lines)
        labels = (plain(re.split(r"[:\t\d]", each)[0]) for each in own)
        return any(names.NUMBERS.get(each) == "armor" for each in labels)

    def _heading(self, line: str) -> tuple[Section | None, str]:
        """Give the section that a line opens here, and the rest of the line."""
        opened, rest = names.heading(line)
        if opened is Section.WEAPONS and names.is_known(re.split(r"[,+(]", rest)[0]):
            return opened, line  # as in `Sidearm - Marksman, +1`, where it is the weapon's name
        return (opened, rest) if opened or self._sorter.is_empty else names.loose_form(line)

    def _add_form(self, line: str, kind: FormKind, rest: str) -> None:
        """Open a form.

        Above a character's attributes, such a line may only say what the character is.
        """
        name, _, rest = rest.replace("\t", ",").partition(",")
        ends = (*FORMS, Section.NUMBERS) if kind is FormKind.MACHINE else FORMS
        below = list(takewhile(lambda each: names.heading(each)[0] not in ends, self._following()))
        if not name and (named := names.heading(next(filter(None, below), "")))[0] is Section.NAME:
            self._place += below.index(next(filter(None, below))) + 1
            name, _, rest = named[1].replace("\t", ",").partition(",")
        name = name or line.split()[0].rstrip(":").title()
        if not self._sorter.has_attributes and _bare_attributes(below):
            self._add_block(line, self._block(bare=True), name)
            return
        self._sorter.add_form(name, kind, line)
        self._section = self._sorter.add_line(rest, Section.ANY) if rest else Section.ANY

    def _following(self) -> Iterator[str]:
        return (self._lines[place] for place in range(self._place, len(self._lines)))

    @property
    def _rank(self) -> int | None:
        """Give the rank of the heading that has just been read, if it is marked as one."""
        above = self._lines[self._place - 2] if self._place > 1 else ""
        return above.rank if isinstance(above, Gap) else None

    @property
    def _ends_form(self) -> bool:
        """Say whether that heading is of the open form's own rank, or higher."""
        rank, of_form = self._rank, self._form_rank
        return bool(self._sorter.open_form and rank and of_form and rank <= of_form)

    def _guess_whose(self, title: str) -> None:
        choices = ["own-part:", f"same-part:{self._sorter.open_form}"]
        if (
            self._guesses.guess(self._verbatim.show(title), choices, or_notes=False)[0]
            == "own-part"
        ):
            self._sorter.leave_form()

    def _is_unknown_heading(self, line: str) -> bool:
        """Say whether a line is a heading: by its looks, a gap above it, or attributes below.

        In a list, a bare name is an item unless numbers of another kind come next.
        """
        first = entries_in(names.heading(next(self._following(), ""))[1])[:1]
        number = names.NUMBERS.get(plain(first[0].name)) if first else None
        if self._section is Section.ARMOR and re.search(r"\d", line):
            return False
        if self._section in _LISTS and not (first and names.is_known(first[0].name)):
            return bool(names.loose_form(line)[0])
        is_after_gap = self._place > 1 and not self._lines[self._place - 2]
        is_entry = re.fullmatch(r"[^\d:]+[ \t][x×]?\d+(/\d+)?", line)  # such as `Medkits 2`
        starts_anew = (is_after_gap and not is_entry) or number in (*Attribute, "integrity")
        is_set_off = starts_anew and not (
            self._sorter.is_empty or _is_usable(line) or _is_fact(line)
        )
        return _is_title(line) or bool(names.loose_form(line)[0]) or is_set_off

    def _block(self, bare: bool) -> list[str]:
        """List the lines up to the next heading, unless that is known and seems a part of this.

        It does right under a bare heading, and where the character has had attributes already.
        """
        block: list[str] = []
        has_parts = False
        for line in self._following():
            section = names.heading(line)[0] or names.loose_form(line)[0]
            is_below = bare and not any(block) and not self._sorter.is_empty
            is_repeat = section is Section.NUMBERS and self._sorter.has_attributes
            has_parts |= bool(section) and (is_below or is_repeat)
            if section in (*FORMS, Section.OWN, Section.NOTES) or (section and not has_parts):
                break
            if not section and _is_title(line) and not re.search(r"[:\t].", line) and not is_below:
                break
            block.append(line)
        return block

    def _add_block(self, title: str, block: list[str], form: str = "") -> None:
        """Place the lines under an unknown heading.

        If they hold nothing for the sheet, they go into the notes unasked.
        """
        sorter = self._sorter
        is_fact = sorter.is_empty and re.search(r"[:\t].", title) and not form
        if is_fact and _bare_attributes(block) >= ATTRIBUTES_OF_A_SHEET:
            sorter.notes.add(title)  # such as `Player: Ada`, above the attributes
            return
        try:
            if not (form or any(map(_is_usable, block))):
                raise ForTheNotes
            kind = self._whose(title, block, form)
        except ForTheNotes:
            self._place += len(block)
            for line in filter(None, [title, *block]):
                sorter.notes.add(line)
            return
        self._section = Section.ANY
        if kind in list(FormKind):
            name = form or names.loose_form(title)[1]
            name = name or re.split(r"[:\t]", title.rstrip(":"))[-1]
            sorter.add_form(name, FormKind(kind), title)
            self._form_rank = self._rank
            return
        sorter.notes.add(title)
        if kind == "own-part":
            sorter.leave_form()

    def _whose(self, title: str, block: list[str], form: str) -> str:
        """Guess whose the numbers under an unknown heading are, by what they are."""
        sorter = self._sorter
        entries = [each for line in block for each in entries_in(names.heading(line)[1])]
        numbers = {
            names.NUMBERS.get(plain(each.name)): each.value for each in entries if each.value
        }
        values = [numbers[each] for each in Attribute if each in numbers]
        has_skills = any(plain(each.name) in names.SKILLS for each in entries)
        if values and not sorter.has_attributes and not any(each[0] in "+-" for each in values):
            likeliest = "own-part:"
        elif numbers.keys() & {"integrity", *SYSTEMS}:
            likeliest = f"{FormKind.MACHINE}:"
        elif form or names.loose_form(title)[0] or any(each[0] in "+-" for each in values):
            likeliest = f"{FormKind.SHAPE}:"
        elif values or (has_skills and sorter.has_skills and not _is_of_skills(title)):
            likeliest = NOTES
        elif sorter.open_form and not self._ends_form:
            likeliest = f"same-part:{sorter.open_form}"
        else:
            likeliest = "own-part:"
        same = [f"same-part:{sorter.open_form}"] if sorter.open_form else []
        choices = [likeliest, *same, "own-part:", *(f"{each}:" for each in FormKind)]
        return self._guesses.guess(self._verbatim.as_typed(title), choices)[0]
