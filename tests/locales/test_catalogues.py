import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, serialize

import bot
from bot.locales import LANGUAGES, words_in

SOURCE = Path(bot.__file__).parent


def catalogue(language, skip=()):
    """Each message and attribute, with the variables that it uses."""
    found = {}
    for file in (SOURCE / "locales" / language).glob("*.ftl"):
        if file.stem in skip:
            continue
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                patterns = {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
                for key, pattern in ({entry.id.name: entry.value} | patterns).items():
                    assert key not in found, f"{key} is there twice"
                    text = serialize(ast.Resource([ast.Message(entry.id, pattern)]))
                    found[key] = set(re.findall(r"\$(\w+)", text))
    return found


def source_text():
    return "".join(file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.py"))


def test_both_languages_have_the_same_messages_and_variables():
    english, finnish = catalogue("en", skip=["terminal"]), catalogue("fi")
    # English says "a pair of 8s", where Finnish lists the faces.
    english["combination.set"] = english["combination.set"] - {"face"} | {"faces"}
    assert finnish == english


def test_every_refusal_is_worded_and_every_wording_is_used():
    raisers = r"(?:Refusal|Doubt|UnknownName|WhichSkill|__init__)\("
    raised = set(re.findall(rf'(?:{raisers}|decisions,)\s*"([\w-]+)"', source_text()))
    worded = {key[8:] for key in catalogue("en") if key.startswith("refusal-")}
    assert raised == worded


@pytest.mark.parametrize("call", [r"\bwords\(", r"\bnotice\(\s*[\w()]+,"])
def test_every_message_that_the_code_names_exists(call):
    named = set(re.findall(call + r"""\s*["']([\w.-]+)["']""", source_text()))
    assert named
    assert named <= set(catalogue("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_dialog_labels_and_hints_are_within_discords_limits(language):
    inputs = [key for key in catalogue(language) if key.startswith("input-")]
    assert inputs
    for key in inputs:
        assert len(words_in(language)(key)) <= (100 if key.endswith(".hint") else 45), key
