"""The one way from names and groups to characters, for every command and suggestion."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.play import lookup, permissions
from bot.play.transaction import Member, Transaction
from bot.rules import Refusal, limits
from bot.rules.names import (
    by_other_form,
    fold,
    matching,
    near_names,
    plain,
    plain_words,
    unnumbered,
)
from bot.rules.refusal import Doubt, UnknownName
from bot.store.characters import Character, Named

MOST_PARTS_IN_NAME = 3


class Group(StrEnum):
    PARTY = "party"
    PLAYERS = "players"
    """The player characters in this channel's fight, or with no fight the party."""
    NPCS = "NPCs"
    """The NPCs in this channel's fight."""


@dataclass(frozen=True)
class Name:
    """One item of a list of people, with all that it could mean."""

    typed: str
    bare: str
    """The name without an @, an article, a count or an alias."""
    group: Group | None = None
    member: Member | None = None
    count: int | None = None
    says_all: bool = False
    is_plural: bool = False
    """It has an ending that a plural could have."""
    alias: str = ""
    joined_by: str = ""
    """What stood before it in the list, which could also be the middle of one name."""

    @classmethod
    def of(cls, text: str) -> "Name":
        return cls(text, text)


Who = Sequence[Name]
"""A list of people as it was typed. An empty one means the member's active character."""


@dataclass(frozen=True)
class Right:
    """What a command needs of the people whom it is given."""

    among: Callable[..., Sequence[Named]]
    """This lists the characters that a name may mean.

    Suggestions and refusals come from those alone.
    """
    outside: str = "not-yours"
    """Why the rest of a group is left out."""
    allows: Callable[[Transaction, Named], bool] = lambda *_: True
    """This says whom the command may touch. Naming anyone else refuses the whole command."""
    prefers_fight: bool = False
    """Combatants come first, and a saved NPC that has copies here is asked about."""
    takes_all_copies: bool = False
    """A name that fits only one NPC's copies means them all, unasked."""
    takes_members: bool = False
    """A member needs no character."""


SEE = Right(lookup.visible)
OWN = Right(lookup.own)
EDIT = Right(lookup.editable)
MANAGE = Right(lookup.managed)
COMMAND = Right(lookup.commanded)
CHANGE = Right(lookup.visible, allows=permissions.may_change_state, prefers_fight=True)
HEAL = Right(lookup.visible, prefers_fight=True)
TEST = Right(lookup.player_characters, "not-players", takes_members=True)
RUN_NPC = Right(lookup.npcs)
ENLIST = Right(lookup.enlistable)
COPY = Right(lookup.saved_npcs)
IN_PARTY = Right(lookup.party_with_npcs, "not-in-party")
TARGET = Right(lookup.combatants, "not-in-fight")
IN_FIGHT = Right(lookup.combatants, "not-in-fight", takes_all_copies=True)
REMOVE = Right(lookup.removable, "not-in-fight", takes_all_copies=True)


@dataclass
class Found:
    """The characters and members that a list of names came to."""

    characters: list[Character] = field(default_factory=list)
    by_name: set[int] = field(default_factory=set)
    """The ids of those who were not meant only as part of a group."""
    members: list[Member] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """Why each of a group was left out, by name. The catalogues word it as `left-out.<why>`."""

    def add(self, character: Character, *, by_name: bool) -> None:
        if all(each.id != character.id for each in self.characters):
            self.characters.append(character)
        if by_name:
            self.by_name.add(character.id)

    def pass_over(self, why: str, applies: Callable[[Character], bool]) -> None:
        """Leave out those of a group to whom it applies. One who was named stays."""
        passed = [each for each in self.characters if each.id not in self.by_name and applies(each)]
        self.left_out |= {each.name: why for each in passed}
        self.characters = [each for each in self.characters if each not in passed]


