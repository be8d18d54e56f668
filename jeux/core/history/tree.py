"""The game tree: a main line, and side lines that branch off it and off each other."""

import copy
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, NamedTuple, Self, TypeVar

Item = TypeVar("Item")
Node = int
ROOT: Node = 0  # the starting position, which holds no move


class TreeLine(NamedTuple):
    """A move, and the first continuation of each move after it."""

    parent: int  # the index of the line that it branches off
    nodes: list[Node]


class MoveTree(Generic[Item]):
    """Adjacency lists over numbered nodes: no depth needs recursion, and a copy shares nothing that changes.

    A node's first child continues its line, and each other child begins a side line.
    """

    def __init__(self) -> None:
        self.kept: set[Node] = set()  # moves that another move cannot take back; so are all before them
        self.taken_back: set[Node] = set()  # first moves of the side lines that are not shown
        self._items: dict[Node, Item] = {}
        self._parents: dict[Node, Node] = {}
        self._children: dict[Node, list[Node]] = {ROOT: []}
        self._plies: dict[Node, int] = {ROOT: 0}
        self._newest = ROOT

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, node: Node) -> Item:
        return self._items[node]

    def __setitem__(self, node: Node, item: Item) -> None:
        self._items[node] = item

    def copy(self) -> Self:
        other = copy.copy(self)
        other.kept, other.taken_back = set(self.kept), set(self.taken_back)
        other._items, other._parents, other._plies = dict(self._items), dict(self._parents), dict(self._plies)
        other._children = {node: list(children) for node, children in self._children.items()}
        return other

    # Walking

    def parent(self, node: Node) -> Node:
        return self._parents[node]

    def children(self, node: Node) -> tuple[Node, ...]:
        return tuple(self._children[node])

    def ply(self, node: Node) -> int:
        """How many moves lead to a node, its own included."""
        return self._plies[node]

    def path_to(self, node: Node) -> list[Node]:
        path = []
        while node != ROOT:
            path.append(node)
            node = self._parents[node]
        return path[::-1]

    def continuation(self, node: Node) -> list[Node]:
        """The moves after a node, to the end of its line. After the root, that is the main line."""
        following = []
        while children := self._children[node]:
            node = children[0]
            following.append(node)
        return following

    def lines(self) -> list[TreeLine]:
        """Every move once. Breadth first, so that a line comes after the one that it branches off."""
        lines = [TreeLine(0, self.continuation(ROOT))]
        for index, line in enumerate(lines):  # which grows meanwhile
            forks = line.nodes if index else [ROOT, *line.nodes]
            for fork in forks:
                for first in self._children[fork][1:]:
                    lines.append(TreeLine(index, [first, *self.continuation(first)]))
        return lines

    # Changing

    def add(self, parent: Node, item: Item) -> Node:
        """A new last child."""
        self._newest = node = self._newest + 1
        self._items[node], self._parents[node], self._children[node] = item, parent, []
        self._plies[node] = self._plies[parent] + 1
        self._children[parent].append(node)
        return node

    def remove(self, node: Node) -> None:
        """Remove a move, with all that follows it."""
        self._children[self._parents[node]].remove(node)
        doomed = [node]
        while doomed:
            node = doomed.pop()
            doomed += self._children.pop(node)
            del self._items[node], self._parents[node], self._plies[node]
            self.kept.discard(node)
            self.taken_back.discard(node)

    def put_before(self, node: Node, sibling: Node) -> None:
        siblings = self._children[self._parents[node]]
        place = min(siblings.index(node), siblings.index(sibling))
        siblings.remove(node)
        siblings.insert(place, node)

    def promote(self, last: Node) -> None:
        """Make the main line pass through a node."""
        for node in self.path_to(last):
            self.put_before(node, self._children[self._parents[node]][0])
            self.taken_back.discard(node)

    def keep(self, node: Node) -> None:
        """Keep a move, and so all that leads to it."""
        while node != ROOT and node not in self.kept:
            self.kept.add(node)
            self.taken_back.discard(node)
            node = self._parents[node]

    def drop_taken_back(self) -> None:
        while self.taken_back:
            self.remove(self.taken_back.pop())

    def graft(self, other: Self, key: Callable[[Item], Hashable]) -> dict[Node, Node]:
        """Tree union: add the moves of another tree that this one lacks. Returns our node for each of its."""
        ours = {ROOT: ROOT}
        waiting = [ROOT]
        while waiting:
            parent = waiting.pop()
            for theirs, twin in self._twins(ours[parent], other, parent, key):
                ours[theirs] = twin or self.add(ours[parent], other[theirs])
                if not twin and theirs in other.taken_back:
                    self.taken_back.add(ours[theirs])
                waiting.append(theirs)
        for theirs in other.kept:
            self.keep(ours[theirs])
        return ours

    def _twins(
        self, parent: Node, other: Self, their_parent: Node, key: Callable[[Item], Hashable]
    ) -> Iterator[tuple[Node, Node | None]]:
        """Each of their children, with ours for the same move. Lines that begin alike pair in order."""
        unpaired: defaultdict[Hashable, deque[Node]] = defaultdict(deque)
        for child in self._children[parent]:
            unpaired[key(self[child])].append(child)
        for theirs in other._children[their_parent]:
            alike = unpaired[key(other[theirs])]
            yield theirs, alike.popleft() if alike else None
