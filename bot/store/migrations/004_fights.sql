CREATE TABLE combats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    data TEXT NOT NULL,
    server_id INTEGER AS (json_extract(data, '$.server_id'))
);
CREATE INDEX combats_by_server ON combats (server_id);

CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    data TEXT NOT NULL,
    combat_id INTEGER AS (json_extract(data, '$.combat_id'))
);
CREATE INDEX steps_by_combat ON steps (combat_id);