class Roster:
    """Matches names to a list of characters. It needs no store."""

    def __init__(self, member: Member, characters: Sequence[Named]) -> None:
        self._member = member
        self.labels = lookup.labelled(characters)

    def fitting(self, text: str, *, whole: bool = False) -> list[str]:
        """List the labels that a name fits best. Of namesakes, that is the member's own."""
        start = "".join(plain_words(text)[:1])
        labels = {label: each for label, each in self.labels.items() if start in plain(label)}
        if len(by_label := matching(text, labels, whole=True)) == 1:
            return by_label
        names = set(matching(text, {each.name for each in labels.values()}, whole=whole))
        by_name = [label for label, each in labels.items() if each.name in names]
        mine = [each for each in by_name if labels[each].user_id == self._member.id]
        are_namesakes = len(set(map(fold, names))) == 1
        return mine if are_namesakes and len(mine) == 1 else by_name

    def whole_names(self, who: Who) -> Iterator[Name]:
        """Put together again any name in a list that a comma or an "and" had cut."""
        rest = list(who)
        while rest:
            name, length = rest[0], 1
            for count in range(2, min(len(rest), MOST_PARTS_IN_NAME) + 1):
                more = "".join(each.joined_by + each.typed for each in rest[1:count])
                if self.fitting(rest[0].bare + more, whole=True):
                    joined = replace(rest[0], typed=rest[0].typed + more, bare=rest[0].bare + more)
                    name = replace(joined, group=None)
                    length = count
            yield name
            del rest[:length]

    def named(self, name: Name, *, whole: bool = False) -> list[str]:
        """List the labels that a name fits, as it was typed or else bare."""
        found = self.fitting(name.typed, whole=whole)
        is_same = name.bare == name.typed or name.count or name.says_all
        return found if found or is_same else self.fitting(name.bare, whole=whole)

    def copies(self, name: Name) -> list[str]:
        """List the labels of the NPCs that a plural or a count means: its copies, if it has any."""
        if not (name.is_plural or name.count or name.says_all):
            return []
        kinds = {label: unnumbered(each.name) for label, each in self.labels.items() if each.npc}
        fitting = matching(name.bare, set(kinds.values()))
        if fitting and not (name.count or name.says_all):
            return []  # `Cultist` only looks like a Finnish plural
        fitting = fitting or by_other_form(name.bare, set(kinds.values()))
        found = [label for label, kind in kinds.items() if [kind] == fitting]
        if name.count and not found:  # a saved NPC's own name may end in a number
            return [each for each in self.fitting(name.bare, whole=True) if each in kinds][:1]
        return [each for each in found if self.labels[each].fight_id] or found

    def owner(self, name: Name) -> Member | None:
        """Find the owner of player characters who has that name."""
        players = (each for each in self.labels.values() if not each.npc)
        owners = {Member(each.user_id, each.owner_name) for each in players}
        called = [each for each in owners if plain(each.name) == plain(name.bare)]
        return called[0] if len(called) == 1 and plain(name.bare) else None


def find(tx: Transaction, who: Who, right: Right) -> Found:
    """Turn names and groups into the characters that the member has that right to."""
    found = Found()
    if who:
        search = _Search(tx, right, who, found)
        for name in search.roster.whole_names(who):
            search.add(name)
    else:
        found.add(_active(tx), by_name=True)
    if not (found.characters or found.members):
        why = next(iter(found.left_out.values()), "not-in-fight")
        raise Refusal("nobody-left", word=who[0].typed, why=why)
    for character in found.characters:
        if not right.allows(tx, character):
            raise Refusal("not-your-character", name=character.name)
    return found


def one(tx: Transaction, who: Who, right: Right) -> Character:
    """Find the character for a command that takes only one. Of several, it asks which."""
    return choose(tx, find(tx, who, right).characters, ", ".join(each.typed for each in who))


