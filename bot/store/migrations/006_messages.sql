-- `to_schema_6.py` then converts the records, and drops the old tables.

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

CREATE TABLE remembered (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (server_id, user_id, kind, name)
);

CREATE TABLE parties (
    channel_id INTEGER NOT NULL,
    character_id INTEGER NOT NULL,
    played INTEGER NOT NULL, -- the revision
    PRIMARY KEY (channel_id, character_id)
) WITHOUT ROWID;
INSERT INTO parties
SELECT channel_id, json_extract(data, '$.character_id') AS character_id,
    max(json_extract(data, '$.revision'))
FROM log WHERE character_id AND NOT json_extract(data, '$.npc') GROUP BY channel_id, character_id;

-- A participant with no attempt has yet to roll. In users' text, the quotes would be escaped.
ALTER TABLE contests ADD waiting_in INTEGER AS (
    CASE WHEN instr(data, '"attempt":null') AND NOT json_extract(data, '$.cancelled')
    THEN json_extract(data, '$.channel_id') END
);
CREATE INDEX contests_waiting ON contests (waiting_in) WHERE waiting_in IS NOT NULL;

-- Finding a character by name must not read every sheet.
CREATE TABLE listings (
    id INTEGER PRIMARY KEY, -- the character's
    server_id INTEGER,
    user_id INTEGER,
    owner_name TEXT,
    name TEXT,
    npc INTEGER,
    chosen INTEGER,
    fight_id INTEGER
);
CREATE INDEX listings_by_owner ON listings (server_id, user_id);
CREATE TRIGGER character_saved AFTER INSERT ON characters BEGIN
    REPLACE INTO listings VALUES (
        new.id, new.server_id, new.user_id,
        json_extract(new.data, '$.owner_name'), json_extract(new.data, '$.sheet.name'),
        json_extract(new.data, '$.npc'), json_extract(new.data, '$.chosen'),
        json_extract(new.data, '$.fight_id')
    );
END;
CREATE TRIGGER character_deleted AFTER DELETE ON characters BEGIN
    DELETE FROM listings WHERE id = old.id;
END;

CREATE INDEX drafts_by_member ON drafts (server_id, user_id);
DROP INDEX log_by_member;
CREATE INDEX log_by_member ON log (user_id, server_id, channel_id);

ALTER TABLE contests ADD fight_id INTEGER AS (nullif(json_extract(data, '$.fight_id'), 0));
CREATE INDEX contests_by_fight ON contests (fight_id) WHERE fight_id IS NOT NULL;
