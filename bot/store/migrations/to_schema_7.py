"""Converting the records of schema 6, and opening the ledger.

That log cannot be replayed. So each old effect becomes a line that holds its stored difference, and
an opening balance after them brings each account to the value that it has.
"""

import re
import sqlite3
import unicodedata
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from bot.store.migrations.rows import Json, load, rewrite, save

MOST_INSANITY, DRAMA_POINTS, BASE_ORGONE = 10, 10, 5
ACCENTS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("øđłæ", "odla")


class Account(NamedTuple):
    """One counter of a character, or with no counter the damage of one form."""

    character_id: int
    counter: str = ""
    form: str = ""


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
        self._sql = connection.execute
        (newest,) = self._sql("SELECT max(seq) FROM sqlite_sequence WHERE name = 'log'").fetchone()
        self._now = 2 * (newest or 0) + 1  # an entry's position is twice its id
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
            Account(entry.get("character_id") or 0, "Insanity"): (entry.get("insanity") or {}).get(
                "before"
            ),
        }
        for effect in [] if entry.get("undone") else entry.get("effects", []):
            account = Account(effect["character_id"], effect["counter"], effect["form"])
            if (before := found.pop(account, None)) not in (None, self._sums[account]):
                self._add(account, None, 2 * entry_id, (before or 0) - self._sums[account])
            self._add(account, entry_id, 2 * entry_id, effect["amount"])

    def _add(self, account: Account, entry_id: int | None, position: int, amount: int) -> None:
        self._write(*account, entry_id, position, "difference", amount, None, self._sums[account])
        self._sums[account] += amount

    def _write(self, *line: object) -> None:
        self._sql("INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", line)

    def open_accounts(self, character_id: int, character: Json) -> None:
        """Bring each of a character's accounts to the value that it has, and index its name."""
        sheet, state = character["sheet"], character["state"]
        balances: dict[Account, tuple[int, int | None]]
        balances = {Account(character_id): (state.get("damage", 0), None)}
        for form in (each["name"] for each in sheet.get("forms", [])):
            damage = state.get("form_damage", {}).get(form, 0)
            balances[Account(character_id, "", form)] = damage, None
        for name, maximum in _maximums(sheet, character["npc"]).items():
            if (value := state.get("counters", {}).get(name)) is not None:
                # A GM may have granted more than the maximum.
                most = None if maximum is None else max(value, maximum)
                balances[Account(character_id, name)] = value, most
        for account, (value, most) in balances.items():
            before = self._sums.pop(account, 0)
            self._write(*account, None, self._now, "add", value - before, most, before)
        for start in _name_starts(sheet["name"]):
            row = character["server_id"], start, character_id
            self._sql("INSERT INTO name_starts VALUES (?, ?, ?)", row)


def _maximums(sheet: Json, npc: bool) -> dict[str, int | None]:
    """Give the maximum of each counter that a sheet has."""
    mind = sheet["attributes"]["intellect"] + sheet["attributes"]["tenacity"]
    known = {"Drama": 0 if npc else DRAMA_POINTS, "Orgone": mind // 2 + BASE_ORGONE}
    for name in known:
        if (override := sheet["overrides"].get(name.lower())) is not None:
            known[name] = override
    own = {each["name"]: each["maximum"] for each in sheet.get("counters", [])}
    return {**known, "Insanity": MOST_INSANITY, **own}


def _name_starts(name: str) -> set[str]:
    """Give a name from each of its words onwards, without case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold()).translate(ACCENTS)
    words = re.findall(r"[^\W\d_]+|\d+", re.sub("['’]", "", plain))
    folded = re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", name).casefold())
    return {"".join(words[n:]) for n in range(len(words))} or {folded}


def _convert_effects(entry: Json) -> None:
    """Part each effect's one name into a counter and a form.

    Damage was called by a colon and the form's name.
    """
    for effect in entry.get("effects", []):
        what = effect.pop("what")
        counter, form = ("", what[1:]) if what.startswith(":") else (what, "")
        effect.update(counter=counter, form=form, operation="difference")


def _parts(attempt: Json, test: Json) -> Json:
    """Split a test into its parts.

    The typed one was not kept, so it is what the sheet and the fight do not account for.
    """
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
    """Move conditions from the combatants to their characters."""
    for combatant in fight["state"]["combatants"]:
        character = load(connection, "characters", combatant["id"])
        if combatant.get("conditions") and character:
            character["state"]["conditions"] = [
                {"condition": each, "giver_id": fight["gm_id"]}
                for each in combatant.pop("conditions")
            ]
            save(connection, "characters", combatant["id"], character)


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