def choose(tx: Transaction, characters: Sequence[Character], typed: str) -> Character:
    """Pick the only one of some characters, or else have the member choose."""
    labels = lookup.labelled(characters)
    if len(labels) == 1:
        return characters[0]
    doubt = Doubt("which-one", f"{typed}?", [f"name:{each}" for each in labels])
    return labels[doubt.answer_in(tx.decisions)[1]]


def suggestions(tx: Transaction, right: Right, typed: str, *, several: bool) -> list[str]:
    """List what could be typed for a right: names, and if it takes `several` the groups too."""
    allowed = [each for each in right.among(tx, typed) if right.allows(tx, each)]
    names = list(lookup.labelled(allowed))
    ids = {each.id for each in allowed}
    if not several:
        return names
    sides = [Group.PLAYERS, Group.NPCS] if tx.fight_here else []
    groups = [g for g in (Group.PARTY, *sides) if len(ids.intersection(_ids_of(tx, g))) > 1]
    kinds = [unnumbered(each.name) for each in allowed if each.fight_id]
    copies = [f"all {each}" for each in dict.fromkeys(kinds) if kinds.count(each) > 1]
    return [*names, *groups, *copies] if typed else [*groups, *copies, *names]


def searched_by(who: Who) -> list[str]:
    """List the texts by which a large server is searched. A plural's is cut down to its stem."""
    stems = (each.bare[: max(3, len(each.bare) - 3)] for each in who if each.is_plural)
    texts = (text for each in who if not each.member for text in (each.typed, each.bare))
    return list(dict.fromkeys([*texts, *stems]))


def _active(tx: Transaction) -> Character:
    character = lookup.active(tx)
    if character is None:
        raise Refusal("no-active-character") if lookup.own(tx) else Refusal("no-character")
    if not character.npc:
        lookup.require_decided(tx)
    return character


def _ids_of(tx: Transaction, group: Group) -> list[int]:
    """List the ids of a group's characters, without reading their sheets."""
    if group is Group.PARTY or (group is Group.PLAYERS and not tx.fight_here):
        ids = sorted(tx.party_ids)
    else:
        ids = [each.id for each in tx.fight_here.state.combatants] if tx.fight_here else []
    is_npc = {each.id: bool(each.npc) for each in tx.db.characters.among(tx.server_id, ids)}
    return [each for each in ids if is_npc.get(each) is (group is Group.NPCS)]


