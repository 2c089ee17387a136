"""The database's layout. A released step is never edited: append one that migrates."""

import sqlite3

APPLICATION_ID = 0x53504147  # "SPAG"

_PARTIES = (
    # `table_id` is the game that it plays now. `revision` rises with every change to the party.
    """CREATE TABLE parties (
        id INTEGER PRIMARY KEY AUTOINCREMENT, table_id INTEGER, invitation TEXT UNIQUE,
        settings TEXT NOT NULL DEFAULT '{}', proposal TEXT, revision INTEGER NOT NULL DEFAULT 0)""",
    # A device in a party. `visitor` is NULL while a link from version 1 has never been opened.
    """CREATE TABLE members (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        party_id INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
        is_host INTEGER NOT NULL DEFAULT 0, visitor TEXT, name TEXT NOT NULL DEFAULT '')""",
    "CREATE INDEX members_by_party ON members (party_id)",
    "ALTER TABLE tables ADD party_id INTEGER REFERENCES parties ON DELETE CASCADE",
    "ALTER TABLE tables ADD kind TEXT NOT NULL DEFAULT ''",
    # A bit for each seat that waits for a guest.
    "ALTER TABLE tables ADD offered INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX tables_by_party ON tables (party_id)",
    # A chain of successors becomes a member, and the chain of a host's links a party.
    "CREATE INDEX links_by_successor ON links (successor)",
    "CREATE TEMP TABLE chains (token TEXT PRIMARY KEY, member_id INTEGER)",
    """INSERT INTO chains WITH RECURSIVE chain (token, member_id) AS (
        SELECT token, rowid FROM links WHERE successor IS NULL UNION
        SELECT links.token, member_id FROM links JOIN chain ON successor = chain.token)
        SELECT * FROM chain""",
    """INSERT INTO parties (id, table_id)
        SELECT rowid, table_id FROM links WHERE role = 'host' AND successor IS NULL""",
    """UPDATE tables SET party_id = (SELECT member_id FROM links JOIN chains USING (token)
        WHERE table_id = tables.id AND role = 'host')""",
    """INSERT INTO members (id, party_id, is_host, visitor)
        SELECT links.rowid, party_id, role = 'host',
            CASE WHEN role = 'host' THEN owner WHEN away THEN '' END
        FROM links JOIN tables ON id = table_id WHERE successor IS NULL""",
    """UPDATE members SET visitor = seen.visitor FROM
        (SELECT member_id, min(visitor) AS visitor FROM visits JOIN chains USING (token)
            GROUP BY member_id) AS seen
        WHERE id = member_id AND NOT is_host""",
    # A member's way to one table. A guest plays `seat` while it is `away`, and else watches.
    """CREATE TABLE new_links (
        token TEXT PRIMARY KEY, table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
        seat INTEGER, away INTEGER NOT NULL DEFAULT 0)""",
    """INSERT INTO new_links SELECT token, table_id, member_id,
        CASE WHEN role NOT IN ('host', 'spectator') THEN CAST(role AS INTEGER) END, away
        FROM links JOIN chains USING (token)""",
    # `playing` is the time of the last move in a game to carry on, so that an index finds those.
    """CREATE TABLE new_visits (
        visitor TEXT NOT NULL, token TEXT NOT NULL REFERENCES new_links ON DELETE CASCADE,
        playing TEXT, PRIMARY KEY (token, visitor))""",
    """INSERT INTO new_visits
        SELECT visitor, token, CASE WHEN touched AND NOT finished THEN updated END
        FROM visits JOIN links USING (token) JOIN tables ON id = table_id""",
    """CREATE TABLE new_chat (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        party_id INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
        name TEXT NOT NULL, text TEXT NOT NULL)""",
    """INSERT INTO new_chat
        SELECT chat.id, party_id, name, text FROM chat JOIN tables ON tables.id = table_id""",
    *(f"DROP TABLE {name}" for name in ("chains", "visits", "links", "chat")),
    *(f"ALTER TABLE new_{name} RENAME TO {name}" for name in ("links", "visits", "chat")),
    "CREATE INDEX links_by_table ON links (table_id)",
    "CREATE INDEX links_by_member ON links (member_id, table_id)",
    "CREATE INDEX visits_to_resume ON visits (visitor, playing) WHERE playing IS NOT NULL",
    "CREATE INDEX chat_by_party ON chat (party_id)",
    """CREATE TRIGGER keep_visits AFTER UPDATE OF updated, touched, finished ON tables BEGIN
        UPDATE visits SET playing = CASE WHEN new.touched AND NOT new.finished THEN new.updated END
        WHERE token IN (SELECT token FROM links WHERE table_id = new.id); END""",
    # `players` tells people of one name apart, by seat.
    "ALTER TABLE plays ADD players TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE plays ADD what_if INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE codes (
        code TEXT PRIMARY KEY, target TEXT NOT NULL UNIQUE, expires REAL NOT NULL)""",
    "CREATE TABLE wrong_codes (visitor TEXT NOT NULL, time REAL NOT NULL)",
)

_CLASSES = (
    # `revision` rises with every change, and `notices` with those that pupils must hear of.
    """CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, teacher TEXT NOT NULL UNIQUE,
        invitation TEXT NOT NULL UNIQUE, title TEXT NOT NULL, is_open INTEGER NOT NULL DEFAULT 1,
        gathered TEXT NOT NULL DEFAULT '', round INTEGER NOT NULL DEFAULT 0,
        is_playing INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0,
        notices INTEGER NOT NULL DEFAULT 0)""",
    # A course's file, or a game's name. It is apart so that no answer rewrites it.
    """CREATE TABLE class_courses (
        class_id INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE, course TEXT NOT NULL)""",
    # The browsers in which the teacher's link has been opened.
    """CREATE TABLE teachers (
        visitor TEXT NOT NULL, class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        PRIMARY KEY (visitor, class_id))""",
    """CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        token TEXT NOT NULL UNIQUE, name TEXT NOT NULL, visitor TEXT,
        step TEXT NOT NULL DEFAULT '', sits_out INTEGER NOT NULL)""",
    "CREATE INDEX pupils_by_class ON pupils (class_id)",
    # `answer` is the whole of it as JSON; the columns before repeat what the grid needs.
    """CREATE TABLE answers (
        class_id INTEGER NOT NULL, pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        identity TEXT NOT NULL, step TEXT NOT NULL, time TEXT NOT NULL, is_right INTEGER NOT NULL,
        rule TEXT, handed_in INTEGER NOT NULL, answer TEXT NOT NULL,
        UNIQUE (class_id, identity))""",
    "CREATE INDEX answers_by_pupil ON answers (pupil_id)",
    """CREATE TABLE hints (
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, step TEXT NOT NULL,
        count INTEGER NOT NULL, PRIMARY KEY (pupil_id, step))""",
    # One pupil's part in one round of the tournament.
    """CREATE TABLE pairings (
        class_id INTEGER NOT NULL, round INTEGER NOT NULL,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, seat INTEGER NOT NULL,
        against_bot INTEGER NOT NULL, table_id INTEGER REFERENCES tables ON DELETE SET NULL,
        token TEXT NOT NULL, watching TEXT NOT NULL, points REAL, score INTEGER NOT NULL,
        conceded INTEGER NOT NULL, PRIMARY KEY (pupil_id, round))""",
    "CREATE INDEX pairings_by_class ON pairings (class_id)",
    "CREATE INDEX pairings_by_table ON pairings (table_id)",
)

_FILL_SEATS = "INSERT INTO play_seats SELECT * FROM seats_in_plays"
_RESULTS = (
    "CREATE INDEX plays_by_time ON plays (finished_at)",
    "CREATE INDEX plays_by_game ON plays (game, finished_at, what_if)",
    "CREATE INDEX plays_by_owner ON plays (owner)",
    "CREATE INDEX visits_by_visitor ON visits (visitor)",
    # Repeats who sat where in `plays`, so that counting reads no game. Triggers keep it true.
    # `sitter` is a `store.play_search.Sitter` as JSON.
    """CREATE TABLE play_seats (
        play_id INTEGER NOT NULL, seat INTEGER NOT NULL, sitter TEXT NOT NULL, counts INTEGER,
        won INTEGER, PRIMARY KEY (play_id, seat)) WITHOUT ROWID""",
    "CREATE INDEX play_seats_by_sitter ON play_seats (sitter, counts, won)",
    """CREATE VIEW seats_in_plays AS SELECT plays.id AS play_id, key,
        CASE WHEN json_extract(names, fullkey) = ''
        THEN json_array(value, '', '', '', 0, game, key, json_array_length(seats))
        ELSE json_array(value, json_extract(names, fullkey), owner,
            coalesce(json_extract(players, fullkey), ''),
            (SELECT count(*) FROM json_each(names) AS other WHERE other.key < seat.key
                AND lower(other.value) = lower(json_extract(names, seat.fullkey)))) END,
        NOT what_if, json_extract(result, '$.won_' || key)
        FROM plays, json_each(CASE WHEN json_valid(seats) AND json_valid(names)
            AND json_valid(players) AND json_valid(result) THEN seats ELSE '[]' END) AS seat""",
    _FILL_SEATS,
    f"CREATE TRIGGER add_seats AFTER INSERT ON plays BEGIN {_FILL_SEATS} WHERE play_id = new.id;"
    " END",
    f"""CREATE TRIGGER change_seats AFTER UPDATE OF owner, names, players, result, what_if ON plays
        BEGIN DELETE FROM play_seats WHERE play_id = old.id;
        {_FILL_SEATS} WHERE play_id = new.id; END""",
    """CREATE TRIGGER drop_seats AFTER DELETE ON plays BEGIN
        DELETE FROM play_seats WHERE play_id = old.id; END""",
)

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
    (
        *_PARTIES,
        *_CLASSES,
        *_RESULTS,
    ),
)

VERSION = len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    for step in MIGRATIONS[version:]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")
