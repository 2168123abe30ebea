"""Converting the records of schema 7, so that the running bot need know no earlier shape.

A step of undo holds some of another record's fields, so each conversion works on whichever fields
it is given.
"""

import json
import sqlite3
from collections.abc import Iterator
from functools import partial

from bot.store.migrations import answers_to_tests
from bot.store.migrations.rows import Json, converting, load, rewrite, save, sound

UNUSED_IN_TEST = ("wounds", "range", "standing", "standing_note")
UNUSED_IN_COMBATANT = ("standing", "conditions")


def convert(connection: sqlite3.Connection) -> None:
    for (fight_id,) in connection.execute("SELECT id FROM fights").fetchall():
        with converting("fights", fight_id):
            _move_conditions_in_steps(connection, fight_id)
    tests = answers_to_tests.make_tests(connection)
    rewrite(connection, "log", partial(_convert_entry, connection))
    _link_second_chances(connection)
    rewrite(connection, "contests", _convert_contest)
    rewrite(connection, "fights", partial(_convert_fight, connection))
    rewrite(connection, "steps", partial(_convert_step, tests))
    rewrite(connection, "drafts", _convert_draft)
    rewrite(
        connection, "characters", partial(_convert_character, connection, _fighting(connection))
    )


def _convert_entry(connection: sqlite3.Connection, _: int, entry: Json) -> None:
    """Store who may see its secrets: a campaign's GM sees none of another's NPC."""
    _trim_roll(entry)
    if entry.get("campaign_gms") and not _is_open_to_gms(connection, entry):
        entry["campaign_gms"] = []


def _fighting(connection: sqlite3.Connection) -> set[int]:
    fights = (sound("fights", data) for (data,) in connection.execute("SELECT data FROM fights"))
    return {each["id"] for fight in fights if fight for each in fight["state"]["combatants"]}


def _convert_character(
    connection: sqlite3.Connection, fighting: set[int], character_id: int, character: Json
) -> None:
    """Say which counters are supplies, and which conditions were given outside a fight."""
    for counter in character["sheet"].get("counters", []):
        first = _first_value(connection, character_id, counter["name"])
        if counter.get("maximum") is not None and first not in (None, counter["maximum"]):
            counter["supply"] = False
    for each in character["state"].get("conditions", []):
        if each["condition"].get("rounds") and character_id not in fighting:
            each["condition"]["keeps_rounds"] = True


def _first_value(connection: sqlite3.Connection, character_id: int, counter: str) -> int | None:
    """Find the value that a counter was made with, which may have taken several lines to set."""
    query = """
        SELECT position, operation, amount FROM ledger
        WHERE (character_id, counter, form) = (?, ?, '') ORDER BY position, id LIMIT 3
    """
    lines, value = connection.execute(query, (character_id, counter)).fetchall(), None
    for position, operation, amount in lines:
        if operation == "set" and position <= lines[0][0] + 1:
            value = amount
    return value


def _is_open_to_gms(connection: sqlite3.Connection, entry: Json) -> bool:
    if entry["kind"] in ("news", "damage"):
        return False
    if not entry.get("contest_id"):
        return True
    # One that has been deleted may have been an attack.
    return load(connection, "contests", entry["contest_id"]).get("kind") in ("opposed", "call")


def _trim_roll(fields: Json) -> None:
    """Drop the fields that a roll or an attempt no longer has."""
    fields.pop("answer_to", None)
    (fields.get("answer") or {}).pop("roll_id", None)
    parts, roll = fields.get("parts", {}), fields.get("roll", {})
    for test in filter(None, [parts.get("given"), parts.get("typed"), roll.get("test")]):
        _drop(test, UNUSED_IN_TEST)


def _drop(fields: Json, names: tuple[str, ...]) -> None:
    for name in names:
        fields.pop(name, None)


def _link_second_chances(connection: sqlite3.Connection) -> None:
    """Give each roll that was tried again the id of that try: its roller's next one like it."""
    unlinked = """
        SELECT id FROM log WHERE json_extract(data, '$.retried')
        AND json_extract(data, '$.retry_id') ISNULL AND json_extract(data, '$.contest_id') ISNULL
        ORDER BY json_extract(data, '$.revision')
    """
    taken: set[int] = set()
    for (entry_id,) in connection.execute(unlinked).fetchall():
        if not (entry := load(connection, "log", entry_id)):
            continue
        with converting("log", entry_id):
            later = _later_tries(connection, entry_id, entry)
            retry_id, retry = next((each for each in later if each[0] not in taken), (0, {}))
        if retry:
            taken.add(retry_id)
            entry["retry_id"] = retry_id
            retry["answered_id"] = entry_id if entry.get("answer") else entry.get("answered_id")
            save(connection, "log", entry_id, entry)
            save(connection, "log", retry_id, retry)


def _later_tries(
    connection: sqlite3.Connection, entry_id: int, entry: Json
) -> Iterator[tuple[int, Json]]:
    query = """
        SELECT id, data FROM log WHERE (user_id, server_id, channel_id) = (?, ?, ?) AND id > ?
        AND json_extract(data, '$.is_retry') ORDER BY id LIMIT 20
    """
    whose = entry["user_id"], entry["server_id"], entry["channel_id"]
    for retry_id, data in connection.execute(query, (*whose, entry_id)).fetchall():
        retry = sound("log", data)
        is_alike = all(retry.get(name) == entry.get(name) for name in ("name", "label", "skill"))
        if is_alike and not retry.get("contest_id") and retry["revision"] >= entry["revision"]:
            yield retry_id, retry


