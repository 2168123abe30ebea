"""Who a line's words could be. It is fetched first, so no store is held while the line is read."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.play import lookup, permissions, remembered, who
from bot.play.contests.opposed import gm_to_ask
from bot.play.contests.sides import Entrant
from bot.play.rolls.attempts import SheetTest
from bot.play.transaction import Member, Transaction
from bot.play.who import Name
from bot.rules import Sheet, limits
from bot.rules.names import is_form_of, matching
from bot.store.characters import Character, Named

Fitted = dict[tuple[str, bool], Named | Member | str]
"""Whom each name means, by what was typed and whether that is the whole name.

A made-up NPC is just a name.
"""


@dataclass(frozen=True)
class Directory:
    """What a line's reader may know of the names at this table."""

    caller: Member
    sheets: Mapping[int, Sheet]
    """The sheet that each member plays, by the member's id."""
    names: Mapping[tuple[str, bool], Entrant]
    """Whom each name means, by what was typed and whether that is the whole name."""
    known: Sequence[str]
    """The names to offer for one that fits nobody."""
    learned: Collection[str]
    """The words that the caller has said to be skills."""
    has_gm: bool
    """Whether there is a GM to ask for the numbers of an NPC that is not known."""

    def member(self, member: Member) -> Entrant:
        return Entrant(SheetTest(""), member, sheet=self.sheets.get(member.id))


def candidates(tx: Transaction, names: Sequence[Name]) -> tuple[list[Named], list[str]]:
    """List the characters that a line could name, and the NPCs that the member knows by name."""
    fighting = [each for each in lookup.combatants(tx) if each.npc]
    unseen = [each.name for each in fighting if not permissions.may_see_sheet(tx, each)]
    return lookup.visible(tx, *who.searched_by(names)), [*remembered.npcs(tx), *unseen]


def fit_names(
    member: Member, names: Sequence[Name], characters: list[Named], made_up: list[str]
) -> tuple[Fitted, list[str]]:
    """Match the names, which needs no store. Also returns all the names that there are."""
    roster = who.Roster(member, characters)
    fitted = Fitted()
    for name in names:
        for whole in (True, False):
            if found := _fitting(roster, name, made_up, whole=whole):
                fitted[name.typed, whole] = found
    return fitted, [*list(roster.labels)[: limits.SHEETS], *made_up]


def _fitting(
    roster: who.Roster, name: Name, made_up: list[str], *, whole: bool
) -> Named | Member | str | None:
    """Find the one whom a name means.

    Copies of an NPC roll once, so a plural is one that stands.
    """
    if len(labels := roster.named(name, whole=whole)) == 1:
        return roster.labels[labels[0]]
    if len(known := matching(name.bare, made_up, whole=whole)) == 1 and not name.count:
        return known[0]
    if copies := [roster.labels[each] for each in roster.copies(name)]:
        return min(copies, key=lambda each: isinstance(each, Character) and each.wounds.fallen)
    is_plural = name.is_plural and not name.bare[-1].isdecimal()
    alike = [each for each in made_up if is_plural and is_form_of(name.bare, each)]
    return roster.owner(name) or next(iter(alike), None)


def directory(
    tx: Transaction, fitted: Fitted, known: Sequence[str], members: Iterable[int]
) -> Directory:
    """Read the sheets of those who were matched, and of the members."""
    owners = (each.id for each in fitted.values() if isinstance(each, Member))
    played = {n: lookup.player_character(tx, n) for n in {tx.member.id, *members, *owners}}
    sheets = {user_id: each.present for user_id, each in played.items() if each}

    def entrant(found: Named | Member | str) -> Entrant:
        if isinstance(found, str):
            return Entrant(SheetTest(""), name=found)
        if isinstance(found, Member):
            return Entrant(SheetTest(""), found, sheet=sheets.get(found.id))
        character = lookup.load(tx, found)
        owner = None if character.npc else Member(character.user_id, character.owner_name)
        return Entrant(SheetTest(""), owner, character.name, character.id, sheet=character.present)

    names = {key: entrant(each) for key, each in fitted.items()}
    has_gm = gm_to_ask(tx) is not None
    return Directory(tx.member, sheets, names, known, set(remembered.words(tx)), has_gm)
