"""The damage that follows a hit in an opposed test."""

from dataclasses import asdict, dataclass, replace

from bot.play import ledger, permissions, verdicts
from bot.play.rolls import damage
from bot.play.rolls.rolling import close_rolls
from bot.play.transaction import Outdated, Transaction, require_current
from bot.rules import DamageType, Hit, Weapon
from bot.rules.abilities import find_ability
from bot.rules.skills import MELEE, RANGED, plain_skill
from bot.store.characters import Character
from bot.store.contests import Opposed, Participant
from bot.store.log import DamageEntry


@dataclass(frozen=True)
class Figures:
    """What decides a hit's damage. Those that are left out come from any sheets."""

    margin: int | None = None
    weapon: int | None = None
    strength: int | None = None
    armor: int | None = None


@dataclass(frozen=True)
class DamageQuestion:
    """What the Damage dialog opens with: nothing from a sheet that the member may not see."""

    revision: int
    figures: Figures
    weapons: list[Weapon]
    from_sheets: list[str]
    """The figures that a sheet will give unseen."""


@dataclass(frozen=True)
class _Hit:
    """An opposed test that an attacker has won, with the sheets of both sides."""

    test: Opposed
    attacker: Participant
    defender: Participant
    striker: Character | None
    target: Character | None
    margin: int

    @property
    def weapons(self) -> list[Weapon]:
        """List the attacker's weapons that are used with the skill that was rolled."""
        if self.striker is None:
            return []
        sheet = self.striker.present
        rolled = find_ability(sheet, self.attacker.rolled_skill)
        uses = ((each, find_ability(sheet, each.skill)) for each in sheet.arsenal)
        return [each for each, used in uses if used and rolled and used.skill == rolled.skill]

    def weapon_with(self, dice: int | None) -> Weapon:
        """Pick the weapon that has those dice, or else the first.

        With no weapons, it is a plain one.
        """
        is_shot = plain_skill(self.attacker.rolled_skill) in RANGED
        plain = Weapon("", "", 0, DamageType.PROJECTILE if is_shot else DamageType.TRAUMA)
        fitting = (each for each in self.weapons if each.dice == dice)
        weapon = next(fitting, next(iter(self.weapons), plain))
        return (
            replace(weapon, scale=weapon.scale or self.striker.present.scale)
            if self.striker
            else weapon
        )

    def filled_in(self, given: Figures) -> tuple[Hit, int]:
        """Fill in what was not given, and return the hit and the armor that it meets."""
        weapon = self.weapon_with(given.weapon)
        strength = given.strength
        armor = given.armor
        if strength is None and self.striker and plain_skill(self.attacker.rolled_skill) in MELEE:
            strength = self.striker.present.attributes.strength
        if armor is None:
            armor = self.target.armor.against(weapon.type) if self.target else 0
        dice = weapon.dice if given.weapon is None else given.weapon
        return Hit(given.margin or self.margin, dice, strength), armor


def question(tx: Transaction, test_id: int) -> DamageQuestion:
    found = _undealt(tx, test_id)
    hit, armor = found.filled_in(Figures())
    sheets = {"weapon": found.striker, "strength": found.striker, "armor": found.target}
    unseen = [name for name, c in sheets.items() if c and not permissions.may_see_sheet(tx, c)]
    values = {"weapon": hit.weapon, "strength": hit.strength, "armor": armor}
    seen = {name: values[name] for name, each in sheets.items() if each and name not in unseen}
    weapons = found.weapons if "weapon" in seen else []
    return DamageQuestion(found.test.revision, Figures(hit.margin, **seen), weapons, unseen)


def roll_damage(tx: Transaction, test_id: int, shown_revision: int, given: Figures) -> None:
    """Wound the target's sheet. If the member may not do that, the damage is an offer."""
    found = _undealt(tx, test_id)
    test = found.test
    target = tx.db.characters.get(found.defender.character_id)
    require_current(test.revision, shown_revision)
    test.damage_id = damage.deal(
        tx,
        *found.filled_in(given),
        target,
        found.weapon_with(given.weapon).scale,
        form=found.defender.form,
        attack=verdicts.counted_roll(tx, found.attacker),
        defence=verdicts.counted_roll(tx, found.defender),
        as_offer=target is not None and not permissions.may_change_state(tx, target),
    ).id
    test.damage_margin = found.margin
    close_rolls(tx, verdicts.all_rolls(tx, test))
    tx.save(test)


