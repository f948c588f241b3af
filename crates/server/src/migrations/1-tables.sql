CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    setup TEXT NOT NULL,
    -- When someone last had it open, in milliseconds since 1970.
    used_at INTEGER NOT NULL
) STRICT;

CREATE INDEX tables_by_use ON tables (used_at);

CREATE TABLE events (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    -- On the event of sitting down: the SHA-256 of the seat's secret.
    secret_hash BLOB,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
