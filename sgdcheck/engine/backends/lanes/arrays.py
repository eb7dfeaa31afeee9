"""Single instructions on whole arrays, for the NumPy evaluator. The lanes must fill whole blocks."""

from functools import lru_cache

import numpy as np

from sgdcheck.engine.backends.lanes.instructions import FIELDS, OPCODES, Instruction
from sgdcheck.engine.backends.lanes.machine import Code, Machine, aligned, interpreted, seeding
from sgdcheck.engine.backends.lanes.tape import drawing
from sgdcheck.engine.streams import BLOCK, STATE_WORDS, Streams
from sgdcheck.formula.graph import Array, Node


class Dealer:
    """The values of a primitive draw, step by step."""

    def __init__(self, node: Node, streams: Streams, replicates: range, fed: Array | None = None) -> None:
        """`fed` holds the numbers of a `Fed` draw, for each step."""
        self._code = _code(*drawing(node, target=STATE_WORDS, generator=0, deck=0, fed=0))
        self._memory = aligned(1, STATE_WORDS + node.size, len(replicates))
        decks = np.repeat(node.attr.unshuffled()[None, :, None], len(replicates), axis=2)
        self._machine = Machine(self._memory, decks, fed=None if fed is None else np.ascontiguousarray(fed))
        self._machine.execute(seeding({node: 0}, streams, replicates.start, BLOCK))

    def draw(self, step: int) -> Array:
        """Call this for steps 1, 2, … in turn."""
        self._machine.execute(self._code, step)
        return self._memory[0, STATE_WORDS:].copy()


def apply_kernel(name: str, *operands: Array) -> Array:
    """A kernel of arrays of one shape."""
    memory = aligned(1, len(operands), operands[0].size)
    for row, operand in zip(memory[0], operands, strict=True):
        row.reshape(operand.shape)[...] = operand
    Machine(memory).execute(_code((OPCODES[name, (False,) * len(operands)], 0, 0, 1, 2)))
    return np.reshape(memory[0, 0], operands[0].shape)


@lru_cache(maxsize=256)
def _code(*instructions: Instruction) -> Code:
    return interpreted(np.array(instructions, dtype=np.int32).reshape(-1, FIELDS), BLOCK)
