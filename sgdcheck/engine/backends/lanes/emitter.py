"""Write a native function in Python: its integers, memory, loops and branches.

A `for` over `Emitter.range` runs its body once, and emits a loop. Nothing here takes a name or a text from
outside, so all that reaches the compiler is numbers and the engine's own operations.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any, cast

from llvmlite import ir

from sgdcheck.engine.backends.lanes.vectors import DOUBLE, WORD, Reals, Words

INT = ir.IntType(32)


@dataclass(frozen=True)
class Integer:
    """A count, an index or an address. Comparisons give conditions for `Emitter.when`."""

    builder: Any
    value: Any

    def _emit(self, instruction: str, other: "Integer | int") -> "Integer":
        return Integer(self.builder, getattr(self.builder, instruction)(self.value, _word(other)))

    def __add__(self, other: "Integer | int") -> "Integer":
        return self._emit("add", other)

    def __sub__(self, other: "Integer | int") -> "Integer":
        return self._emit("sub", other)

    def __mul__(self, other: "Integer | int") -> "Integer":
        return self._emit("mul", other)

    def __mod__(self, other: "Integer | int") -> "Integer":
        return self._emit("urem", other)

    def __and__(self, other: "Integer | int") -> "Integer":
        return self._emit("and_", other)

    def __lt__(self, other: "Integer | int") -> Any:
        return self.builder.icmp_signed("<", self.value, _word(other))

    def equals(self, other: "Integer | int") -> Any:
        return self.builder.icmp_signed("==", self.value, _word(other))

    def pointer(self, kind: Any, index: "Integer | int" = 0) -> Any:
        """To an element of the array at this address."""
        return self.builder.gep(self.builder.inttoptr(self.value, kind.as_pointer()), [_word(index)])

    def __getitem__(self, index: "Integer | int") -> "Integer":
        return Integer(self.builder, self.builder.load(self.pointer(WORD, index)))

    def __setitem__(self, index: "Integer | int", word: "Integer | int") -> None:
        self.builder.store(_word(word), self.pointer(WORD, index))

    def truncated(self, index: "Integer | int") -> "Integer":
        """The whole part of a real number in the array at this address."""
        return Integer(
            self.builder, self.builder.fptosi(self.builder.load(self.pointer(DOUBLE, index)), WORD)
        )

    def ahead(self, words: "Integer | int") -> "Integer":
        """The address that many 8-byte numbers further on."""
        return self + words * 8

    def spread(self, width: int) -> Words:
        """The same bits in every lane."""
        blank = ir.Constant(ir.VectorType(WORD, width), ir.Undefined)
        first = self.builder.insert_element(blank, self.value, INT(0))
        everywhere = ir.Constant(ir.VectorType(INT, width), None)
        return Words(self.builder, self.builder.shuffle_vector(first, blank, everywhere))


def _word(number: Integer | int) -> Any:
    return number.value if isinstance(number, Integer) else WORD(number)


@dataclass(frozen=True)
class Vectors:
    """Vectors of `width` lanes in memory, each `stride` numbers after the one before."""

    start: Integer
    stride: Integer | int
    width: int

    def _pointer(self, row: Integer | int) -> Any:
        offset = row * self.stride if isinstance(row, Integer) else self.stride * row
        vector = ir.VectorType(DOUBLE, self.width).as_pointer()
        return self.start.builder.bitcast(self.start.pointer(DOUBLE, offset), vector)

    def __getitem__(self, row: Integer | int) -> Reals:
        return Reals(self.start.builder, self.start.builder.load(self._pointer(row), align=8))

    def __setitem__(self, row: Integer | int, values: Reals) -> None:
        self.start.builder.store(values.value, self._pointer(row), align=8)

    def after(self, rows: Integer) -> "Vectors":
        return Vectors(self.start.ahead(rows * self.stride), self.stride, self.width)


class Variable:
    """A value that a loop or a branch may change. The compiler keeps it in registers."""

    def __init__(self, builder: Any, first: Any) -> None:
        self._builder, self._class = builder, type(first)
        with builder.goto_entry_block():
            self._slot = builder.alloca(first.value.type)
        self.set(first)

    def get(self) -> Any:
        return self._class(self._builder, self._builder.load(self._slot))

    def set(self, new: Any) -> None:
        self._builder.store(new.value, self._slot)


class Emitter:
    """A function of two addresses that returns nothing: its own arguments, and the machine's registers."""

    def __init__(self, module: Any, name: str) -> None:
        function = ir.Function(module, ir.FunctionType(ir.VoidType(), [WORD, WORD]), name)
        function.attributes.add("nounwind")
        function.attributes.alignstack = 64  # or spilled vectors straddle cache lines
        self.builder = ir.IRBuilder(function.append_basic_block())
        self.arguments, self.registers = (Integer(self.builder, each) for each in function.args)
        body = function.append_basic_block()
        self.builder.branch(body)
        self.builder.position_at_end(body)

    def integer(self, number: int) -> Integer:
        return Integer(self.builder, WORD(number))

    def constant(self, number: float, width: int) -> Reals:
        return Reals(self.builder, ir.Constant(ir.VectorType(DOUBLE, width), [number] * width))

    def variable(self, first: Reals | Words | Integer) -> Variable:
        return Variable(self.builder, first)

    def when(self, condition: Any) -> AbstractContextManager[None]:
        return cast(AbstractContextManager[None], self.builder.if_then(condition))

    @contextmanager
    def forever(self) -> Iterator["Exit"]:
        """A loop that ends through the object that it yields."""
        builder = self.builder
        top, end = builder.append_basic_block(), builder.append_basic_block()
        builder.branch(top)
        builder.position_at_end(top)
        yield Exit(builder, end)
        builder.branch(top)
        builder.position_at_end(end)

    def range(self, stop: Integer | int, start: Integer | int = 0, step: int = 1) -> Iterator[Integer]:
        counter = self.variable(Integer(self.builder, _word(start)))
        with self.forever() as leave:
            index: Integer = counter.get()
            leave.unless(index < stop)
            yield index
            counter.set(index + step)

    def copy(self, target: Integer, source: Integer, words: Integer) -> None:
        byte = ir.IntType(8)
        function = self.builder.module.declare_intrinsic("llvm.memcpy", [*[byte.as_pointer()] * 2, WORD])
        is_volatile = ir.IntType(1)(0)
        self.builder.call(
            function, [target.pointer(byte), source.pointer(byte), (words * 8).value, is_volatile]
        )

    def prefetch(self, pointer: Any, for_writing: bool = False) -> None:
        module, byte = self.builder.module, ir.IntType(8).as_pointer()
        name, signature = "llvm.prefetch.p0", ir.FunctionType(ir.VoidType(), [byte, INT, INT, INT])
        function = module.globals.get(name) or ir.Function(module, signature, name)
        in_every_cache, as_data = INT(3), INT(1)
        self.builder.call(
            function, [self.builder.bitcast(pointer, byte), INT(int(for_writing)), in_every_cache, as_data]
        )

    def call(self, address: Integer, arguments: Integer) -> None:
        """Another function of this kind."""
        function = self.builder.inttoptr(address.value, self.builder.function.type)
        self.builder.call(function, [arguments.value, self.registers.value])


@dataclass(frozen=True)
class Exit:
    builder: Any
    end: Any

    def unless(self, condition: Any) -> None:
        onward = self.builder.append_basic_block()
        self.builder.cbranch(condition, onward, self.end)
        self.builder.position_at_end(onward)
