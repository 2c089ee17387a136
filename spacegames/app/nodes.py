"""A page is a tree of nodes that hold properties, send messages and receive them."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar

Message = dict[str, Any]

_ids = itertools.count(1)


class Node:
    """A `<div>` with CSS `classes`, such as "sg-stack", "sg-row", "sg-grid" or "sg-card"."""

    #: The file in `assets/` that fills the element, hears `send` and answers to `receive`.
    script: ClassVar[str | None] = None

    def __init__(self, classes: str = "", *children: Node) -> None:
        self.id = next(_ids)
        self.parent: Node | None = None
        self.is_closed = False
        self.on_close: list[Callable[[], object]] = []
        self.classes = frozenset(classes.split())
        self.properties: dict[str, Any] = {}
        self._children: tuple[Node, ...] = ()
        self.children = children

    @property
    def children(self) -> tuple[Node, ...]:
        """A child that is left out of a new list is closed."""
        return self._children

    @children.setter
    def children(self, children: Iterable[Node]) -> None:
        former, self._children = self._children, tuple(children)
        for child in self._children:
            child.parent = self
        for child in former:
            if child.parent is self and child not in self._children:
                child.parent = None
                child.close()
        self._changed()

    def set(self, **properties: Any) -> None:
        """Properties are JSON values. Replace them, since a change in place goes unnoticed."""
        self.properties = {**self.properties, **properties}
        self._changed()

    def set_class(self, name: str, is_on: bool = True) -> None:
        self.classes = self.classes | {name} if is_on else self.classes - {name}
        self._changed()

    def send(self, message: Message, buffers: Sequence[bytes] = ()) -> None:
        """To this node's script. Unlike a property, a message may get lost on the way."""
        self._post(self, message, buffers)

    def receive(self, message: Message, buffers: Sequence[bytes]) -> None:
        """From this node's script."""

    def walk(self) -> Iterator[Node]:
        waiting: list[Node] = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node._children)

    def close(self) -> None:
        """From now on, its timers and jobs come to nothing."""
        self.is_closed = True
        while self.on_close:
            self.on_close.pop()()
        for child in self._children:
            child.close()

    def _changed(self) -> None:
        if self.parent:
            self.parent._changed()

    def _post(self, sender: Node, message: Message, buffers: Sequence[bytes]) -> None:
        if self.parent:
            self.parent._post(sender, message, buffers)
