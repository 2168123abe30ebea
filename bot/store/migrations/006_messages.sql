-- `from_schema_5.py` then converts the records, and drops the old tables.

CREATE TABLE messages (
    id INTEGER PRIMARY KEY, -- Discord's
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    private INTEGER NOT NULL,
    record_table TEXT NOT NULL,
    record_id INTEGER NOT NULL,
    at INTEGER NOT NULL
);
CREATE INDEX messages_by_record ON messages (record_table, record_id);

ALTER TABLE combats RENAME TO fights;

ALTER TABLE steps RENAME TO old_steps;
CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    data TEXT NOT NULL,
    fight_id INTEGER AS (json_extract(data, '$.fight_id')),
    undone INTEGER AS (json_extract(data, '$.undone'))
);
CREATE INDEX steps_by_fight ON steps (fight_id, undone);

ALTER TABLE log ADD action_id INTEGER AS (json_extract(data, '$.action_id'));
CREATE INDEX log_by_action ON log (action_id) WHERE action_id IS NOT NULL;