class _Search:
    """Adds whom each name means to what has been found."""

    def __init__(self, tx: Transaction, right: Right, who: Who, found: Found) -> None:
        self._tx, self._right, self._found = tx, right, found
        among = right.among(tx, *searched_by(who))
        self.roster = Roster(tx.member, among)
        self._ids = {each.id for each in among}

    def add(self, name: Name) -> None:
        roster = self.roster
        whole = [] if name.member else roster.named(name, whole=True)
        if name.member:
            self._add_member(name.member)
        elif name.group and not (whole and self._means_character(name, whole[0])):
            self._add_group(name, name.group)
        elif not whole and (copies := roster.copies(name)):
            self._add_copies(name, copies)
        elif not whole and (owner := roster.owner(name)) and not roster.named(name):
            self._add_member(owner)
        elif labels := self._candidates(name):
            self._add_one_of(name, labels)
        else:
            self._add_unknown(name)

    def _means_character(self, name: Name, label: str) -> bool:
        """Ask whether a group's word means the character that is called so."""
        choices = [f"group:{name.group}", f"character:{label}"]
        doubt = Doubt("which-character", name.typed, choices)
        return doubt.answer_in(self._tx.decisions)[0] == "character"

    def _candidates(self, name: Name) -> list[str]:
        """List the labels that a name could mean, combatants first if the right prefers them."""
        labels, fight = self.roster.labels, self._tx.fight_here
        found = self.roster.named(name)
        if name.bare.isdecimal() and not found:  # a copy's number alone
            return [
                each for each in labels if labels[each].fight_id and each.endswith(f" {name.bare}")
            ]
        if not (self._right.prefers_fight and fight):
            return found
        fighting = [label for label, each in labels.items() if fight.state.get(each.id)]
        if len(exact := matching(name.bare, fighting, whole=True)) == 1:
            return exact
        fitting = matching(name.bare, fighting)
        if not any(labels[each].npc for each in fitting):
            return found
        return list(dict.fromkeys([*fitting, *self.roster.named(name, whole=True)]))

    def _add_one_of(self, name: Name, labels: list[str]) -> None:
        """Add the one that a name fits. If it fits several, the member says which."""
        listed = self.roster.labels
        copies = [each for each in labels if listed[each].fight_id]
        are_alike = len({unnumbered(listed[each].name) for each in copies}) == 1
        if len(labels) > 1 and copies == labels and are_alike and self._right.takes_all_copies:
            return self._add_copies(name, copies)
        label = labels[0]
        if len(labels) > 1:
            choices = [
                f"saved:{each}"
                if copies and listed[each].npc and each not in copies
                else f"name:{each}"
                for each in labels
            ]
            if len(copies) > 1 and are_alike and self._right.prefers_fight:
                choices.append("all-copies:")
            doubt = Doubt("ambiguous-character", name.typed, choices)
            kind, label = doubt.answer_in(self._tx.decisions)
            if kind == "all-copies":
                return self._add_copies(name, copies)
        return self._found.add(lookup.load(self._tx, listed[label]), by_name=True)

    def _add_copies(self, name: Name, labels: list[str]) -> None:
        """Add all copies of an NPC, or with a count the first that many of those who stand."""
        copies = [lookup.load(self._tx, self.roster.labels[each]) for each in labels]
        if name.count and copies[0].fight_id:
            if name.count > len(copies):
                raise Refusal("too-few-copies", word=name.typed, count=len(copies))
            copies = sorted(copies, key=lambda each: each.wounds.fallen)[: name.count]
        for each in copies:
            self._found.add(each, by_name=bool(name.count) or not copies[1:])

    def _add_group(self, name: Name, group: Group) -> None:
        ids = _ids_of(self._tx, group)
        if not ids and (group is Group.NPCS or (group is Group.PLAYERS and self._tx.fight_here)):
            raise Refusal("nobody-on-side", word=name.typed)
        if not ids:
            raise Refusal("no-party")
        for character in self._tx.db.characters.get_all(ids):
            if character.id in self._ids:
                self._found.add(character, by_name=False)
            else:
                self._found.left_out[character.name] = self._right.outside

    def _add_member(self, member: Member) -> None:
        """Add the character that a member plays here, or the member if no character is needed."""
        if self._right.takes_members:
            return self._found.members.append(member)
        theirs = [c for c in self.roster.labels.values() if c.user_id == member.id and not c.npc]
        if not theirs:
            raise Refusal("member-has-none", name=member.name)
        played = lookup.player_character(self._tx, member.id)
        if played is None or played.id not in self._ids:
            played = choose(self._tx, [lookup.load(self._tx, c) for c in theirs], member.name)
        return self._found.add(played, by_name=True)

    def _add_unknown(self, name: Name) -> None:
        near = near_names(name.bare, list(self.roster.labels)[: limits.SHEETS])
        may_be_member = self._right.takes_members or name.typed.startswith("@")
        choices = [f"name:{each}" for each in near]
        doubt = UnknownName("unknown-character", name.typed, choices, may_be_member)
        kind, chosen = doubt.answer_in(self._tx.decisions)
        if kind == "member":
            self._add_member(chosen_member(chosen))
        else:
            self._found.add(lookup.load(self._tx, self.roster.labels[chosen]), by_name=True)


def chosen_member(choice: str) -> Member:
    """Read the member in a choice's `name#id`."""
    name, _, user_id = choice.rpartition("#")
    return Member(int(user_id), name)
