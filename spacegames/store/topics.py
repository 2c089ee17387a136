"""What a page can wait for. A topic has changed when the answer to its query has."""

from typing import NamedTuple

from spacegames.store.database import Store

#: Each takes the topic's key. The server asks them after every commit, so keep to indexes.
QUERIES = {
    # By a link's token: moves, names, seats that are away, the chat, and the group's next game.
    "table": """SELECT revision, successor,
        (SELECT group_concat(role) FROM links WHERE table_id = tables.id AND away),
        (SELECT max(chat.id) FROM chat WHERE table_id = tables.id)
        FROM links JOIN tables ON tables.id = table_id WHERE token = ?""",
}


class Topic(NamedTuple):
    #: One of `QUERIES`.
    kind: str
    key: str

    def state(self, store: Store) -> object:
        return store.query(QUERIES[self.kind], self.key)
