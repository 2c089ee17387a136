"""What a page can wait for. A topic has changed when the answer to its query has."""

from typing import NamedTuple

from spacegames.store.database import Store

#: Each takes the topic's key. The server asks them after every commit, so keep to indexes.
QUERIES = {
    # By a link's token: moves, names, seats that are away, the party and its chat.
    "table": """SELECT tables.revision, parties.revision,
        (SELECT group_concat(seat) FROM links WHERE table_id = tables.id AND away),
        (SELECT max(chat.id) FROM chat WHERE party_id = parties.id)
        FROM links JOIN tables ON tables.id = links.table_id
        JOIN parties ON parties.id = party_id WHERE token = ?""",
    # By a party's invitation: its seats and names.
    "invitation": """SELECT parties.revision, json_extract(setup, '$.names')
        FROM parties JOIN tables ON tables.id = table_id WHERE invitation = ?""",
    # By a class's id: all that its teacher sees.
    "class": "SELECT revision FROM classes WHERE id = ?",
    # By a pupil's token: what the teacher has ordered, and the standings.
    "pupil": "SELECT notices FROM pupils JOIN classes ON classes.id = class_id WHERE token = ?",
}


class Topic(NamedTuple):
    #: One of `QUERIES`.
    kind: str
    key: str

    def state(self, store: Store) -> object:
        return store.query(QUERIES[self.kind], self.key)
