"""Adds a million stored games, of 20 moves each, to the server's database."""

import json
import sqlite3
import sys
import time

path, rules, moves = sys.argv[1:]
setup = {"rules": rules, "host": "south", "position": "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"}
events = [{"type": "sat", "by": side, "name": ""} for side in ("south", "north")]
events += [{"type": "moved", "house": house} for house in moves[:20]]

database = sqlite3.connect(path)
database.executescript("PRAGMA journal_mode = OFF; CREATE TEMP TABLE game (number INTEGER PRIMARY KEY, event)")
database.executemany("INSERT INTO game VALUES (NULL, ?)", [(json.dumps(event),) for event in events])
database.execute(
    """WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 1000000)
    INSERT INTO tables SELECT id, printf('%04X-Z%03X', id / 16, id % 16), ?, ? FROM ids""",
    (json.dumps(setup), int(time.time() * 1000)),
)
database.execute("INSERT INTO events SELECT id, number, event, NULL FROM tables NOT INDEXED CROSS JOIN game")
database.commit()
database.close()
