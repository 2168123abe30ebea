-- `to_schema_8.py` then converts the records.

-- A character is now updated in place, so only a real deletion ever fires its triggers.
DROP TRIGGER shared_unlisted;
DROP TRIGGER character_saved;
CREATE VIEW listings_due AS SELECT
    id, server_id, user_id,
    json_extract(data, '$.owner_name') AS owner_name, json_extract(data, '$.sheet.name') AS name,
    json_extract(data, '$.npc') AS npc, json_extract(data, '$.chosen') AS chosen,
    json_extract(data, '$.fight_id') AS fight_id
FROM characters WHERE user_id IS NOT 0; -- no name finds the holder of shared counters
CREATE TRIGGER character_made AFTER INSERT ON characters BEGIN
    DELETE FROM listings WHERE id = new.id;
    INSERT INTO listings SELECT * FROM listings_due WHERE id = new.id;
END;
CREATE TRIGGER character_changed AFTER UPDATE ON characters BEGIN
    DELETE FROM listings WHERE id = new.id;
    INSERT INTO listings SELECT * FROM listings_due WHERE id = new.id;
END;

-- A thread that had a party was a campaign of its own by that alone. It now takes a record.
INSERT OR IGNORE INTO campaigns SELECT DISTINCT channel_id, '{}' FROM parties;

DELETE FROM parties WHERE character_id NOT IN (SELECT id FROM characters);
CREATE TRIGGER party_left AFTER DELETE ON characters BEGIN
    DELETE FROM parties WHERE character_id = old.id;
END;

UPDATE messages SET language = 'en' WHERE language = '';

-- A typed roll looks for the calls that anyone may answer.
ALTER TABLE contests ADD open_in INTEGER AS (
    CASE WHEN json_extract(data, '$.open_to_all') AND NOT json_extract(data, '$.cancelled')
    THEN json_extract(data, '$.channel_id') END
);
CREATE INDEX contests_open ON contests (open_in) WHERE open_in IS NOT NULL;

-- A made-up NPC now has numbers for each skill.
UPDATE remembered SET name = name || '|' || json_extract(text, '$.skill')
WHERE kind LIKE 'npc:%' AND json_valid(text) AND json_extract(text, '$.skill') NOTNULL;

-- What a line comes to may depend on the state that it meets. Stored lines count as they did.
ALTER TABLE ledger ADD proviso TEXT;
ALTER TABLE ledger ADD proviso_form TEXT NOT NULL DEFAULT '';
ALTER TABLE ledger ADD halves INTEGER NOT NULL DEFAULT 2;
CREATE INDEX ledger_provisos ON ledger (character_id, position) WHERE proviso IS NOT NULL;

-- Discord soon stops telling of a thread that is not in use, but a recap must still find it.
CREATE TABLE threads (
    id INTEGER PRIMARY KEY, -- Discord's
    parent_id INTEGER NOT NULL,
    private INTEGER NOT NULL
);
CREATE INDEX threads_by_parent ON threads (parent_id);
ALTER TABLE campaigns ADD linked_to INTEGER AS (json_extract(data, '$.linked_to'));
CREATE INDEX campaigns_linked ON campaigns (linked_to) WHERE linked_to IS NOT NULL;
