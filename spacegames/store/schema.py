"""The database's layout. A released step is never edited: append one that migrates."""

APPLICATION_ID = 0x53504147  # "SPAG"

#: Step n takes a database from version n to n + 1.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # `setup` is a record without actions. `revision` rises with every change of the actions.
        """CREATE TABLE tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, setup TEXT NOT NULL,
            owner TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 0,
            undos INTEGER NOT NULL DEFAULT 0, touched INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0, updated TEXT NOT NULL)""",
        # `hand` is the visitor whose tap began with this action.
        """CREATE TABLE actions (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL, action TEXT NOT NULL, hand TEXT,
            PRIMARY KEY (table_id, number)) WITHOUT ROWID""",
        # `role` is "host", "spectator" or a seat's number; a seat is `away` once its link is used.
        # `successor` is the same person's link to the group's next game.
        """CREATE TABLE links (
            token TEXT PRIMARY KEY,
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            role TEXT NOT NULL, away INTEGER NOT NULL DEFAULT 0,
            successor TEXT REFERENCES links ON DELETE SET NULL, UNIQUE (table_id, role))""",
        """CREATE TABLE visits (
            visitor TEXT NOT NULL, token TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
            PRIMARY KEY (visitor, token))""",
        """CREATE TABLE chat (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            name TEXT NOT NULL, text TEXT NOT NULL)""",
        "CREATE INDEX chat_by_table ON chat (table_id)",
        """CREATE TABLE plays (
            id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint TEXT NOT NULL UNIQUE,
            table_id INTEGER UNIQUE REFERENCES tables ON DELETE SET NULL,
            game TEXT NOT NULL, owner TEXT NOT NULL, finished_at TEXT NOT NULL,
            seats TEXT NOT NULL, names TEXT NOT NULL, options TEXT NOT NULL,
            result TEXT NOT NULL, record TEXT NOT NULL)""",
        # Plays from the real table. `identity` tells a play that was imported before.
        """CREATE TABLE logged_plays (
            owner TEXT NOT NULL, identity TEXT NOT NULL, play TEXT NOT NULL,
            PRIMARY KEY (owner, identity))""",
        """CREATE TABLE notes (
            owner TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (owner, key))""",
    ),
)

VERSION = len(MIGRATIONS)
