"""Mark the runs of instructions that are faster together: a dot product, or a row of a table.

No bit of a result changes.
"""

from collections.abc import Iterable
from itertools import groupby

from sgdcheck.engine.backends.lanes.instructions import CHAINS, OPCODES, VARIANTS, Instruction

_SHORTEST = 3


def chained(code: Iterable[Instruction]) -> list[Instruction]:
    marked: list[Instruction] = []
    for link, group in groupby(enumerate(map(_sum_last, code)), lambda pair: _link(*pair)):
        run = [instruction for _, instruction in group]
        if link and len(run) >= _SHORTEST:
            marked.append((link[0], run[0][1], len(run), 0, 0))
        marked += run
    return marked


def _sum_last(instruction: Instruction) -> Instruction:
    opcode, target, first, second, _ = instruction
    if opcode == OPCODES["add", (False, False)] and first == target:
        return opcode, target, second, first, 0
    return instruction


def _link(position: int, instruction: Instruction) -> tuple[int, ...]:
    """The opcode of the chain that an instruction could join, and what all of its links must share."""
    opcode, target, *operands = instruction
    variant = VARIANTS[opcode]
    if variant == ("gather", ()):
        return OPCODES["chain gather", ()], operands[0], operands[1] - position
    if variant in CHAINS:
        *terms, total = (row for row, is_scalar in zip(operands, variant[1], strict=False) if not is_scalar)
        if total == target and target not in terms:
            return OPCODES[CHAINS[variant]], target
    return ()
