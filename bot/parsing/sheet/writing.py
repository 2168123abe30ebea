"""A sheet as text, in the clean form. What is written reads back the same."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict

from bot.parsing.sheet import names
from bot.parsing.sheet.weapons import is_of_kind
from bot.rules import Degree, Refusal, Sheet, Skill, Weapon, limits
from bot.rules.counters import DRAMA, INSANITY, ORGONE
from bot.rules.forms import SYSTEMS
from bot.rules.names import plain
from bot.rules.sheet import Change, Cost, Counter, Form, FormKind, Power, Regeneration
from bot.rules.skills import KNOWN_SKILLS

Quote = Callable[[str], str]

_PLAIN_WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_MEANS_SOMETHING = re.compile(
    rf"(?i)\b(?:{'|'.join([*names.LEVELS, *names.SPECIALIZATIONS])}|"
    r"trauma|projectile|direct|blast|hybrid|auto|rounds?|rds|ignor\w+)\b|^o "
)


def _quoted(name: str) -> str:
    """Put a name in marks, if the reader could take any of it for something else."""
    is_plain = _PLAIN_WORDS.fullmatch(name) and not _MEANS_SOMETHING.search(name)
    is_special = (
        names.is_known(name)
        or plain(name) in names.EXPERIENCE.keys() - {"xp"}
        or names.heading(name)[0]
        or name.lower() in names.COLUMN_HEADS
    )
    return name if is_plain and not is_special else _verbatim(name)


def _quoted_name(name: str) -> str:
    """Put a name in marks if it needs them. One like `Sgt. Ilo` or `AR-25 rifle` does not."""
    ordinary = re.sub(r"(?<=[^\W\d_])(?:\.|-?\d{1,3})(?= [^\W\d_])", "", name)
    words = re.findall(r"[^\W\d_]+", name)
    is_safe = ordinary != name and all(_quoted(each) == each for each in [ordinary, *words])
    return name if is_safe else _quoted(name)


def write_text(sheet: Sheet, values: Mapping[str, int] | None = None, npc: bool = False) -> str:
    """Write a whole sheet as text. `values` are those of its counters."""
    values = values or {}
    is_wordy = len(sheet.name.split()) > 4
    lines = [
        f"Name: {_quoted_name(sheet.name)}" if is_wordy else _quoted_name(sheet.name),
        _numbers(asdict(sheet.attributes)),
        _section("Skills: ", ", ".join(map(write_skill, sheet.skills))),
        _section("Weapons:\n", _write_weapons(sheet.weapons, _quoted, sheet.skills)),
        _section("Powers:\n", "\n".join(map(write_power, sheet.powers))),
        f"Armor {_protection(sheet, npc, mark_fixed=True)}",
        _section("Counters: ", ", ".join(_counters(sheet, values))),
        *(f"Notes: {_note(line)}" for line in sheet.notes.splitlines()),
    ]
    forms = (write_form(each, skills=sheet.skills) for each in sheet.forms)
    return "\n\n".join(["\n".join(filter(None, lines)), *forms])


def write_boxes(sheet: Sheet, quote: Quote = _quoted) -> dict[str, str]:
    return {
        "name": sheet.name,
        "attributes": _numbers(asdict(sheet.attributes)),
        "skills": "\n".join(write_skill(each, quote) for each in sheet.skills),
        "weapons": "\n".join(write_weapon(each, quote) for each in sheet.weapons),
        "protection": _protection(sheet, npc=False, mark_fixed=False),
    }


def check_lengths(sheet: Sheet) -> None:
    """Refuse a sheet that does not fit its dialog, as it could never be edited there."""
    boxes = write_boxes(sheet, quote=str)
    boxes["forms"] = "".join(write_form(each, quote=str) for each in sheet.forms)
    for name, text in boxes.items():
        if len(text) > limits.SHEET_PART:
            raise Refusal("too-long", name=name, limit=limits.SHEET_PART)


def write_skill(skill: Skill, quote: Quote = _quoted) -> str:
    kind, colon, subject = skill.name.partition(": ")
    usual = KNOWN_SKILLS.get(kind)
    if usual is None:
        is_near = quote is not str and names.near_misses(skill.name)
        name = _verbatim(skill.name) if is_near else quote(skill.name)
    else:
        name = kind + colon + (subject and quote(subject))
    notes = [] if skill.attribute is usual else [skill.attribute.title()]
    if special := skill.specialization:
        notes.append(f"{quote(special.name)} +{special.dice}")
    return f"{name} {skill.level}" + (f" ({', '.join(notes)})" if notes else "")


def _write_weapons(weapons: Iterable[Weapon], quote: Quote, skills: Sequence[Skill]) -> str:
    return "\n".join(write_weapon(each, quote, skills) for each in weapons)


def write_weapon(weapon: Weapon, quote: Quote = _quoted, skills: Sequence[Skill] = ()) -> str:
    """Write a weapon. Its skill is in marks if it goes without a specialization of its kind."""
    auto = weapon.automatic
    specials = (each.specialization for each in skills if each.name == weapon.skill)
    goes_without = any(each and is_of_kind(weapon.name, each.name) for each in specials)
    parts = [
        _quoted_name(weapon.name) if quote is _quoted else quote(weapon.name),
        _verbatim(weapon.skill) if goes_without else _skill_name(weapon.skill, quote),
        f"{weapon.dice:+}",
        weapon.type,
        f"auto {auto.targets}/{auto.count}d{auto.sides}/{auto.rounds}" if auto else "",
        "blast" if weapon.blast else "",
        weapon.scale,
        f"{weapon.rounds} {'round' if weapon.rounds == 1 else 'rounds'}" if weapon.rounds else "",
        _cost(weapon.cost, quote),
    ]
    return ", ".join(filter(None, parts))


def write_power(power: Power, quote: Quote = _quoted) -> str:
    is_standard = power.difficulty in list(Degree)
    degree = Degree(power.difficulty or 0).name.lower().replace("_", " ") if is_standard else ""
    parts = [
        quote(power.name),
        _skill_name(power.skill, quote),
        degree or (f"difficulty {power.difficulty}" if power.difficulty else ""),
        f"{power.modifier:+}" if power.modifier else "",
        _cost(power.cost, quote),
    ]
    return ", ".join(filter(None, parts))


def _skill_name(name: str, quote: Quote) -> str:
    parts = name.rstrip(")").split(" (")
    is_plain = all(plain(each) in names.SKILLS or quote(each) == each for each in parts)
    return name if is_plain else quote(name)


def _cost(cost: Cost | None, quote: Quote) -> str:
    if cost is None:
        return ""
    return (
        f"{cost.amount} {cost.counter if cost.counter in (DRAMA, ORGONE) else quote(cost.counter)}"
    )


def write_form(form: Form, quote: Quote = _quoted, skills: Sequence[Skill] = ()) -> str:
    armor = f"Armor {form.armor.trauma}/{form.armor.projectile}"
    lines = [
        f"{form.kind.title()}: {quote(form.name)}",
        ", ".join(_change(each, form.kind) for each in form.changes),
        _section("Weapons:\n", _write_weapons(form.weapons, quote, skills)),
        ", ".join(filter(None, [armor, write_regeneration(form.regeneration)])),
    ]
    return "\n".join(filter(None, lines))


def _change(change: Change, kind: FormKind) -> str:
    systems = {effect: name for name, effect in SYSTEMS.items() if kind is FormKind.MACHINE}
    name = systems.get((change.name, change.adds), change.name)
    return f"{name.title()} {change.value:{'+' if change.adds else ''}}"


def _protection(sheet: Sheet, npc: bool, mark_fixed: bool) -> str:
    derived = sheet.formulas(npc)
    overrides = (
        f"{name.title()} {n}" + (" (fixed)" if mark_fixed and n == derived[name] else "")
        for name, n in asdict(sheet.overrides).items()
        if n is not None
    )
    others = _numbers({"integrity": sheet.integrity, "fear": sheet.fear})
    armor = f"{sheet.armor.trauma}/{sheet.armor.projectile}"
    return ", ".join(
        filter(None, [armor, *overrides, others, write_regeneration(sheet.regeneration)])
    )


def write_regeneration(healed: Regeneration | None) -> str:
    if healed is None:
        return ""
    return f"Regeneration {healed.count}" + (f"d{healed.sides}" if healed.sides > 1 else "")


def _counters(sheet: Sheet, values: Mapping[str, int]) -> Iterator[str]:
    if values.get(INSANITY):
        yield f"{INSANITY} {values[INSANITY]}"
    for each in sheet.counters:
        yield f"{_quoted(each.name)} {values.get(each.name, 0)}{_maximum(each)}"


def _maximum(counter: Counter) -> str:
    kind = "supply" if counter.supply else "meter"
    return "" if counter.maximum is None else f"/{counter.maximum} ({kind})"


def _note(line: str) -> str:
    is_plain = re.fullmatch(r"[^\W_](?:[^\W_]|[ ,.;:!?'’/]|(?<=\w)-(?=\w))*", line)
    return line if is_plain and not re.search(r"\.\.|''|!!|,$", line) else _verbatim(line)


def _numbers(numbers: Mapping[str, int | None]) -> str:
    return ", ".join(f"{name.title()} {n}" for name, n in numbers.items() if n is not None)


def _section(heading: str, text: str) -> str:
    return heading + text if text else ""


def differences(old: Sheet, new: Sheet) -> list[str]:
    """List what goes and what comes between two sheets, entry by entry."""
    before, after = (list(filter(None, _entries(each))) for each in (old, new))
    gone = [f"− {each}" for each in before if each not in after]
    return gone + [f"+ {each}" for each in after if each not in before]


def _entries(sheet: Sheet) -> list[str]:
    boxes = write_boxes(sheet, quote=str)
    return [
        sheet.name,
        *f"{boxes['attributes']}, Armor {boxes['protection']}".split(", "),
        *f"{boxes['skills']}\n{boxes['weapons']}".splitlines(),
        *(f"{each.name} {_maximum(each)}".strip() for each in sheet.counters),
        *(entry for form in sheet.forms for entry in _form_entries(form)),
        *(write_power(each, str) for each in sheet.powers),
        *(f"“{line}”" for line in sheet.notes.splitlines() if line),
    ]


def _form_entries(form: Form) -> list[str]:
    heading, *lines = write_form(form, str).splitlines()
    return [heading, *(f"{form.name}: {line}" for line in lines if line != "Weapons:")]


def _verbatim(text: str) -> str:
    escaped = re.sub(r"[«»\\]", r"\\\g<0>", text)
    return f"«{escaped}»"
