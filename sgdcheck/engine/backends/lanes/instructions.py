"""The instruction set. An instruction is five integers: opcode, target row and three operands.

An operand of a kernel is a row, or else a scalar that all lanes share; each mixture has its own opcode.

| instruction | operands | effect |
|---|---|---|
| a kernel | rows or scalars | the target is the kernel of the operands, lane by lane |
| `draw` | generator's first row, count | `count` rows from the target on are uniforms |
| `feed` | first entry, count | those rows get the step's entries of what is fed |
| `deal` | deck's first row, count, cards | those rows of uniforms become the deck's next cards |
| `gather` | row, offset | the target is the tables' entry at the offset plus the row, which holds integers |
| a routine | count, rows, columns | linear algebra on a matrix in `count` rows from the target on |
"""

from enum import IntEnum, auto
from itertools import product
from typing import Any

from sgdcheck.formula.ops import ENTRYWISE

FIELDS = 5
Instruction = tuple[int, ...]


class Register(IntEnum):
    """What every instruction may read. The first six are addresses."""

    MEMORY = 0
    DECKS = auto()
    SCALARS = auto()
    TABLES = auto()
    SCRATCH = auto()
    FED = auto()
    FED_ENTRIES = auto()
    REPLICATES = auto()
    LANES = auto()
    SKIPPED = auto()
    """The lanes of the blocks before this one."""
    STEP = auto()


# A kernel applied to patterns, or else the place of an operand. Places count up from left to right.
Pattern = int | tuple[Any, ...]

# Chains that samplers use, as one instruction with the same bits. They save trips to memory, and let the
# processor take a square root while it evaluates a polynomial.
FUSED: dict[str, tuple[Any, ...]] = {
    "polar_cos": ("mul", ("sqrt", ("mul", 0, 1)), ("cos_turn", 2)),
    "polar_sin": ("mul", ("sqrt", ("mul", 0, 1)), ("sin_turn", 2)),
    "log_of_ratio": ("log_unit", ("abs", ("div", 0, ("mul", 1, 2)))),
    "exp_of_product": ("exp", ("mul", 0, 1)),
    "expm1_of_product": ("expm1", ("mul", 0, 1)),
    "sin_turn_of_product": ("sin_turn", ("mul", 0, 1)),
    "sin_turn_of_mul_add": ("sin_turn", ("mul_add", 0, 1, 2)),
}


def _arity(pattern: Pattern) -> int:
    return pattern + 1 if isinstance(pattern, int) else max(map(_arity, pattern[1:]))


ARITY = {
    **dict.fromkeys(("copy", "t_tail", "t_piece", "t_distance"), 1),
    "t_signed": 2,
    **{name: each.arity for name, each in ENTRYWISE.items() if each.lane_nanoseconds is not None},
    **dict.fromkeys(("mul_add", "mul_sub", "sub_mul", "locate"), 3),
    **{name: _arity(pattern) for name, pattern in FUSED.items()},
}

# A name, and for each operand of a kernel whether it is a scalar. Only `copy` may have no row among them.
Variant = tuple[str, tuple[bool, ...]]

_ROUTINES = ("singular_values", "polar", "eigenvalues", "eigenvectors", "definite_power", "solve", "product")
# A product with a constant matrix takes this many of its rows at a time.
PANEL = 4

VARIANTS: list[Variant] = [
    *((name, ()) for name in ("draw", "feed", "deal", "gather", *_ROUTINES)),
    ("copy", (True,)),
    *(
        (name, scalars)
        for name, arity in ARITY.items()
        for scalars in product((False, True), repeat=arity)
        if not all(scalars)
    ),
]
OPCODES = {variant: opcode for opcode, variant in enumerate(VARIANTS)}
