"""Decide when a step is compiled: once that would have saved as much time as it costs.

That never spends more than about twice what foresight would. Only the time depends on the choice, and no bit.
"""

import threading
from dataclasses import dataclass
from functools import cached_property, lru_cache

from sgdcheck.engine.backends.lanes.compiling import is_ready
from sgdcheck.engine.backends.lanes.fusion import Fused, fuse
from sgdcheck.engine.backends.lanes.instructions import OPCODES
from sgdcheck.engine.backends.lanes.machine import Code, linked
from sgdcheck.engine.backends.lanes.tape import Step

# Nanoseconds that fusing saves for each instruction and lane. A gather saves more.
SAVED = 0.1
_SAVED_BY_GATHER = 8
# Nanoseconds to cut one instruction into a stage, and to compile a stage.
_CUTTING, _COMPILING = 4e4, 3e7


@dataclass(frozen=True)
class Compiled:
    code: Code
    rows: int


class _Account:
    """What one step has cost in this process. Claims that differ only in their constants share it."""

    def __init__(self, step: Step, is_lone: bool) -> None:
        self._step, self._is_lone = step, is_lone
        self._opcodes = step.instructions[:, 0]
        self._gathers = int((self._opcodes == OPCODES["gather", ()]).sum())
        self._lost = 0.0
        self._busy = threading.Lock()
        self._compiled: Compiled | None = None

    def charge(self, lane_steps: int) -> Compiled | None:
        self._lost += SAVED * (len(self._opcodes) + _SAVED_BY_GATHER * self._gathers) * lane_steps
        # While one thread compiles, the others go on interpreting.
        if self._compiled is None and self._busy.acquire(blocking=False):
            try:
                if self._lost > _CUTTING * len(self._opcodes) and self._lost > _COMPILING * self._missing():
                    self._compiled = Compiled(linked(self._fused.calls), self._fused.rows)
            finally:
                self._busy.release()
        return self._compiled

    @cached_property
    def _fused(self) -> Fused:
        return fuse(self._step, self._is_lone)

    def _missing(self) -> int:
        return sum(not is_ready(function) for function in {function for function, _ in self._fused.calls})


account_of = lru_cache(maxsize=64)(_Account)
