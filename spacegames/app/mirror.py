"""Keeps the browser's copy of the nodes in step. `assets/mirror.js` is the other half."""

from collections.abc import Callable, Sequence
from typing import Any

from spacegames.app.nodes import Message, Node

#: A node's properties, script, classes and children. What has not changed is the same object.
_Look = tuple[dict[str, Any], str | None, frozenset[str], tuple[Node, ...]]


class Mirror(Node):
    """The root. Its updates are numbered, so a browser that misses one asks for everything."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self._number = 0
        #: None until a browser has asked.
        self._sent: dict[int, _Look] | None = None
        self._messages: list[tuple[int, Message, int]] = []
        self._buffers: list[bytes] = []
        super().__init__("sg-app")

    def start_over(self) -> None:
        """Make the next update a whole one."""
        self._sent = {}

    def deliver(self, envelope: Message, buffers: Sequence[bytes]) -> None:
        """Input for a node that has gone is dropped."""
        if "node" not in envelope:
            self.start_over()
        elif node := next((n for n in self.walk() if n.id == envelope["node"]), None):
            node.receive(envelope["message"], buffers)

    def update(self) -> tuple[Message, list[bytes]] | None:
        """All that has changed or been sent since the last call, if anything."""
        sent, messages, buffers = self._sent, self._messages, self._buffers
        self._messages, self._buffers = [], []
        if sent is None:
            return None
        self._sent = {n.id: (n.properties, n.script, n.classes, n.children) for n in self.walk()}
        nodes = {
            str(number): _changes(sent.get(number), look)
            for number, look in self._sent.items()
            if look != sent.get(number)
        }
        if not (nodes or messages):
            return None
        self._number += 1
        root = None if sent else self.id
        return {"number": self._number, "root": root, "nodes": nodes, "messages": messages}, buffers

    def _changed(self) -> None:
        self._on_change()

    def _post(self, sender: Node, message: Message, buffers: Sequence[bytes]) -> None:
        self._messages.append((sender.id, message, len(buffers)))
        self._buffers += buffers
        self._on_change()


def _state_of(look: _Look) -> dict[str, Any]:
    properties, script, classes, children = look
    own = {"script": script, "classes": sorted(classes), "children": [n.id for n in children]}
    return {**properties, **own}


def _changes(before: _Look | None, after: _Look) -> dict[str, Any]:
    old, new = _state_of(before) if before else {}, _state_of(after)
    return {key: value for key, value in new.items() if key not in old or old[key] != value}
