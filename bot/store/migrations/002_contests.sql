CREATE TABLE contests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    data TEXT NOT NULL,
    server_id INTEGER AS (json_extract(data, '$.server_id')),
    at INTEGER AS (json_extract(data, '$.at'))
);
