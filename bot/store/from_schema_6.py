"""Converting the records of schema 6, and opening the ledger.

That log cannot be replayed. So each old effect becomes a line that holds its stored difference, and
an opening balance after them brings each account to the value that it has.
"""

import json
import sqlite3
from collections import defaultdict
from functools import partial

from bot.rules.counters import INSANITY, Operation
from bot.store.characters import Characters
from bot.store.converting import Json, load, rewrite, save, to_text
from bot.store.ledger import Account, Ledger, Line
from bot.store.log import Log, position_of


def convert(connection: sqlite3.Connection) -> None:
    opening = _Opening(connection)
    rewrite(connection, "log", opening.convert_entry)
    rewrite(connection, "characters", opening.open_accounts)
    rewrite(connection, "fights", partial(_move_conditions, connection))
    rewrite(connection, "contests", _convert_contest)
    rewrite(connection, "steps", partial(_convert_step, connection))
    rewrite(connection, "drafts", _convert_draft)
    connection.execute("DELETE FROM ledger WHERE character_id NOT IN (SELECT id FROM characters)")


class _Opening:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._ledger = connection, Ledger(connection)
        self._now = Log(connection).position_now()
        self._sums: dict[Account, int] = defaultdict(int)

    def convert_entry(self, entry_id: int, entry: Json) -> None:
        damage_before = entry.pop("damage_before", None)
        if entry["kind"] == "roll":
            entry["parts"] = _parts(entry, entry["roll"]["test"])
            entry["drama_by"] = list(entry.get("drama_left", {}))
            if "effects" not in entry and entry["character_id"] and entry["roll"]["push_faces"]:
                push = {"what": ":", "amount": sum(entry["roll"]["push_faces"])}  # of schema 5
                entry["effects"] = [push | {"character_id": entry["character_id"]}]
        _convert_effects(entry)
        # What the card says that the entry found, by which a correction words it again.
        found = {
            Account(entry.get("target_id") or 0, "", entry.get("form", "")): damage_before,
            Account(entry.get("character_id") or 0, INSANITY): (entry.get("insanity") or {}).get(
                "before"
            ),
        }
        for effect in [] if entry.get("undone") else entry.get("effects", []):
            account = Account(effect["character_id"], effect["counter"], effect["form"])
            if (before := found.pop(account, None)) not in (None, self._sums[account]):
                self._add(account, None, position_of(entry_id), (before or 0) - self._sums[account])
            self._add(account, entry_id, position_of(entry_id), effect["amount"])

    def _add(self, account: Account, entry_id: int | None, position: int, amount: int) -> None:
        before = self._sums[account]
        self._ledger.save(
            Line(account, entry_id, position, Operation.DIFFERENCE, amount, None, before)
        )
        self._sums[account] += amount

    def open_accounts(self, character_id: int, stored: Json) -> None:
        character = Characters(self._connection).parse(character_id, json.dumps(stored))
        Characters(self._connection).index_name(character)
        balances: dict[Account, tuple[int, int | None]] = {}
        for form in character.forms:
            balances[Account(character_id, "", form)] = character.as_in(form).damage, None
        for name, counter in character.counters.items():
            if name in character.state.counters:
                value = character.value(name)  # a GM may have granted more than the maximum
                most = None if counter.maximum is None else max(value, counter.maximum)
                balances[Account(character_id, name)] = value, most
        for account, (value, most) in balances.items():
            before = self._sums.pop(account, 0)
            self._ledger.save(
                Line(account, None, self._now, Operation.ADD, value - before, most, before)
            )


def _convert_effects(entry: Json) -> None:
    """Damage was called by a colon and the form's name, and a counter by its own."""
    for effect in entry.get("effects", []):
        what = effect.pop("what")
        counter, form = ("", what[1:]) if what.startswith(":") else (what, "")
        effect.update(counter=counter, form=form, operation="difference")


def _parts(attempt: Json, test: Json) -> Json:
    """The typed part was not kept, so it is what the sheet and the fight do not account for."""
    typed = dict(test)
    given = {"modifiers": typed.pop("modifiers", [])}
    if not attempt.get("character_id"):
        return {"given": given, "typed": typed}
    given |= {name: typed.pop(name) for name in ("skill", "attribute")}
    if special := attempt.get("specialization"):
        given["extra_dice"] = special["dice"]
        typed["extra_dice"] -= special["dice"]
    if attempt.get("action_id") or attempt.get("shows_total"):
        given["actions"] = typed.pop("actions")
    ability, _, swapped = attempt["skill"].partition(" + ")
    return {
        "ability": ability,
        "attribute": swapped.lower() or None,
        "given": given,
        "typed": typed,
    }


def _convert_contest(_: int, contest: Json) -> None:
    for participant in contest.get("participants", []):
        if attempt := participant["attempt"]:
            attempt["parts"] = _parts(attempt, attempt.pop("test"))
    contest.pop("fallen_ids", None)  # the ledger knows
    former = contest.pop("former_targets", {})
    if "surprised_ids" in contest:
        contest["surprised_ids"] += [int(n) for n, each in former.items() if each["surprised"]]


def _move_conditions(connection: sqlite3.Connection, _: int, fight: Json) -> None:
    """From the combatants to their characters."""
    for combatant in fight["state"]["combatants"]:
        character = load(connection, "characters", combatant["id"])
        if combatant.get("conditions") and character:
            character["state"]["conditions"] = [
                {"condition": each, "giver_id": fight["gm_id"]}
                for each in combatant.pop("conditions")
            ]
            save(connection, "characters", combatant["id"], to_text(character))


def _convert_step(connection: sqlite3.Connection, _: int, step: Json) -> None:
    step["by_difference"] = True
    for change in step["changes"]:
        table, record_id = change["key"]
        for fields in filter(None, [change["before"], change.get("after")]):
            fields.pop("damage_before", None)
            _convert_effects(fields)
            if table == "contests":
                _convert_contest(record_id, fields)
        if table == "log" and (before := change["before"]):
            entry = load(connection, "log", record_id) | before
            if entry.get("kind") == "roll":
                before["parts"] = _parts(entry, entry["roll"]["test"])
                before["drama_by"] = list(entry.get("drama_left", {}))


def _convert_draft(_: int, draft: Json) -> None:
    if question := draft.get("question"):
        question["decisions"] = question.pop("answers")
