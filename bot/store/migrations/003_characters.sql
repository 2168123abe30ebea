CREATE TABLE characters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    data TEXT NOT NULL,
    server_id INTEGER AS (json_extract(data, '$.server_id')),
    user_id INTEGER AS (json_extract(data, '$.user_id'))
);
CREATE INDEX characters_by_owner ON characters (server_id, user_id);

CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    data TEXT NOT NULL,
    server_id INTEGER AS (json_extract(data, '$.server_id')),
    user_id INTEGER AS (json_extract(data, '$.user_id')),
    at INTEGER AS (json_extract(data, '$.at'))
);
