"""A Tager's shape and a machine. One mechanism serves both, and their differences are data."""

from dataclasses import dataclass, replace

from bot.rules import limits
from bot.rules.sheet import Attributes, Form, FormKind, Overrides, Sheet
from bot.rules.skills import Attribute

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
    """What sets one kind of form apart from another."""

    has_pilot: bool
    """The character is inside: their own Reflex and Actions count, and they share its damage."""


NATURES = {FormKind.SHAPE: Nature(has_pilot=False), FormKind.MACHINE: Nature(has_pilot=True)}


def in_form(sheet: Sheet, form: Form) -> Sheet:
    """Make the sheet to play from: the character's skills, and the form's weapons and armor."""

    def changed(name: str, own: int | None, low: int = 0) -> int | None:
        for change in (each for each in form.changes if each.name == name):
            own = max(low, change.value + ((own or 0) if change.adds else 0))
        return own

    attributes = Attributes(**{k: changed(k, n) or 0 for k, n in vars(sheet.attributes).items()})
    has_pilot = NATURES[form.kind].has_pilot
    own = Sheet("", sheet.attributes)
    derived = Sheet("", attributes)

    def start(name: str) -> int:
        """Give a derived value before the form's own changes.

        A shape's follows its attributes, and keeps whatever an override added.
        """
        follows = 0 if has_pilot else getattr(derived, name) - getattr(own, name)
        return int(max(name != "reflex", getattr(sheet, name) + follows))

    overrides = Overrides(
        vitality=changed("vitality", start("vitality"), low=1),
        reflex=changed("reflex", start("reflex")),
        actions=min(changed("actions", start("actions"), low=1) or 1, limits.ACTIONS.high),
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
        integrity=changed("integrity", None if has_pilot else sheet.integrity, low=1),
        fear=changed("fear", None if has_pilot else sheet.fear),
    )


def is_hindered_by_wear(attribute: Attribute) -> bool:
    """Say whether a machine's damage hinders an attribute: only one that its systems change."""
    return any(changed == attribute for changed, _ in SYSTEMS.values())
