"""Converting the records of schema 5. It works on plain JSON, as the models will move on."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any

Json = dict[str, Any]
Tables = dict[str, dict[int, Json]]

_DAMAGE = (LookupError, TypeError, AttributeError, ValueError)
_ROLLS_TO_CONVERT = (
    "action_id OR json_extract(data, '$.contest_id') OR json_extract(data, '$.roll.test.wounds')"
    " OR json_extract(data, '$.roll.test.range') OR json_extract(data, '$.roll.test.standing')"
    " OR id IN (SELECT json_extract(data, '$.drama_die[0]') FROM old_steps)"
    " OR id IN (SELECT json_extract(data, '$.damage_id') FROM contests WHERE json_valid(data))"
)


def convert(connection: sqlite3.Connection) -> None:
    def load(table: str, condition: str = "TRUE") -> dict[int, Json]:
        sound = f"CASE WHEN json_valid(data) THEN {condition} END"
        rows = connection.execute(f"SELECT id, data FROM {table} WHERE {sound} ORDER BY id")
        return {row_id: json.loads(data) for row_id, data in rows}

    tables = {name: load(name) for name in ("characters", "contests", "fights")}
    tables["log"] = load("log", _ROLLS_TO_CONVERT)
    trackers = [
        (fight.pop("message_id", None), fight.get("channel_id"), fight_id, fight.get("at"))
        for fight_id, fight in tables["fights"].items()
    ]
    _convert_records(tables)
    earlier, tables["steps"] = deepcopy(tables), {}
    with suppress(*_DAMAGE):  # a damaged step cannot be undone, nor can those before it
        tables["steps"].update(_converted_steps(load("old_steps"), earlier))
    for table, records in tables.items():
        rows = [(n, json.dumps(record, separators=(",", ":"))) for n, record in records.items()]
        connection.executemany(f"REPLACE INTO {table} (id, data) VALUES (?, ?)", rows)
    connection.executemany(
        "REPLACE INTO messages VALUES (?, ?, '', 0, 'fights', ?, ?)",
        [tracker for tracker in trackers if all(tracker)],
    )
    connection.execute("DROP TABLE old_steps")


def _convert_records(tables: Tables) -> None:
    converters = {
        "fights": _convert_fight,
        "characters": _convert_character,
        "log": _convert_roll,
        "contests": _convert_contest,
    }
    for table, convert_record in converters.items():
        for record in tables[table].values():
            with suppress(*_DAMAGE):  # it stays unreadable, for `check` to name
                convert_record(record, tables)


def _convert_fight(fight: Json, _: Tables) -> None:
    fight.update(_flattened(fight.get("scene", {})))
    fight.pop("scene", None)  # last, or a damaged fight would pass for an empty one


def _convert_character(character: Json, _: Tables) -> None:
    character["state"] = _state(character.pop("damage"), character.pop("drama"))
    character["fight_id"] = character.pop("combat_id")
    if character["npc"]:
        character["chosen"] = 0  # saving one used to choose it, which could give it away


def _state(damage: int, drama: int) -> Json:
    return {"damage": damage, "counters": {"Drama": drama}}


def _convert_roll(entry: Json, tables: Tables) -> None:
    if entry["kind"] != "roll":
        return
    _name_modifiers(entry["roll"]["test"])
    character = tables["characters"].get(entry["character_id"])
    for skill in character["sheet"]["skills"] if character else ():
        special = skill["specialization"]
        if special and entry["skill"] == f"{skill['name']} ({special['name']})":
            entry["specialization"] = special  # or a correction would add its dice again
    action = entry["action_id"]
    if action and all(fight.get("action_id") != action for fight in tables["fights"].values()):
        entry["closed"] = True


def _flattened(scene: Json) -> Json:
    for combatant in scene["fight"]["combatants"] if scene else ():
        standing = combatant.pop("standing")
        combatant["conditions"] = [standing] if standing["modifier"] else []
    return {"state" if name == "fight" else name: value for name, value in scene.items()}


def _name_modifiers(test: Json) -> None:
    note = test.pop("standing_note")
    values = {"wounds": test.pop("wounds"), "range": test.pop("range")}
    test["modifiers"] = [{"kind": kind, "value": n} for kind, n in values.items() if n]
    if standing := test.pop("standing"):
        test["modifiers"].append({"kind": "condition", "value": standing, "note": note})


def _convert_contest(contest: Json, tables: Tables) -> None:
    contest["participants"] = contest.pop("seats")
    is_call = contest["kind"] == "call"
    hidden = contest["hidden"] if is_call else contest.pop("hidden")
    for participant in contest["participants"]:
        participant["adjustments"] = {"modifier": participant.pop("modifier")}
        if attempt := participant["attempt"]:
            _name_modifiers(attempt["test"])
            secrecy = {"secret": hidden and participant["npc"], "shows_total": not is_call}
            for each in (attempt, *_rolls_of(participant, tables)):
                each.update(secrecy)
            # After a handover, an NPC's roll is still that of the GM who made it.
            participant["user_id"] = attempt["user_id"]
    if attack := contest.pop("attack", None):
        del contest["defender"], contest["challenger_id"]
        strike = {"attacker": 0, "target": 1, "surprised": attack["surprised"]}
        target = contest["participants"][1]
        strike["helpless"] = not target["roll_ids"]
        if damage := tables["log"].get(contest["damage_id"]):
            target_id, rating = attack["target_id"], len(damage["damage"]["armor_faces"])
            _note_effect(damage, target_id, tables["characters"].get(target_id))
            contest["armor"] = {target_id: {"trauma": rating, "projectile": rating}}
        contest["strikes"] = [strike | {"damage_id": contest.pop("damage_id")}]
        contest |= {
            name: attack[name] for name in ("weapon", "range", "hit", "in_turn", "resolved")
        }
        contest |= {"kind": "attack", "fight_id": _fight_of(contest, tables)}


def _note_effect(entry: Json, target_id: int, target: Json | None) -> None:
    """So that a correction can change the wounds by the difference."""
    taken = max(0, sum(entry["damage"]["faces"]) - sum(entry["damage"]["armor_faces"]))
    entry["effects"] = [{"character_id": target_id, "what": ":", "amount": taken}]
    entry["target_id"] = target_id
    entry["damage_before"] = max(0, target["state"]["damage"] - taken) if target else 0


def _rolls_of(participant: Json, tables: Tables) -> list[Json]:
    return [tables["log"][n] for n in participant["roll_ids"] if n in tables["log"]]


def _fight_of(attack: Json, tables: Tables) -> int:
    """0 for a fight that is over."""
    for fight_id, fight in tables["fights"].items():
        if fight.get("channel_id") == attack["channel_id"] and fight["at"] <= attack["at"]:
            return fight_id
    return 0


def _converted_steps(steps: dict[int, Json], tables: Tables) -> Iterator[tuple[int, Json]]:
    """Steps held differences. Undoing them on a copy of the records gives the earlier states."""
    for step_id, step in reversed(steps.items()):
        fight_id = step["combat_id"]
        fight = tables["fights"][fight_id]
        kept = {name: fight[name] for name in ("server_id", "channel_id", "at")}
        kept |= {"what": step["what"], "name": step["name"], "fight_id": fight_id, "undone": False}
        changes = [
            *_attack_changes(fight["attack_id"], step["before"]["attack_id"], tables),
            *_character_changes(step["changes"], tables),
            *_drama_die_changes(step["drama_die"], tables),
            _put_back(tables, "fights", fight_id, _flattened(step["before"])),
        ]
        yield step_id, kept | {"changes": changes}


def _put_back(tables: Tables, table: str, record_id: int, before: Json | None) -> Json:
    tables[table].get(record_id, {}).update(before or {})
    return {"key": [table, record_id], "before": before}


def _attack_changes(after: int | None, before: int | None, tables: Tables) -> Iterator[Json]:
    def roll_ids(attack: Json) -> list[int]:
        return [n for each in attack["participants"] for n in each["roll_ids"]]

    if after == before:
        return
    if after and (made := tables["contests"].get(after)):
        yield _put_back(tables, "contests", after, None)
        yield from (_put_back(tables, "log", n, None) for n in roll_ids(made))
    if before and (ended := tables["contests"].get(before)):
        (strike,) = ended["strikes"]
        if strike["damage_id"]:
            yield _put_back(tables, "log", strike["damage_id"], None)
        waiting = {"cancelled": False, "resolved": False, "strikes": [strike | {"damage_id": None}]}
        yield _put_back(tables, "contests", before, waiting)
        yield from (_put_back(tables, "log", n, {"closed": False}) for n in roll_ids(ended))


def _character_changes(differences: list[Json], tables: Tables) -> Iterator[Json]:
    for difference in reversed(differences):
        character_id = difference["character_id"]
        if character := tables["characters"].get(character_id):
            after = character["state"]
            damage, drama = after["damage"], after["counters"]["Drama"]
            before = _state(
                max(0, damage - difference["damage"]), max(0, drama - difference["drama"])
            )
            change = _put_back(tables, "characters", character_id, {"state": before})
            yield change | {"after": {"state": after}}


def _drama_die_changes(die: list[int] | None, tables: Tables) -> Iterator[Json]:
    if die and (entry := tables["log"].get(die[0])):
        faces = [face for place, face in enumerate(entry["roll"]["faces"]) if place != die[1]]
        before = {"roll": entry["roll"] | {"faces": faces}, "drama_left": {}}
        yield _put_back(tables, "log", die[0], before)
