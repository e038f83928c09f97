"""Immutable collections that hash and pickle, and that share memory as a game grows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NoReturn, Self, TypeVar, overload

import attrs

T = TypeVar("T")
V = TypeVar("V")

_CHUNK = 24


class WithRepr:
    """Prints as attrs would have it. attrs compiles that for each class, which slows the import."""

    __slots__ = ()

    def __repr__(self: Any) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in attrs.fields_dict(type(self)))
        return f"{type(self).__name__}({', '.join(fields)})"


class _Shared:
    """Cannot change, and so is its own copy."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Immutable(_Shared):
    """Refuses assignment to its public slots, as a frozen attrs class does."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise attrs.exceptions.FrozenInstanceError

    def __delattr__(self, name: str) -> NoReturn:
        raise attrs.exceptions.FrozenInstanceError


class FrozenMap(_Shared, Mapping[str, V]):
    """A read-only dict. Unlike `MappingProxyType`, it hashes and pickles."""

    __slots__ = ("_items",)
    _items: dict[str, V]

    def __init__(self, items: Mapping[str, V] | Iterable[tuple[str, V]] = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, key: str) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (tuple(self._items.items()),)

    def copy(self) -> dict[str, V]:
        """Return the items as a new dict."""
        return self._items.copy()


def with_item(items: Mapping[str, V], key: str, value: V) -> FrozenMap[V]:
    """Return a frozen map with one item added or replaced."""
    assert isinstance(items, FrozenMap)
    changed = FrozenMap(items._items)
    changed._items[key] = value
    return changed


EMPTY_MAP: FrozenMap[Any] = FrozenMap()


class TupleLike(_Shared, Sequence[T]):
    """A sequence that compares, hashes and slices as the tuple of its items would."""

    __slots__ = ()

    def _item(self, index: int) -> T:
        raise NotImplementedError

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        try:
            found = range(len(self))[index]
        except IndexError:
            raise IndexError("index out of range") from None
        return tuple(map(self._item, found)) if isinstance(found, range) else self._item(found)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TupleLike | tuple):
            return NotImplemented
        return self is other or (len(self) == len(other) and tuple(self) == tuple(other))

    def __hash__(self) -> int:
        return hash(tuple(self))


class Log(TupleLike[T]):
    """A sequence whose extensions share all but a short tail with it.

    Full tails become blocks, and blocks merge like the digits of a binary counter. So there are
    only log(n) of them, and nothing nests deeply enough to trouble `pickle`.
    """

    __slots__ = ("_blocks", "_tail")
    _blocks: tuple[tuple[T, ...], ...]
    _tail: tuple[T, ...]

    def __init__(self, tail: tuple[T, ...] = (), blocks: tuple[tuple[T, ...], ...] = ()) -> None:
        self._tail = tail
        self._blocks = blocks

    def extended(self, items: tuple[T, ...]) -> Log[T]:
        """Return a log with these items at the end."""
        tail, blocks = self._tail + items, self._blocks
        if len(tail) < _CHUNK:
            return Log(tail, blocks)
        while blocks and len(blocks[-1]) < 2 * len(tail):
            tail, blocks = blocks[-1] + tail, blocks[:-1]
        return Log((), (*blocks, tail))

    def _item(self, index: int) -> T:
        for block in self._blocks:
            if index < len(block):
                return block[index]
            index -= len(block)
        return self._tail[index]

    def __len__(self) -> int:
        return sum(map(len, self._blocks), len(self._tail))

    def __iter__(self) -> Iterator[T]:
        return chain(*self._blocks, self._tail)

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Log, (tuple(self),)
