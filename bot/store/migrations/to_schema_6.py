"""Converting the records of schema 5, which kept differences where later ones keep states."""

import sqlite3
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from bot.store.migrations.rows import Json, converting, load, rewrite, save, sound


class _Table(dict[int, Json]):
    """Copies of the records that have been asked for. One that is missing is empty."""

    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self._connection, self._name = connection, name

    def __missing__(self, record_id: int) -> Json:
        return self.setdefault(record_id, load(self._connection, self._name, record_id))


Tables = dict[str, _Table]


def convert(connection: sqlite3.Connection) -> None:
    """Convert a record at a time, so that a database of any size takes little memory."""
    rewrite(connection, "fights", partial(_convert_fight, connection))
    rewrite(connection, "characters", _convert_character)
    rows = connection.execute("SELECT id, data FROM fights")
    fights = {n: fight for n, data in rows if (fight := sound("fights", data))}
    actions = {fight.get("action_id") for fight in fights.values()}
    characters = lru_cache(256)(partial(load, connection, "characters"))
    rewrite(connection, "log", partial(_convert_roll, characters, actions))
    rewrite(connection, "contests", partial(_convert_contest_and_rolls, connection, fights))
    for fight_id in fights:
        with converting("fights", fight_id):
            for step_id, step in _converted_steps(connection, fight_id):
                save(connection, "steps", step_id, step)
    connection.execute("DROP TABLE old_steps")


def _copies(connection: sqlite3.Connection) -> Tables:
    return {name: _Table(connection, name) for name in ("characters", "contests", "fights", "log")}


def _convert_contest_and_rolls(
    connection: sqlite3.Connection, fights: dict[int, Json], _: int, contest: Json
) -> None:
    tables = _copies(connection)
    _convert_contest(contest, tables, fights)
    for entry_id, entry in tables["log"].items():
        if entry:
            save(connection, "log", entry_id, entry)


def _convert_fight(connection: sqlite3.Connection, fight_id: int, fight: Json) -> None:
    if message_id := fight.pop("message_id", None):
        tracker = message_id, fight["channel_id"], fight_id, fight["at"]
        connection.execute("REPLACE INTO messages VALUES (?, ?, '', 0, 'fights', ?, ?)", tracker)
    fight.update(_flattened(fight.pop("scene", {})))


def _convert_character(_: int, character: Json) -> None:
    character["state"] = _state(character.pop("damage"), character.pop("drama"))
    character["fight_id"] = character.pop("combat_id")
    if character["npc"]:
        character["chosen"] = 0  # saving one used to choose it, which could give it away


def _state(damage: int, drama: int) -> Json:
    return {"damage": damage, "counters": {"Drama": drama}}


def _convert_roll(
    characters: Callable[[int], Json], actions: set[Any], _: int, entry: Json
) -> None:
    if entry["kind"] != "roll":
        return
    _name_modifiers(entry["roll"]["test"])
    for skill in characters(entry["character_id"]).get("sheet", {}).get("skills", ()):
        special = skill["specialization"]
        if special and entry["skill"] == f"{skill['name']} ({special['name']})":
            entry["specialization"] = special  # or a correction would add its dice again
    if entry["action_id"] and entry["action_id"] not in actions:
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


def _convert_contest(contest: Json, tables: Tables, fights: dict[int, Json]) -> None:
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
        if damage := tables["log"][contest["damage_id"]]:
            target_id, rating = attack["target_id"], len(damage["damage"]["armor_faces"])
            _note_effect(damage, target_id, tables["characters"][target_id])
            contest["armor"] = {target_id: {"trauma": rating, "projectile": rating}}
        contest["strikes"] = [strike | {"damage_id": contest.pop("damage_id")}]
        contest |= {
            name: attack[name] for name in ("weapon", "range", "hit", "in_turn", "resolved")
        }
        contest |= {"kind": "attack", "fight_id": _fight_of(contest, fights)}


def _note_effect(entry: Json, target_id: int, target: Json | None) -> None:
    """Note what damage did, so that a correction can change the wounds by the difference."""
    taken = max(0, sum(entry["damage"]["faces"]) - sum(entry["damage"]["armor_faces"]))
    entry["effects"] = [{"character_id": target_id, "what": ":", "amount": taken}]
    entry["target_id"] = target_id
    entry["damage_before"] = max(0, target["state"]["damage"] - taken) if target else 0


def _rolls_of(participant: Json, tables: Tables) -> list[Json]:
    return [tables["log"][n] for n in participant["roll_ids"] if tables["log"][n]]


def _fight_of(attack: Json, fights: dict[int, Json]) -> int:
    """Find the id of an attack's fight, or 0 for a fight that is over."""
    for fight_id, fight in fights.items():
        if fight.get("channel_id") == attack["channel_id"] and fight["at"] <= attack["at"]:
            return fight_id
    return 0


def _converted_steps(connection: sqlite3.Connection, fight_id: int) -> Iterator[tuple[int, Json]]:
    """Turn steps that held differences into earlier states, by undoing them on copies."""
    tables = _copies(connection)
    query = "SELECT id, data FROM old_steps WHERE combat_id = ? ORDER BY id DESC"
    for step_id, data in connection.execute(query, (fight_id,)).fetchall():
        step, fight = sound("old_steps", data), tables["fights"][fight_id]
        if not step:
            return  # a damaged step cannot be undone, nor can those before it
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
    if record := tables[table][record_id]:
        record.update(before or {})
    return {"key": [table, record_id], "before": before}


def _attack_changes(after: int | None, before: int | None, tables: Tables) -> Iterator[Json]:
    def roll_ids(attack: Json) -> list[int]:
        return [n for each in attack["participants"] for n in each["roll_ids"]]

    if after == before:
        return
    if after and (made := tables["contests"][after]):
        yield _put_back(tables, "contests", after, None)
        yield from (_put_back(tables, "log", n, None) for n in roll_ids(made))
    if before and (ended := tables["contests"][before]):
        (strike,) = ended["strikes"]
        if strike["damage_id"]:
            yield _put_back(tables, "log", strike["damage_id"], None)
        waiting = {"cancelled": False, "resolved": False, "strikes": [strike | {"damage_id": None}]}
        yield _put_back(tables, "contests", before, waiting)
        yield from (_put_back(tables, "log", n, {"closed": False}) for n in roll_ids(ended))


def _character_changes(differences: list[Json], tables: Tables) -> Iterator[Json]:
    for difference in reversed(differences):
        character_id = difference["character_id"]
        if character := tables["characters"][character_id]:
            after = character["state"]
            damage, drama = after["damage"], after["counters"]["Drama"]
            before = _state(
                max(0, damage - difference["damage"]), max(0, drama - difference["drama"])
            )
            change = _put_back(tables, "characters", character_id, {"state": before})
            yield change | {"after": {"state": after}}


def _drama_die_changes(die: list[int] | None, tables: Tables) -> Iterator[Json]:
    if die and (entry := tables["log"][die[0]]):
        faces = [face for place, face in enumerate(entry["roll"]["faces"]) if place != die[1]]
        before = {"roll": entry["roll"] | {"faces": faces}, "drama_left": {}}
        yield _put_back(tables, "log", die[0], before)
