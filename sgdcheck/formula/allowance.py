"""The time and memory that building one claim's graphs may take.

Work is counted and never timed, so a claim is refused on every machine or on none. An operation is about
the work of making one node.
"""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any, NoReturn, TypeVar
from weakref import WeakValueDictionary

from numpy.typing import NDArray

from sgdcheck.errors import InputError

MAX_PER_TASK = 250_000
MAX_PER_CLAIM = 2_000_000
MAX_HELD_BYTES = 400_000_000

ENTRIES_BUILT, ENTRIES_READ, PRODUCTS = 800, 4000, 250_000
"""How many of each make one operation."""

_FORECAST_AFTER = 100_000
_FORECAST_FROM = 3
_TOO_SMALL_TO_SHARE = 32

Item = TypeVar("Item")
Made = TypeVar("Made")


class Allowance:
    def __init__(self) -> None:
        self.spent = 0.0
        self.made_once: dict[bytes, Any] = {}
        self._in_task = 0.0
        self._arrays: WeakValueDictionary[bytes, NDArray[Any]] = WeakValueDictionary()
        self._bytes = 0
        """No less than the arrays hold, since some may be gone."""
        self._refusal: InputError | None = None

    @contextmanager
    def task(self) -> Iterator[None]:
        """One piece of work, such as a check at one point. Tasks inside it are counted apart."""
        self.require_open()
        outer, self._in_task = self._in_task, 0.0
        token = _ACTIVE.set(self)
        try:
            yield
        finally:
            _ACTIVE.reset(token)
            self._in_task = outer

    def each(self, make: Callable[[Item], Made], items: Sequence[Item]) -> list[Made]:
        """A task for each item. It stops early if the rest would not fit, even at the least recent cost."""
        made, costs = [], []
        for item in items:
            before = self.spent
            with self.task():
                made.append(make(item))
            costs.append(self.spent - before)
            if len(costs) >= _FORECAST_FROM and self.spent > _FORECAST_AFTER:
                self.expect(min(costs[-_FORECAST_FROM:]) * (len(items) - len(costs)))
        return made

    def expect(self, operations: float) -> None:
        if self.spent + operations > MAX_PER_CLAIM:
            self.refuse(
                f"planning this claim would take more than {MAX_PER_CLAIM:,} operations. Use fewer grid "
                "points, checks, controls or `let` names, or split it into several claims."
            )

    def spend(self, operations: float) -> None:
        self._in_task += operations
        if self._in_task > MAX_PER_TASK:
            self.refuse(
                f"working this out takes more than {MAX_PER_TASK:,} operations at one grid point. Use "
                "smaller arrays or batches, and look for functions that call each other many times over."
            )
        self.spent += operations
        self.expect(0)

    def hold(self, key: bytes, array: NDArray[Any]) -> NDArray[Any]:
        """The array to keep. Grid points that build the same one share it."""
        if array.size < _TOO_SMALL_TO_SHARE:
            return array
        if (known := self._arrays.get(key)) is not None:
            return known
        self._arrays[key] = array
        self._bytes += array.nbytes
        if self._bytes > MAX_HELD_BYTES and self._is_full():
            gc.collect()  # so that the answer does not depend on when the collector last ran
            if self._is_full():
                self.refuse(
                    f"the claim's fixed arrays take more than {MAX_HELD_BYTES // 10**6} MB together. "
                    "Use smaller arrays or fewer grid points, or split it into several claims."
                )
        return array

    def refuse(self, cause: str) -> NoReturn:
        self._refusal = InputError(cause)
        raise self._refusal

    def require_open(self) -> None:
        """A refusal is final, or each control would take as long again to be refused."""
        if self._refusal:
            raise InputError(self._refusal.cause, self._refusal.place)

    def _is_full(self) -> bool:
        self._bytes = sum(array.nbytes for array in self._arrays.values())
        return self._bytes > MAX_HELD_BYTES


# Nodes are made in too many places to hand each of them the allowance.
_ACTIVE: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def current() -> Allowance:
    return _ACTIVE.get() or Allowance()


def metered() -> AbstractContextManager[None]:
    """The task in progress or, outside any, one with an allowance of its own."""
    return nullcontext() if _ACTIVE.get() else Allowance().task()


def spend(operations: float) -> None:
    if allowance := _ACTIVE.get():
        allowance.spend(operations)


def once(key: bytes, make: Callable[[], Made]) -> Made:
    """Made, and paid for, once in a claim."""
    made_once: dict[bytes, Made] = current().made_once
    if key not in made_once:
        made_once[key] = make()
    return made_once[key]


def hold(key: bytes, array: NDArray[Any]) -> NDArray[Any]:
    allowance = _ACTIVE.get()
    return allowance.hold(key, array) if allowance else array
