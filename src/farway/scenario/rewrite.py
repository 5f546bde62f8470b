"""Changing a scenario file, and nothing else in it: comments, layout and names stay as typed.

A path is keys and list positions from the top, such as `("sides", 1, "ships", 0, "zone")`. It is
read as the reader would: keys match in any spelling, one thing is a list of one, and a bare name
stands for its entry. A value shared through an alias is copied first, so an edit changes one place.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from farway.scenario.document import read
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.nodes import Listed, listed
from farway.scenario.outline import Outline, Stretch
from farway.scenario.plain import as_text
from farway.scenario.reader import parse
from farway.scenario.splices import Splice, added, removed, replaced
from farway.scenario.words import fold, match

Path = tuple[str | int, ...]


class Set(Struct, frozen=True, tag="set"):
    """Give a key or an item a value. Keys that are missing on the way are added."""

    path: Path
    value: Any


class Insert(Struct, frozen=True, tag="insert"):
    """Put an item in a list, at the position that ends the path. Its length appends."""

    path: Path
    value: Any


class Remove(Struct, frozen=True, tag="remove"):
    """Take out a key or an item, if it is there."""

    path: Path


Rewrite = Set | Insert | Remove


def rewrite(data: bytes, edits: Iterable[Rewrite], name: str = "scenario") -> bytes:
    """The file after each edit in turn. Raises `ScenarioError` for bad YAML or a wrong path.

    The file need not be a sound scenario, before or after: `parse` judges that.
    """
    read(data, name)  # It holds the limits on size, depth and aliases.
    text, encoding = as_text(data)
    waiting = deque(edits)
    while waiting:
        text = _Pass(text, name).make(waiting)
    return text.encode(encoding)


def folded(path: Path) -> Path:
    return tuple(fold(step) if isinstance(step, str) else step for step in path)


def differences(path: Path, before: Any, after: Any) -> Iterator[Rewrite]:
    """Give the least edits that turn a file's nodes into other values."""
    if isinstance(before, dict) and isinstance(after, dict) and before and after:
        old, new = ({fold(key): key for key in keys} for keys in (before, after))
        for word, key in new.items():
            if word in old:
                yield from differences((*path, key), before[old[word]], after[key])
            else:
                yield Set((*path, key), after[key])
        yield from (Remove((*path, key)) for word, key in old.items() if word not in new)
    elif isinstance(before, Listed) and isinstance(after, list) and before == listed(before):
        kept = list(before)
        while len(kept) > len(after):
            unlike = (n for n, item in enumerate(after) if any(differences((), kept[n], item)))
            place = next(unlike, len(after))
            del kept[place]
            yield Remove((*path, place))
        for place, item in enumerate(after):
            if place < len(kept):
                yield from differences((*path, place), kept[place], item)
            else:
                yield Insert((*path, place), item)
    elif before != after:
        yield Set(path, after)


class _EditFirst(Exception):
    """The text must change in another way before the edit can be made."""

    def __init__(self, *splices: Splice) -> None:
        self.splices = splices