def accept(tx: Transaction, test_id: int) -> None:
    """Take damage that was offered, as its target's owner or GM."""
    entry = damage_of(tx, tx.expect(Opposed, tx.db.contests.get(test_id)))
    target = tx.db.characters.get(entry.target_id) if entry and entry.offered_to else None
    if not (entry and target):
        raise Outdated
    permissions.require_change_state(tx, target)
    damage.accept(tx, entry, target)


def damage_of(tx: Transaction, test: Opposed) -> DamageEntry | None:
    entry = tx.db.log.get(test.damage_id)
    return entry if isinstance(entry, DamageEntry) and not entry.undone else None


def figures_of(tx: Transaction, test: Opposed) -> Figures | None:
    """Give the figures that a test's damage was rolled with, less any that are hidden."""
    entry = damage_of(tx, test)
    if entry is None or not isinstance(hit := entry.damage.source, Hit):
        return None
    armor = None if entry.hide_armor else len(entry.damage.armor_faces)
    return (
        Figures(armor=armor)
        if entry.hide_source
        else Figures(None, hit.weapon, hit.strength, armor)
    )


def correct_damage(tx: Transaction, test: Opposed, given: Figures) -> None:
    """Make a hit's one damage roll match its corrected test, and any figures that are `given`."""
    entry = tx.db.log.get(test.damage_id)
    if not isinstance(entry, DamageEntry) or not isinstance(old := entry.damage.source, Hit):
        return
    if not verdicts.is_hit(tx, test):
        ledger.void(tx, entry)
        return
    found = _hit(tx, test)
    target_id = found.target.id if found.target else None
    if _who(tx.earlier(test) or test) == _who(test):  # the sheets are not read again
        margin = old.margin if found.margin == test.damage_margin else None
        stood = Figures(margin, old.weapon, old.strength, len(entry.damage.armor_faces))
        given = replace(stood, **{name: n for name, n in asdict(given).items() if n is not None})
    test.damage_margin = found.margin
    hit, armor = found.filled_in(given)
    is_same = (hit, armor, target_id) == (old, len(entry.damage.armor_faces), entry.target_id)
    if is_same and not entry.undone:
        return
    was_offer = bool(entry.offered_to) and target_id == entry.target_id
    is_offer = found.target and (was_offer or not permissions.may_change_state(tx, found.target))
    entry.offered_to = found.target.name if found.target and is_offer else ""
    entry.wound, was_hidden = None, entry.hide_armor
    scale = found.weapon_with(hit.weapon).scale
    damage.deal_again(
        tx, entry, hit, armor, tx.db.characters.get(target_id), scale, found.defender.form
    )
    entry.hide_armor |= was_hidden
    tx.save(entry)


def _who(test: Opposed) -> tuple[object, ...]:
    """Say who strikes whom, and with what skill."""
    return test.defender, *((each.character_id, each.rolled_skill) for each in test.participants)


def _undealt(tx: Transaction, test_id: int) -> _Hit:
    """Load a hit whose damage the member may roll."""
    found = _hit(tx, tx.expect(Opposed, tx.db.contests.get(test_id)))
    permissions.require_attacker(tx, found.test, found.attacker)
    if damage_of(tx, found.test) or found.test.secret or not verdicts.is_hit(tx, found.test):
        raise Outdated
    return found


def _hit(tx: Transaction, test: Opposed) -> _Hit:
    attacker, defender = verdicts.attacker_and_defender(test)
    verdict = verdicts.opposed_verdict(tx, test)
    striker, target = (_as_rolled(tx, each) for each in (attacker, defender))
    return _Hit(test, attacker, defender, striker, target, verdict.margin if verdict else 0)


def _as_rolled(tx: Transaction, side: Participant) -> Character | None:
    """Load a side's character, in the form in which it rolled."""
    character = tx.db.characters.get(side.character_id)
    return character.as_in(side.form) if character else None
