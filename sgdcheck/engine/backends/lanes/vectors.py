"""LLVM vectors with Python's operators, so that a kernel reads as the formula that it emits.

No fast-math flag is ever set: each operation rounds as IEEE 754 says, whatever the vector's width.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from llvmlite import ir

from sgdcheck.engine.host import features, has_fma

DOUBLE = ir.DoubleType()
WORD = ir.IntType(64)

# The numbers in a line of the processor's caches, and in one of its registers.
CACHE_LINE = 8
NATIVE = 8 if "avx512f" in features() else 4 if "avx2" in features() else 2
# Several registers wide, so that their chains of dependent operations overlap.
WIDTH = 4 * NATIVE


def transposed(builder: Any, rows: list[Any]) -> list[Any]:
    """The columns of a square whose side is a power of two. Each pass swaps blocks twice as long."""
    side, span = len(rows), 1
    indices = ir.VectorType(ir.IntType(32), side)
    while span < side:
        upper = indices([side + j - span if j & span else j for j in range(side)])
        lower = indices([side + j if j & span else j + span for j in range(side)])
        rows = [
            builder.shuffle_vector(rows[i & ~span], rows[i | span], lower if i & span else upper)
            for i in range(side)
        ]
        span *= 2
    return rows


@dataclass(frozen=True)
class _Vector:
    builder: Any
    value: Any

    @property
    def width(self) -> int:
        return int(self.value.type.count)

    def _operand(self, other: "_Vector | float") -> Any:
        if isinstance(other, _Vector):
            return other.value
        return ir.Constant(self.value.type, [other] * self.width)


class Truths(_Vector):
    def __and__(self, other: "Truths") -> "Truths":
        return Truths(self.builder, self.builder.and_(self.value, other.value))

    def __or__(self, other: "Truths") -> "Truths":
        return Truths(self.builder, self.builder.or_(self.value, other.value))

    def __invert__(self) -> "Truths":
        return Truths(self.builder, self.builder.not_(self.value))

    def any(self) -> Any:
        bits = self.builder.bitcast(self.value, ir.IntType(self.width))
        return self.builder.icmp_unsigned("!=", bits, bits.type(0))

    def select(self, yes: "Reals | float", no: "Reals | float") -> "Reals":
        like = Reals(self.builder, ir.Constant(ir.VectorType(DOUBLE, self.width), None))
        return Reals(self.builder, self.builder.select(self.value, like._operand(yes), like._operand(no)))

    def rarely(self, slow: Callable[[], "Reals"], usual: "Reals") -> "Reals":
        """`select(slow(), usual)`, which runs the slow code only if some lane needs it."""
        builder, before = self.builder, self.builder.block
        with builder.if_then(self.any(), likely=False):
            mended, inside = self.select(slow(), usual), builder.block
        merged = builder.phi(usual.value.type)
        merged.add_incoming(usual.value, before)
        merged.add_incoming(mended.value, inside)
        return Reals(builder, merged)


class Words(_Vector):
    """Unsigned 64-bit integers that wrap around."""

    def _emit(self, instruction: str, other: "Words | int") -> "Words":
        return Words(self.builder, getattr(self.builder, instruction)(self.value, self._operand(other)))

    def __add__(self, other: "Words | int") -> "Words":
        return self._emit("add", other)

    def __sub__(self, other: "Words | int") -> "Words":
        return self._emit("sub", other)

    def __rsub__(self, other: int) -> "Words":
        return Words(self.builder, self._operand(other)) - self

    def __mul__(self, other: "Words | int") -> "Words":
        return self._emit("mul", other)

    def __and__(self, other: "Words | int") -> "Words":
        return self._emit("and_", other)

    def __or__(self, other: "Words | int") -> "Words":
        return self._emit("or_", other)

    def __xor__(self, other: "Words | int") -> "Words":
        return self._emit("xor", other)

    def __lshift__(self, count: int) -> "Words":
        return self._emit("shl", count)

    def __rshift__(self, count: int) -> "Words":
        return self._emit("lshr", count)

    def rotate_left(self, count: int) -> "Words":
        return self << count | self >> 64 - count

    def is_nonzero(self) -> Truths:
        return Truths(self.builder, self.builder.icmp_unsigned("!=", self.value, self._operand(0)))

    def as_reals(self) -> "Reals":
        return Reals(self.builder, self.builder.bitcast(self.value, ir.VectorType(DOUBLE, self.width)))


class Reals(_Vector):
    """Float64 numbers. As in NumPy, a comparison with NaN is false."""

    def constant(self, value: float) -> "Reals":
        return Reals(self.builder, self._operand(value))

    def _emit(self, instruction: str, other: "Reals | float") -> "Reals":
        return Reals(self.builder, getattr(self.builder, instruction)(self.value, self._operand(other)))

    def _compare(self, relation: str, other: "Reals | float") -> Truths:
        return Truths(self.builder, self.builder.fcmp_ordered(relation, self.value, self._operand(other)))

    def call(self, intrinsic: str, *others: "Reals | float") -> "Reals":
        module, kind = self.builder.module, self.value.type
        name = f"llvm.{intrinsic}.v{self.width}f64"
        signature = ir.FunctionType(kind, [kind] * (1 + len(others)))
        function = module.globals.get(name) or ir.Function(module, signature, name)
        return Reals(self.builder, self.builder.call(function, [self.value, *map(self._operand, others)]))

    def __add__(self, other: "Reals | float") -> "Reals":
        return self._emit("fadd", other)

    def __sub__(self, other: "Reals | float") -> "Reals":
        return self._emit("fsub", other)

    def __rsub__(self, other: float) -> "Reals":
        return self.constant(other) - self

    def __mul__(self, other: "Reals | float") -> "Reals":
        return self._emit("fmul", other)

    def __truediv__(self, other: "Reals | float") -> "Reals":
        return self._emit("fdiv", other)

    def __rtruediv__(self, other: float) -> "Reals":
        return self.constant(other) / self

    def __neg__(self) -> "Reals":
        return Reals(self.builder, self.builder.fneg(self.value))

    def __abs__(self) -> "Reals":
        return self.call("fabs")

    def __lt__(self, other: "Reals | float") -> Truths:
        return self._compare("<", other)

    def __le__(self, other: "Reals | float") -> Truths:
        return self._compare("<=", other)

    def __gt__(self, other: "Reals | float") -> Truths:
        return self._compare(">", other)

    def __ge__(self, other: "Reals | float") -> Truths:
        return self._compare(">=", other)

    def equals(self, other: "Reals | float") -> Truths:
        return self._compare("==", other)

    def is_nan(self) -> Truths:
        return ~self.equals(self)

    def fmod(self, other: "Reals") -> "Reals":
        return self._emit("frem", other)

    def fma(self, factor: "Reals | float", addend: "Reals | float") -> "Reals":
        """self·factor + addend, rounded once if the processor can. The C library's way is far too slow."""
        return self.call("fma", factor, addend) if has_fma() else self * factor + addend

    def exact_fma(self, factor: "Reals | float", addend: "Reals") -> "Reals":
        """`fma` where the product's rounding error matters, which Dekker's method finds on any processor."""
        if has_fma():
            return self.fma(factor, addend)
        (a, a_low), (b, b_low) = self._halves(), Reals(self.builder, self._operand(factor))._halves()
        product = self * factor
        total = product + addend
        share = total - product
        lost_in_product = a * b - product + a * b_low + a_low * b + a_low * b_low
        lost_in_sum = (product - (total - share)) + (addend - share)
        return total + (lost_in_product + lost_in_sum)

    def _halves(self) -> tuple["Reals", "Reals"]:
        """Two numbers of 26 bits, whose products are exact. An infinity gives NaN."""
        high = (self.as_words() + 2**26 >> 27 << 27).as_reals()
        return high, self - high

    def at_most(self, limit: "Reals | float") -> "Reals":
        """A NaN in `self` stays."""
        return (self > limit).select(limit, self)

    def at_least(self, limit: "Reals | float") -> "Reals":
        return (self < limit).select(limit, self)

    def as_words(self) -> Words:
        return Words(self.builder, self.builder.bitcast(self.value, ir.VectorType(WORD, self.width)))
