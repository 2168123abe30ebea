"""Every word that a user reads, in Fluent catalogues: a folder a language, a file a feature."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.rules import Degree

LANGUAGES = ("en", "fi")


class Words:
    """One language. Call it with `message` or `message.attribute`, and the variables."""

    def __init__(self, language: str, unregistered: frozenset[str]) -> None:
        self.language = language
        self._unregistered = unregistered
        self._bundle = _bundle(language)

    @lru_cache(maxsize=2048)  # noqa: B019 - there is one of these for each language, for good
    def __call__(self, key: str, /, **variables: str | int) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise KeyError(key)
        text, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise ExceptionGroup(f"cannot word {key} in {self.language}", errors)
        return self._without_unregistered(str(text))

    def _without_unregistered(self, text: str) -> str:
        """Leave out each sentence that names a command which this bot does not have."""
        sentences = re.split(r"(?<=[.?!]) (?=[A-ZÅÄÖ`])", text)
        kept = [each for each in sentences if self._unregistered.isdisjoint(commands_in(each))]
        return " ".join(kept) or text

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        return self._bundle.has_message(name) and (
            not attribute or attribute in self._bundle.get_message(name).attributes
        )

    def degree(self, degree: Degree) -> str:
        return self(f"degree.{degree.name.lower()}")


def commands_in(text: str) -> list[str]:
    """List the commands that a message names. In users' text, the backtick is escaped."""
    return re.findall(r"(?<!\\)`/(\w+)", text)


def words_in(locale: str, unregistered: frozenset[str] = frozenset()) -> Words:
    """Give the catalogue for a locale such as `fi` or `en-GB`. English stands in for the rest."""
    return _load(locale if locale in LANGUAGES else "en", unregistered)


@cache
def typed_words(key: str) -> tuple[str, ...]:
    """Give the words that a message lists for people to type, in every language."""
    return tuple(word for each in LANGUAGES for word in words_in(each)(key).split(", "))


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    parser = FluentParser(with_spans=False)  # they would take half the catalogues' memory
    for file in (files(__name__) / language).iterdir():
        if re.fullmatch(r"\w+\.ftl", file.name):  # macOS leaves files of its own
            bundle.add_resource(parser.parse(file.read_text(encoding="utf-8")))
    return bundle


_load = cache(Words)
