"""Keeps the browser's copy of the nodes in step. `assets/mirror.js` is the other half."""

from collections.abc import Callable, Sequence
from typing import Any

from spacegames.app.nodes import Message, Node


class Mirror(Node):
    """The root. Its updates are numbered, so a browser that misses one asks for everything."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self._number = 0
        #: None until a browser has asked.
        self._sent: dict[int, dict[str, Any]] | None = None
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
        self._sent = {node.id: _state_of(node) for node in self.walk()}
        nodes = {
            str(number): changes
            for number, state in self._sent.items()
            if (changes := _changes(sent.get(number, {}), state))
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


def _state_of(node: Node) -> dict[str, Any]:
    children = [child.id for child in node.children]
    own = {"script": node.script, "classes": sorted(node.classes), "children": children}
    return {**node.properties, **own}


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in new.items() if key not in old or old[key] != value}
