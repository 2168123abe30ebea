"""Taking the instructions out of a line, until only its label is left."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from bot.parsing.line import vocabulary
from bot.parsing.line.options import GAP, QUOTE_MARK, split_options
from bot.parsing.line.vocabulary import VERSUS, Certainty, Phrase
from bot.parsing.sheet.names import attribute_named
from bot.parsing.text import limited, plain_signs
from bot.parsing.values import degree_names, read_label
from bot.rules import Attribute, Degree, Refusal, Sheet, limits
from bot.rules.abilities import abilities, find_ability, near_abilities
from bot.rules.names import is_typo, plain
from bot.rules.refusal import Decisions, Doubt

LABEL = "label:"
LIKELY_SKILL = 7
"""After words, a larger number is a difficulty sooner than a pool."""
LIKELY_ATTRIBUTE = 10
SHORT_WORD = 5

_BREAKS = f",;{GAP}{QUOTE_MARK}"
_SKIP = rf"[\s{_BREAKS}]*"
_END = rf"(?=[.!?:\]]*(?!\d)(?![^\s{_BREAKS}])|[+>≥-])"
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_LETTERS = re.compile(r"[^\W\d_]+")
_TWO_WORDS = re.compile(r"[^\W\d_]+ [^\W\d_]+")
_DICE = r"(\d*) ?d(\d*)(?!\w)"


@cache
def _degrees() -> dict[str, int]:
    """By pattern, the longest first, so that `very hard` is not read as `hard`."""
    names = degree_names()
    longest_first = sorted(names, key=len, reverse=True)
    return {name.replace("ä", "[aä]").replace(" ", "[ _-]?"): names[name] for name in longest_first}


class Reader:
    """What has been read is in `options`, and is blanked out of the text."""

    def __init__(
        self, line: str, decisions: Decisions, phrases: Iterable[Phrase] = vocabulary.BEFORE_POOL
    ) -> None:
        self.decisions = decisions
        self.options, self._typed = split_options(
            limited(line, "/r", limits.LINE_LENGTH), decisions
        )
        self._text = plain_signs(self._typed)
        self._kept: list[range] = []
        self._after_pool = 0
        self.take_phrases(phrases)
        for pool in self.options.pop("pool", []):
            for option, number in zip(("skill", "attr"), re.findall(r"\d+", pool), strict=True):
                self.options[option].append(number)
        if self.options["skill"] and not self.options["attr"] and self._peek(r"\d+ \d+ \d"):
            raise Refusal(
                "given-twice", name="skill", first=self.next_word(), second=self.options["skill"][0]
            )

    def take_phrases(self, phrases: Iterable[Phrase]) -> None:
        for phrase in phrases:
            for found in list(phrase.pattern.finditer(self._text)):
                caught = next(filter(None, found.groups()), "1")
                caught = vocabulary.COUNTS.get(caught.lower(), caught)
                self._consider(
                    found, f"{phrase.option}:{phrase.value.format(caught)}", phrase.certainty
                )

    def take_pool(self) -> None:
        """Skill and attribute at the start, or else a pair of numbers further on."""
        options = self.options
        if not (options["skill"] or self.starts_with_pool()) and (later := self._later_pool()):
            self._after_pool = later.start()
        dice = None if options["skill"] else self._take(_DICE)
        if dice:
            if dice[2] not in ("", "10"):
                raise Refusal("not-d10", word=dice[0].strip(f" {_BREAKS}"))
            options["skill"].append(dice[1] or "1")
        # After dice, a lone number without its plus could as well be the difficulty.
        attribute = r"(?:\+ ?|(?=\d+ \S))" if dice else r"\+? ?"
        for option, sign in {"skill": "", "attr": attribute}.items():
            if not options[option]:
                number = self._take(rf"{sign}(\d+){_END}")
                if not number:
                    raise Refusal("no-pool", name=option, word=self.next_word() or "…")
                options[option].append(number[1])

    def starts_with_pool(self) -> bool:
        if named := self.options["skill"]:
            return not _WORD.match(named[0])
        return bool(self._peek(rf"\d|{_DICE}"))

    def has_pool(self) -> bool:
        return self.starts_with_pool() or bool(not self.options["skill"] and self._later_pool())

    def _later_pool(self) -> re.Match[str] | None:
        """Only the line's first numbers can be its pool."""
        pair = rf"[0-{LIKELY_SKILL}](?:[ ,]+|\+)\d+{_END}|\d+d(?:10)? ?\+? ?\d"
        first = re.search(rf"(?<![^\s{_BREAKS}])(?<![+-] )\d+(?!\w*[a-ce-z])", self._text)
        return re.compile(pair).match(self._text, first.start()) if first else None

    def means_sheet(self, sheet: Sheet) -> bool:
        """`stealth 2 18` could be a pool with a label, or a skill with a slip."""
        if not self.has_pool():
            return True
        pool, words = self._later_pool(), self._first_words(sheet)
        self._after_pool = 0
        is_skill = any(find_ability(sheet, self._typed[a:b], whole=True) for a, b in words)
        if self.starts_with_pool() or not (pool and is_skill):
            return False
        return "+" in pool[0] or int(re.findall(r"\d+", pool[0])[-1]) > LIKELY_ATTRIBUTE

    def words_before_pool(self) -> str:
        """Takes them, as a side's name."""
        words = self._typed[: self._after_pool].replace(GAP, " ")
        self._blank(0, len(words))
        while QUOTE_MARK in words:
            words = words.replace(QUOTE_MARK, self.options["quoted"].pop(0), 1)
        return words.strip(f" {_BREAKS}")

    def take_secrecy(self) -> None:
        """Before any words are taken for a name. In `/vs`, the word itself is enough."""
        self.take_phrases([replace(vocabulary.SECRET, certainty=Certainty.SURE)])
        self.ask_about_near_misses({"secret:yes": vocabulary.SECRECY})

    def take_skill(self, sheet: Sheet, *, any_name: bool = False) -> str:
        """The longest run of the first free words that names one. `any_name` allows a new one."""
        if self.options["skill"]:
            return self.options.pop("skill")[0]
        self.take_phrases(vocabulary.AFTER_POOL)
        words = self._first_words(sheet)
        for whole in (True, False):
            for start, end in reversed(words):
                if ability := find_ability(sheet, self._typed[start:end], whole=whole):
                    self._blank(start, end)
                    return self._specialized(sheet, ability.name)
        for start, end in reversed(words[-1:] if any_name else words[:2]):
            typed = self._typed[start:end]
            if near := near_abilities(sheet, typed):
                choices = [f"name:{each}" for each in near] + [f"as-typed:{typed}"] * any_name
                self._blank(start, end)
                return Doubt("which-skill", typed, choices).settle(self.decisions)[1]
        if words and not any_name:
            raise Refusal("unknown-skill", word=self._typed[slice(*words[0])], nearest=0)
        return ""

    def _first_words(self, sheet: Sheet) -> list[tuple[int, int]]:
        """Ever longer runs from the first word that is not an instruction."""
        instructions = [phrase.pattern for phrase in vocabulary.AMONG_WORDS]
        instructions += [re.compile(rf"(?i)(?:{each})\b") for each in (*_degrees(), VERSUS)]
        start = 0
        while word := _WORD.search(self._text, start):
            start = word.start()
            skipped = next(
                filter(None, (each.match(self._text, start) for each in instructions)), None
            )
            if not skipped or find_ability(sheet, word[0], whole=True):
                piece = re.split(f"[{_BREAKS}]", self._text[start:])[0]
                ends = re.finditer(r"[^\W\d]+\)?|\d+\)", piece)
                runs = [(start, start + each.end()) for each in ends][:8]
                self._after_pool = start
                return runs
            start = skipped.end()
        return []

    def _specialized(self, sheet: Sheet, name: str) -> str:
        """A near miss of the skill's specialization, or an attribute, may come next."""
        word = self._peek(f"({_WORD.pattern})")
        if word is None:
            return name
        special = next((a for a in abilities(sheet) if a.skill == name and a.specialization), None)
        if special and is_typo(word[1], special.specialization):
            doubt = Doubt("which-meaning", word[1], [f"name:{special.name}", LABEL])
            if chosen := doubt.settle(self.decisions)[1]:
                self._blank(*word.span())
                return chosen
        elif word[1].lower() in list(Attribute):
            self._consider(word, f"attr:{attribute_named(word[1])}", Certainty.ALWAYS_ASK)
        return name

    def take_the_rest(self, *, difficulty: bool = True) -> None:
        self.take_phrases(vocabulary.AFTER_POOL)
        self._take_modifiers()
        self._take_named_difficulty()
        if difficulty:
            self._take_difficulty()
        self.take_phrases(vocabulary.AMONG_WORDS)
        if difficulty:
            self._find_difficulty()
        self.ask_about_near_misses(vocabulary.MISSPELT)
        if stray := self._peek(rf"(\d+){_END}(?! +[^\W\d])"):
            self._consider(stray, f"mod:+{stray[1]}", Certainty.ALWAYS_ASK)
        elif stray := self._peek(r"\d+[./]\d\S*|[<>=](?![@#:])\S*"):
            raise Refusal("misplaced", word=stray[0].strip(f" {_BREAKS}"))
        # Only quotes vouch for a label, so one that was given as an option may still mean secrecy.
        self._typed = self._text = GAP.join([self._typed, *self.options.pop("label", [])])
        self.ask_about_near_misses({"secret:yes": vocabulary.SECRECY})

    def _take_modifiers(self) -> None:
        if other_dice := re.search(r"[+-] ?\d*d(?!10\b)\d+", self._text, re.IGNORECASE):
            raise Refusal("not-d10", word=other_dice[0])
        # A hyphen in a word, as in `AK-47`, is no minus.
        signed = re.compile(rf"(?:\+|(?<!\w)-) ?\d+(?:( ?d(?:10)?)\b|(?=\)*{_END}))")
        while found := next((m for m in signed.finditer(self._text) if self._is_free(m)), None):
            is_dash = found[0].startswith("- ") and self._touches_words(found)[0]
            meaning = f"dice:{found[0].removesuffix(found[1])}" if found[1] else f"mod:{found[0]}"
            self._consider(found, meaning, Certainty.ASK if is_dash else Certainty.SURE)

    def _take_named_difficulty(self) -> None:
        """A difficulty that is announced by name, as in `difficulty hard`."""
        keys = "|".join(["diff", *vocabulary.KEYS["diff"]])
        for name, value in _degrees().items():
            if found := re.search(rf"(?i)\b(?:{keys}) {name}\b", self._text):
                self._consider(found, f"diff:{value:d}", Certainty.SURE)

    def _take_difficulty(self) -> None:
        """In its usual place, right after the pool."""
        announced = self._take(VERSUS) if self._peek(rf"{VERSUS} ?\d") else None
        if number := self._take(rf"(\d+){_END}") if announced or not self._is_count() else None:
            self.options["diff"].append(number[1])
            return
        for name, value in _degrees().items():
            named = rf"(?:{VERSUS} ?)?{name}(?: ?\({value:d}\))?{_END}\.?"
            if not self.options["diff"] and self._take(named):
                self.options["diff"].append(f"{value:d}")

    def _is_count(self) -> bool:
        """With the difficulty given elsewhere, `3 guards` is a label."""
        return bool(self.options["diff"] and self._peek(r"\d+ +[^\W\d]"))

    def _find_difficulty(self) -> None:
        """Anywhere else, while the line has none."""
        ask, always = Certainty.ASK, Certainty.ALWAYS_ASK
        number = r"([1-9]\d?)(?![^\s,;.!?)\0\ufffc])(?!\.\d)"
        candidates = [(rf"{VERSUS} ?{number}", "", ask), (rf"\({number}\)", "", always)]
        candidates += [(rf"(?:{VERSUS} )?{n}\b", f"{v:d}", ask) for n, v in _degrees().items()]
        candidates += [
            (rf"{number}(?! +[^\W\d])", "", ask),
            (r"d?([1-3]\d|[7-9])(?![\w:.])", "", always),
        ]
        self._ask_about_likely_degrees()
        for pattern, value, certainty in candidates:
            for found in list(re.finditer(rf"(?i)(?<![\w./'’-]){pattern}", self._text)):
                if not self.options["diff"]:
                    self._consider(found, f"diff:{value or found[1]}", certainty)
        if not self.options["diff"]:
            names = degree_names()
            self.ask_about_near_misses(
                {f"diff:{d:d}": tuple(n for n in names if names[n] is d) for d in Degree}
            )

    def _ask_about_likely_degrees(self) -> None:
        """`medium` is asked about in the difficulty's place, or on its own, but not in a phrase."""
        for degree, names in vocabulary.LIKE_DEGREES.items():
            for found in list(re.finditer(rf"(?i)\b(?:{'|'.join(names)})\b", self._text)):
                if not (self.options["diff"] or self._touches_words(found)[0]):
                    self._consider(found, f"diff:{degree:d}", Certainty.ALWAYS_ASK)

    def ask_about_near_misses(self, meanings: dict[str, tuple[str, ...]]) -> None:
        words = list(_LETTERS.finditer(self._text))
        pairs = filter(None, (_TWO_WORDS.match(self._text, word.start()) for word in words))
        for found in (*pairs, *words):
            for meaning, names in meanings.items():
                if any(_is_near_miss(found[0], name) for name in names):
                    self._consider(found, meaning, Certainty.ALWAYS_ASK)

    def label(self) -> str:
        pieces = (
            each.strip(" ,;") for each in re.split(rf"[(\[]{GAP}+[)\]]|{GAP}+[:?]?", self._typed)
        )
        words = " ".join(each for each in pieces if each.strip(".!()"))
        label = " ".join([re.sub(r"^[-–—] |(?<=\() ", "", words), *self.options["label"]])
        for quoted in self.options["quoted"]:
            label = label.replace(QUOTE_MARK, quoted, 1)
        return read_label(label)

    def drop_label(self) -> None:
        self._blank(0, len(self._typed))

    def next_word(self) -> str:
        found = self._peek(rf"([^\s{_BREAKS}]+)")
        return found[1] if found else ""

    def _consider(self, found: re.Match[str], meaning: str, certainty: Certainty) -> None:
        """Apply what was found, ask about it, or leave it in the label."""
        if not self._is_free(found):
            return
        before, after = self._touches_words(found)
        if certainty is Certainty.ASK_IF_LAST and after:
            return
        if certainty is Certainty.ALWAYS_ASK or (
            certainty is not Certainty.SURE and (before or after)
        ):
            word = self._typed[slice(*found.span())].strip(f" {_BREAKS}")
            if Doubt("which-meaning", word, [meaning, LABEL]).settle(self.decisions)[0] == "label":
                self._kept.append(range(*found.span()))
                return
        option, _, value = meaning.partition(":")
        self.options[option].append(value)
        self._blank(*found.span())

    def _is_free(self, found: re.Match[str]) -> bool:
        """Neither read already, nor settled as part of the label."""
        last = found.end() - 1
        return self._text[last] != GAP and not any(last in kept for kept in self._kept)

    def _touches_words(self, found: re.Match[str]) -> tuple[bool, bool]:
        before, after = self._text[: found.start()], self._text[found.end() :]
        word_before = re.search(r"[^\W\d][\s'’-]*$", before)
        return bool(word_before), bool(re.match(r"[\s'’-]*[^\W\d]", after))

    def _peek(self, pattern: str) -> re.Match[str] | None:
        """What comes next after the pool."""
        skipped = re.compile(_SKIP).match(self._text, self._after_pool)
        start = skipped.end() if skipped else self._after_pool
        return re.compile(pattern, re.IGNORECASE).match(self._text, start)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := self._peek(pattern):
            self._blank(*found.span())
        return found

    def _blank(self, start: int, end: int) -> None:
        self._typed = self._typed[:start] + GAP * (end - start) + self._typed[end:]
        self._text = plain_signs(self._typed)


def _is_near_miss(typed: str, name: str) -> bool:
    """Short words have everyday neighbours (hand, east), so for them the letters must be right."""
    ours, theirs = plain(typed), plain(name)
    if ours in vocabulary.EVERYDAY or (" " in typed) != (" " in name):
        return False
    same_letters = set(ours) <= set(theirs)
    if ours[:1] != theirs[:1] and not same_letters:
        return False
    if ours == theirs:  # amid punctuation, or it would have been read
        return name in vocabulary.SECRECY
    return is_typo(typed, name) and (len(theirs) >= SHORT_WORD or same_letters)
