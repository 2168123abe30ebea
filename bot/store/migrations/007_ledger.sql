-- `to_schema_7.py` then converts the records, and gives each character its opening balance.

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL,
    counter TEXT NOT NULL, -- empty for damage
    form TEXT NOT NULL,
    entry_id INTEGER, -- in the log, from which it may have expired
    position INTEGER NOT NULL,
    operation TEXT NOT NULL,
    amount INTEGER NOT NULL,
    most INTEGER,
    value_before INTEGER NOT NULL
);
CREATE INDEX ledger_by_account ON ledger (character_id, counter, form, position);
CREATE INDEX ledger_by_entry ON ledger (entry_id) WHERE entry_id IS NOT NULL;
CREATE TRIGGER ledger_closed AFTER DELETE ON characters BEGIN
    DELETE FROM ledger WHERE character_id = old.id;
END;
CREATE INDEX parties_by_character ON parties (character_id);
-- In a large server, a name is found by the start of any of its words, with no scan.
CREATE TABLE name_starts (
    server_id INTEGER NOT NULL,
    start TEXT NOT NULL,
    character_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, start, character_id)
) WITHOUT ROWID;
CREATE INDEX name_starts_by_character ON name_starts (character_id);
CREATE TRIGGER name_dropped AFTER DELETE ON characters BEGIN
    DELETE FROM name_starts WHERE character_id = old.id;
END;
CREATE INDEX listings_by_kind ON listings (server_id, npc, fight_id);
CREATE INDEX listings_by_name ON listings (server_id, fight_id, name COLLATE NOCASE);

CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY, -- its channel's
    data TEXT NOT NULL
);

-- A campaign's shared counters are those of a character that nobody owns, and no name finds.
CREATE TRIGGER shared_unlisted AFTER INSERT ON listings WHEN new.user_id = 0 BEGIN
    DELETE FROM listings WHERE id = new.id;
END;
