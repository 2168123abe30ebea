-- `from_schema_6.py` then converts the records, and gives each character its opening balance.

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
