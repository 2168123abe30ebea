"""Part of the step to schema 8: a roll that was answered with another becomes an opposed test."""

import sqlite3

from bot.store.migrations.rows import Json, converting, load, save

OF_AN_ATTEMPT = (
    "user_id name npc stand_in character_id sheet_unused form skill specialization action_id "
    "horror use wear cost ammunition may_record takes_drama secret shows_total parts"
)
OF_A_RECORD = "server_id channel_id at revision fight_id campaign_gms undone voided_by label"


def make_tests(connection: sqlite3.Connection) -> dict[int, int]:
    """Make a test for each opposing roll. Returns the tests' ids, by those rolls' ids."""
    query = "SELECT id FROM log WHERE json_extract(data, '$.answer_to') ORDER BY id"
    tests = {}
    for (rival_id,) in connection.execute(query).fetchall():
        rival = load(connection, "log", rival_id)
        if roll := load(connection, "log", rival.get("answer_to")):
            with converting("log", rival_id):
                tests[rival_id] = _make_test(connection, roll, rival_id, rival)
    return tests


def _make_test(connection: sqlite3.Connection, roll: Json, rival_id: int, rival: Json) -> int:
    """Store the test of one opposing roll.

    If the answer was set aside or replaced, the test is voided as that roll is.
    """
    roll_id, answer = rival["answer_to"], roll.get("answer") or {}
    test = _picked(rival, OF_A_RECORD) | {
        "kind": "opposed",
        "revision": roll["revision"],
        "gm_id": None,
        "answered_by": answer.get("user_id", rival["user_id"]),
        "cancelled": False,
        "defender": None,
        "participants": [_participant(roll_id, roll), _participant(rival_id, rival)],
    }
    test_id = connection.execute("INSERT INTO contests (data) VALUES ('{}')").lastrowid
    assert test_id
    save(connection, "contests", test_id, test)
    save(connection, "log", rival_id, rival | {"contest_id": test_id})
    if answer.get("roll_id") == rival_id:
        answer["test_id"], roll["contest_id"] = test_id, None if rival.get("undone") else test_id
        save(connection, "log", roll_id, roll)
    if roll.get("contest_id") == test_id:
        connection.execute(
            "UPDATE messages SET (record_table, record_id) = ('contests', ?)"
            " WHERE (record_table, record_id) = ('log', ?)",
            (test_id, roll_id),
        )
    return test_id


def _participant(roll_id: int, roll: Json) -> Json:
    rest = {"adjustments": {}, "attempt": _picked(roll, OF_AN_ATTEMPT), "roll_ids": [roll_id]}
    return _picked(roll, "user_id name npc") | rest


def _picked(record: Json, names: str) -> Json:
    return {name: record[name] for name in names.split() if name in record}


def follow_in_step(tests: dict[int, int], step: Json) -> None:
    """Have a step of undo that made or voided an opposing roll do the same to its test."""
    for change in list(step["changes"]):
        table, record_id = change["key"]
        before, after = change["before"], change.get("after", {})
        if table != "log":
            continue
        for fields in (before or {}, after):
            if answer := fields.get("answer"):
                answer["test_id"] = tests.get(answer["roll_id"])
            if "answer" in fields:
                has_difficulty = fields.get("roll", {}).get("difficulty")
                fields["contest_id"] = answer["test_id"] if answer and not has_difficulty else None
        if record_id in tests and (before is None or "undone" in before):
            step["changes"].append(
                {
                    "key": ["contests", tests[record_id]],
                    "before": before and _picked(before, "undone voided_by"),
                    "after": _picked(after, "undone voided_by"),
                }
            )
