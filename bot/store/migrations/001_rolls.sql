-- A record is JSON in `data`. The columns that are searched by are generated from it.
-- AUTOINCREMENT keeps an old button from reaching a newer record with the same id.

CREATE TABLE interactions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    discord_id INTEGER NOT NULL UNIQUE,
    at INTEGER NOT NULL
);

CREATE TABLE settings (
    id INTEGER PRIMARY KEY, -- the server's
    data TEXT NOT NULL
);

CREATE TABLE log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    data TEXT NOT NULL,
    server_id INTEGER AS (json_extract(data, '$.server_id')),
    channel_id INTEGER AS (json_extract(data, '$.channel_id')),
    user_id INTEGER AS (json_extract(data, '$.user_id')),
    secret INTEGER AS (json_extract(data, '$.secret')),
    at INTEGER AS (json_extract(data, '$.at'))
);
