"""A Tager's shape and a machine. One mechanism serves both, and their differences are data."""

from dataclasses import asdict, dataclass, replace

from bot.rules import limits
from bot.rules.sheet import Attributes, Form, FormKind, Overrides, Sheet

SYSTEMS = {
    "control response": ("agility", True),
    "sensors": ("perception", True),
    "frame": ("strength", False),
    "multi-task": ("actions", True),
    "warning": ("reflex", True),
}
"""What each of a machine's systems changes, and whether it is added to the pilot's."""


@dataclass(frozen=True)
class Nature:
    has_pilot: bool
    """The character is inside: their own Reflex and Actions count, and they share its damage."""


NATURES = {FormKind.SHAPE: Nature(has_pilot=False), FormKind.MACHINE: Nature(has_pilot=True)}


def in_form(sheet: Sheet, form: Form) -> Sheet:
    """The sheet to play from: the character's skills, and the form's weapons and armor."""

    def changed(name: str, own: int | None, low: int = 0) -> int | None:
        for change in (each for each in form.changes if each.name == name):
            own = max(low, change.value + (own or 0) * change.adds)
        return own

    attributes = Attributes(**{k: changed(k, n) or 0 for k, n in asdict(sheet.attributes).items()})
    base = sheet if NATURES[form.kind].has_pilot else Sheet("", attributes)
    overrides = Overrides(
        vitality=changed("vitality", base.vitality, low=1),
        reflex=changed("reflex", base.reflex),
        actions=min(changed("actions", base.actions, low=1) or 1, limits.ACTIONS.high),
        drama=sheet.overrides.drama,
        orgone=sheet.orgone,
    )
    return replace(
        sheet,
        attributes=attributes,
        overrides=overrides,
        weapons=form.weapons,
        armor=form.armor,
        regeneration=form.regeneration,
        integrity=changed("integrity", None, low=1),
        fear=changed("fear", None),
    )
