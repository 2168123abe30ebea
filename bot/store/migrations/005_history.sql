CREATE INDEX log_by_channel ON log (channel_id);
CREATE INDEX log_by_member ON log (user_id, channel_id);
CREATE INDEX contests_by_server ON contests (server_id);

CREATE TABLE faces (
    server_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    face INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id, face)
) WITHOUT ROWID;
