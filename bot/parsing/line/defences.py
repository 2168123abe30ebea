"""The targets and defences of an attack, as its Fix dialog shows them and takes them back."""

import re

from bot.parsing.line import read_own_test, write_test
from bot.parsing.text import tidy
from bot.play.corrections.fixing import AttackPrefill, Defence
from bot.rules import Refusal, Sheet
from bot.rules.names import matching, near_names
from bot.rules.refusal import Decisions, Doubt


def write_defence(defence: Defence) -> str:
    flags = {"cover": defence.cover, "surprised": defence.surprised}
    test = write_test(defence.test) if defence.test else ""
    return " ".join([test, *(name for name in flags if flags[name])]).strip()


def write_defences(prefill: AttackPrefill) -> str:
    return "\n".join(
        f"{number}. {prefill.targets[each.target_id]}: {write_defence(each)}"
        for number, each in enumerate(prefill.defences, start=1)
    )


def read_defence(
    text: str, target_id: int, old: Defence, prefill: AttackPrefill, decisions: Decisions
) -> Defence:
    """Read one defence.

    Only what differs from the `old` one is a correction, so a new target defends as itself.
    """
    surprised, text = _take(r"surprised?|yllätetty", tidy(text))
    cover, text = _take(r"(?:in )?cover|suoja(?:ssa)?", text)
    test = None
    if text and text != (old.test and write_test(old.test)):
        test = read_own_test(text, "", prefill.sheets.get(target_id, Sheet("")), decisions).wanted
    return Defence(
        target_id,
        test,
        surprised=None if surprised == bool(old.surprised) else surprised,
        cover=None if cover == bool(old.cover) else cover,
    )


def _take(pattern: str, text: str) -> tuple[bool, str]:
    """Take a word out of a text, and say whether it was there.

    A skill's own name, as in `Dodge (Cover)`, keeps the word.
    """
    rest, found = re.subn(rf"(?i)(?<![^\s,])(?:{pattern})(?![^\s,.])", "", text)
    return bool(found), tidy(rest).strip(" ,.")


def read_defences(text: str, prefill: AttackPrefill, decisions: Decisions) -> dict[int, Defence]:
    """Read a defence from each line, by the strikes' places."""
    defences = {}
    for line in list(filter(None, map(tidy, text.splitlines()))) or [""]:
        found = re.fullmatch(r"(\d{1,2})[.)]? ?(.+)", line)
        place = int(found[1]) - 1 if found else -1
        if not found or place in defences or place not in range(len(prefill.defences)):
            raise Refusal("bad-strike", word=line)
        old = prefill.defences[place]
        same = f"{prefill.targets[old.target_id]}:"
        if found[2].startswith(same):
            target_id = old.target_id
            rest = found[2].removeprefix(same)
        else:
            name, _, rest = found[2].partition(":")
            target_id = read_target(name, prefill, decisions)
        defences[place] = read_defence(rest, target_id, old, prefill, decisions)
    return defences


def read_target(name: str, prefill: AttackPrefill, decisions: Decisions) -> int:
    ids = {label: target_id for target_id, label in prefill.targets.items()}
    found = matching(name, ids)
    if len(found) == 1:
        return ids[found[0]]
    if found:
        doubt = Doubt("ambiguous-character", name, [f"name:{each}" for each in found])
    else:
        doubt = Doubt("unknown-character", name, [f"name:{each}" for each in near_names(name, ids)])
    return ids[doubt.answer_in(decisions)[1]]