def _convert_contest(_: int, contest: Json) -> None:
    _trim_participants(contest)
    contest["left_out"] = dict.fromkeys(contest.get("left_out", []), "fallen")
    if contest["kind"] == "attack":
        contest["campaign_gms"] = []
        if contest["resolved"] and contest.get("resolved_at") is None:
            roll_ids = [n for each in contest["participants"] for n in each["roll_ids"]]
            contest["resolved_at"] = 2 * max(roll_ids) + 1  # just after its last roll


def _trim_participants(fields: Json) -> None:
    for participant in fields.get("participants", []):
        _drop(participant["adjustments"], UNUSED_IN_TEST)
        _trim_roll(participant["attempt"] or {})


def _convert_fight(connection: sqlite3.Connection, _: int, fight: Json) -> None:
    _trim_combatants(fight)
    fighting = (each["id"] for each in fight["state"]["combatants"] if fight["state"].get("round"))
    sheets = {each: load(connection, "characters", each) for each in fighting}
    fight["foes"] = {str(n): each["sheet"]["name"] for n, each in sheets.items() if each.get("npc")}
    if not fight.get("campaign_id"):
        campaign_id = fight["channel_id"]
        while linked_to := load(connection, "campaigns", campaign_id).get("linked_to"):
            campaign_id = linked_to
        fight["campaign_id"] = campaign_id


def _trim_combatants(fields: Json) -> None:
    for combatant in fields.get("state", {}).get("combatants", []):
        _drop(combatant, UNUSED_IN_COMBATANT)


def _convert_step(tests: dict[int, int], _: int, step: Json) -> None:
    answers_to_tests.follow_in_step(tests, step)
    trims = {"log": _trim_roll, "contests": _trim_participants, "fights": _trim_combatants}
    for change in step["changes"]:
        if trim := trims.get(change["key"][0]):
            trim(change["before"] or {})
            trim(change.get("after", {}))


def _move_conditions_in_steps(connection: sqlite3.Connection, fight_id: int) -> None:
    """Have a step from before the ledger put conditions back on characters, not on combatants.

    The steps are walked as undo would take them, newest first, to learn what each one finds.
    """
    fight = load(connection, "fights", fight_id)
    found: dict[int, list[Json]] = {}
    query = "SELECT id, data FROM steps WHERE fight_id = ? ORDER BY id DESC"
    for step_id, data in connection.execute(query, (fight_id,)).fetchall() if fight else ():
        step = sound("steps", data)
        if not step.get("by_difference"):
            for character_id, state in _earlier_states(step, "characters"):
                found[character_id] = state.get("conditions", [])
            continue
        for _, state in _earlier_states(step, "fights"):
            for combatant in state["combatants"]:
                character_id = combatant["id"]
                if character_id not in found:
                    character = load(connection, "characters", character_id)
                    found[character_id] = character.get("state", {}).get("conditions", [])
                conditions = combatant.get("conditions", [])
                before = [{"condition": each, "giver_id": fight["gm_id"]} for each in conditions]
                after = [each for each in found[character_id] if not each.get("given")]
                if before or after:
                    _note_conditions(step, character_id, before, after)
                found[character_id] = before
        save(connection, "steps", step_id, step)


def _earlier_states(step: Json, table: str) -> list[tuple[int, Json]]:
    """List the `state` that a step puts back in each of a table's records, with the record's id."""
    return [
        (each["key"][1], each["before"]["state"])
        for each in step.get("changes", [])
        if each["key"][0] == table and "state" in (each["before"] or {})
    ]


def _note_conditions(step: Json, character_id: int, before: list[Json], after: list[Json]) -> None:
    key = ["characters", character_id]
    change = next((each for each in step["changes"] if each["key"] == key), None)
    if change is None:
        change = {"key": key, "before": {}, "after": {}}
        step["changes"].append(change)
    for side, conditions in (("before", before), ("after", after)):
        change[side].setdefault("state", {})["conditions"] = conditions


def _convert_draft(_: int, draft: Json) -> None:
    """Keep a question about a line or a sheet as the command or dialog that it came from.

    Any other is closed, as it held nothing that is long to type again.
    """
    if question := draft.get("question"):
        ((purpose, given),) = draft["inputs"].items()
        if use := _use_for(purpose, json.loads(given)):
            question["use"], draft["inputs"] = use, {}
        else:
            draft["question"] = None


def _use_for(purpose: str, given: object) -> Json | None:
    match purpose, given:
        case "r", line:
            return _use("/r", {"text": line})
        case "vs", [line, _]:
            return _use("/vs", {"text": line})
        case "dice", [line, secret]:
            return _use("/dice", {"expr": line}, secret=secret)
        case "answer", [roll_id, shown, line]:
            return _use(f"answer:{roll_id}:{shown}", {"against": line})
        case "enter", [contest_id, line, None]:
            return _use(f"enter-line:{contest_id}", {"line": line})
        case "fix", [contest_id, shown, dict(lines)]:
            return _use(f"correct-test:{contest_id}:{shown}", lines)
        case "sheet", {"inputs": boxes, "purpose": numbers}:
            names = "character_id", "npc", "fight_id", "version", "values_id"
            ids = ":".join(str(int(numbers.get(name, 0))) for name in names)
            return _use(f"save-sheet:{ids}", boxes)
    return None


def _use(name: str, texts: Json, **options: object) -> Json:
    return {"name": name, "inputs": texts | options, "lines": list(texts)}