class _Pass:
    """Reading is slow, so one reading serves for as many edits as stay out of each other's way."""

    def __init__(self, text: str, name: str) -> None:
        self.file = Outline(text)
        self.name = name

    def make(self, waiting: deque[Rewrite]) -> str:
        made: list[Splice] = []
        paths: list[Path] = []
        while waiting:
            edit = waiting[0]
            path = folded(edit.path)
            if not isinstance(edit, Set):
                path = path[:-1]  # It may move or re-punctuate all that its holder holds.
            if any(one[: len(path)] == path[: len(one)] for one in paths):
                break
            try:
                splices = self._splices(edit)
            except _EditFirst as first:
                made = made if paths else list(first.splices)
                break
            if any(a.start <= b.end and b.start <= a.end for a in made for b in splices):
                break
            made += splices
            paths.append(path)
            waiting.popleft()
        pieces, at = [], 0
        for start, end, text in sorted(made):
            pieces += [self.file.text[at:start], text]
            at = end
        return "".join(pieces) + self.file.text[at:]

    def _splices(self, edit: Rewrite) -> list[Splice]:
        if not edit.path:
            raise self._lost(edit)
        node = self.file.top
        for depth, step in enumerate(edit.path):
            self._unshare(node, [node])
            last = depth == len(edit.path) - 1
            if isinstance(step, int) and last and isinstance(edit, Insert):
                return [self._insert(node, step, edit)]
            found = (
                self._item(node, step) if isinstance(step, int) else self._key(node, edit, depth)
            )
            if found is None:
                return [] if isinstance(edit, Remove) else [self._create(node, edit, depth)]
            if last and isinstance(edit, Remove):
                return self._remove(node, found)
            node = found
        if not isinstance(edit, Set):
            raise self._lost(edit)
        return self._set(node, edit.value)

    def _lost(self, edit: Rewrite) -> ScenarioError:
        cause = f"There is no place for a change at /{'/'.join(map(str, edit.path))}."
        return ScenarioError(self.name, [Fault(0, cause, "Open the file again.")])

    def _unshare(self, node: Stretch | None, changing: Iterable[Stretch]) -> None:
        """Write out a node that is an alias, and every alias of what is about to change."""
        aliases = [node] if node and node.original else [a for one in changing for a in one.aliases]
        if aliases:
            raise _EditFirst(*(replaced(self.file, alias, alias.value()) for alias in aliases))

    def _item(self, node: Stretch, place: int) -> Stretch | None:
        items = node.listed()
        return items[place] if 0 <= place < len(items) else None

    def _key(self, node: Stretch, edit: Rewrite, depth: int) -> Stretch | None:
        key = str(edit.path[depth])
        if node.text is not None and not node.is_nothing:
            self._unshare(None, [node])
            raise _EditFirst(replaced(self.file, node, {self._shorthand(edit, depth): node.text}))
        if node.kind == "list":
            raise self._lost(edit)
        if isinstance(edit, Remove) and depth == len(edit.path) - 1:
            self._drop_from_merges(node, key)
        elif not node.own(key) and (copied := node.find(key)):
            raise _EditFirst(added(self.file, node, None, copied.name, copied.value()))
        return node.own(key)

    def _drop_from_merges(self, node: Stretch, key: str) -> None:
        """Take a key out of all that "<<" copies, which would else bring it back."""
        for source in node.merged():
            if source.find(key):
                self._unshare(source, [source])
                self._drop_from_merges(source, key)
                if own := source.own(key):
                    raise _EditFirst(*self._remove(source, own))

    def _shorthand(self, edit: Rewrite, depth: int) -> str:
        """The key that a bare text stands for, which only the scenario's own types know."""
        entry: Any = parse(self.file.text.encode(), self.name)
        for step in edit.path[:depth]:
            if isinstance(step, int):
                entry = entry[step]
            else:
                entry = getattr(entry, match(step, dir(entry)) or "", None)
        if key := getattr(entry, "shorthand", ""):
            return str(key)
        raise self._lost(edit)

    def _create(self, node: Stretch, edit: Set | Insert, depth: int) -> Splice:
        value = edit.value
        for step in reversed(edit.path[depth + 1 :]):
            if step != 0 and isinstance(step, int):
                raise self._lost(edit)
            value = [value] if isinstance(step, int) else {step: value}
        if isinstance(key := edit.path[depth], int):
            raise self._lost(edit)
        if node.is_nothing:
            return replaced(self.file, node, {key: value})
        return added(self.file, node, None, key, value)

    def _insert(self, node: Stretch, place: int, edit: Insert) -> Splice:
        items = node.listed()
        if not 0 <= place <= len(items):
            raise self._lost(edit)
        if node.kind == "list":
            return added(self.file, node, self._item(node, place), None, edit.value)
        self._unshare(None, node.within())
        values = [item.value() for item in items]
        return replaced(self.file, node, [*values[:place], edit.value, *values[place:]])

    def _remove(self, holder: Stretch, item: Stretch) -> list[Splice]:
        self._unshare(None, item.within())
        return [
            replaced(self.file, item, []) if item is holder else removed(self.file, holder, item)
        ]

    def _set(self, node: Stretch, value: Any) -> list[Splice]:
        """A value of the same shape as the old one is set part by part, which keeps its layout."""
        if isinstance(value, str | int | float) and node.text == str(value) and not node.is_nothing:
            return []
        self._unshare(None, node.within())
        parts: list[tuple[Stretch | None, Any]] = []
        if node.kind == "keys" and isinstance(value, Mapping):
            parts = [(node.own(key), one) for key, one in value.items()]
        elif node.kind == "list" and isinstance(value, list | tuple):
            parts = list(zip([*node.listed(), None], value, strict=False))
        if parts and len(parts) == len(node.items) and all(old for old, _ in parts):
            return [splice for old, one in parts if old for splice in self._set(old, one)]
        return [replaced(self.file, node, value)]
