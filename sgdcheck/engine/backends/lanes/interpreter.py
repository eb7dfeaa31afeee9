"""Emit the interpreter in LLVM's language: a loop over instructions, with a loop over lanes in each case."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from sgdcheck.engine.backends.lanes.instructions import CHAINS, FIELDS, OVERREAD, VARIANTS
from sgdcheck.engine.backends.lanes.kernels import KERNELS, next_uniform
from sgdcheck.engine.backends.lanes.vectors import DOUBLE, WORD, Reals, transposed
from sgdcheck.engine.host import features
from sgdcheck.engine.streams import STATE_WORDS

# Several hardware registers wide, so that their chains of dependent operations overlap.
WIDTH = 32 if "avx512f" in features() else 16 if "avx2" in features() else 8

_INT = ir.IntType(32)


def interpreter(module: Any, width: int) -> Any:
    """A function of (code, begin, end, memory, scalars, tables, decks, lanes, step), all as words.

    The lanes must be a multiple of the width, and with a width of 1 there is only one.
    """
    name = f"sgdcheck_interpret_{width}"
    if name in module.globals:
        return module.globals[name]
    function = _function(module, name, 9, "noinline")
    code, begin, end, *places = function.args
    builder = ir.IRBuilder(function.append_basic_block())
    position = cgutils.alloca_once_value(builder, begin)
    loop, decode, done = (function.append_basic_block() for _ in range(3))
    builder.branch(loop)
    builder.position_at_end(loop)
    number = builder.load(position)
    builder.cbranch(builder.icmp_signed("<", number, end), decode, done)
    builder.position_at_end(decode)
    instruction = builder.gep(builder.inttoptr(code, _INT.as_pointer()), [builder.mul(number, WORD(FIELDS))])
    switch = builder.switch(builder.load(instruction), done)
    for opcode, variant in enumerate(VARIANTS):
        # In a function of its own, a loop over lanes has all registers to itself.
        case = _function(module, f"{name}_{opcode}", 8, "noinline" if width > 1 else "alwaysinline")
        _Emitter(case, width).emit(*variant)
        builder.position_at_end(function.append_basic_block())
        switch.add_case(_INT(opcode), builder.block)
        builder.store(builder.call(case, [code, number, *places]), position)
        builder.branch(loop)
    builder.position_at_end(done)
    builder.ret(number)
    return function


def _function(module: Any, name: str, words: int, inlining: str) -> Any:
    function = ir.Function(module, ir.FunctionType(WORD, [WORD] * words), name)
    function.linkage = "internal"
    function.attributes.add(inlining)
    return function


class _Emitter:
    """One opcode, as a function that runs the instruction with a given number and returns the next number."""

    def __init__(self, function: Any, width: int) -> None:
        self.builder = builder = ir.IRBuilder(function.append_basic_block())
        code, self.next, memory, scalars, tables, decks, lanes, self.step = function.args
        self.code, self.decks = (builder.inttoptr(address, _INT.as_pointer()) for address in (code, decks))
        self.memory, self.scalars, self.tables = (
            builder.inttoptr(address, DOUBLE.as_pointer()) for address in (memory, scalars, tables)
        )
        self.width, self.vector = width, ir.VectorType(DOUBLE, width)
        self.lanes = lanes if width > 1 else WORD(1)

    def emit(self, name: str, scalars: tuple[bool, ...]) -> None:
        _, *fields = self._fields(self._consume(WORD(1)))
        special: dict[str, Callable[..., None]] = {
            "draw": self._draw,
            "deal": self._deal,
            "gather": self._gather,
            "call": self._call,
            "chain gather": self._gather_rows,
        }
        if name in special:
            special[name](*fields)
        elif (name, scalars) in CHAINS.values():
            self._chain(name.removeprefix("chain "), scalars, *fields[:2])
        else:
            self._kernel(name, scalars, *fields)
        self.builder.ret(self.next)

    def _consume(self, count: Any) -> Any:
        """The number of the next instruction. The loop goes on `count` further."""
        first, self.next = self.next, self.builder.add(self.next, count)
        return first

    def _fields(self, number: Any) -> list[Any]:
        builder = self.builder
        instruction = builder.gep(self.code, [builder.mul(number, WORD(FIELDS))])
        return [builder.zext(builder.load(builder.gep(instruction, [WORD(i)])), WORD) for i in range(FIELDS)]

    def _kernel(self, name: str, scalars: tuple[bool, ...], target: Any, *fields: Any) -> None:
        shared = {place: self._splat(fields[place]) for place, is_scalar in enumerate(scalars) if is_scalar}
        with self._repeat(self.lanes, self.width) as lane:
            operands = [shared.get(place) or self._load(fields[place], lane) for place in range(len(scalars))]
            self._store(KERNELS[name](*operands), target, lane)

    def _chain(self, name: str, scalars: tuple[bool, ...], target: Any, count: Any) -> None:
        builder, first = self.builder, self._consume(count)
        total = cgutils.alloca_once(builder, self.vector)
        with self._repeat(self.lanes, self.width) as lane:
            builder.store(self._load(target, lane).value, total)
            with self._repeat(count) as link:
                places = zip(self._fields(builder.add(first, link))[2:], scalars[:-1], strict=False)
                terms = [self._splat(at) if is_scalar else self._load(at, lane) for at, is_scalar in places]
                builder.store(KERNELS[name](*terms, Reals(builder, builder.load(total))).value, total)
            self._store(Reals(builder, builder.load(total)), target, lane)

    def _draw(self, target: Any, generator: Any, count: Any, _: Any) -> None:
        builder = self.builder
        rows = [builder.add(generator, WORD(word)) for word in range(STATE_WORDS)]
        # These slots become registers, so the state goes to memory once for all entries.
        slots = [cgutils.alloca_once(builder, self.vector) for _ in rows]
        with self._repeat(self.lanes, self.width) as lane:
            for row, slot in zip(rows, slots, strict=True):
                builder.store(self._load(row, lane).value, slot)
            with self._repeat(count) as entry:
                uniform, state = next_uniform([Reals(builder, builder.load(s)).as_words() for s in slots])
                self._store(uniform, builder.add(target, entry), lane)
                for word, slot in zip(state, slots, strict=True):
                    builder.store(word.as_reals().value, slot)
            for row, slot in zip(rows, slots, strict=True):
                self._store(Reals(builder, builder.load(slot)), row, lane)

    def _deal(self, target: Any, deck: Any, count: Any, cards: Any) -> None:
        """Fisher and Yates's shuffle, one swap per card dealt. Any order will do as its start."""
        builder = self.builder
        dealt = builder.mul(builder.sub(self.step, WORD(1)), count)
        with self._repeat(count) as entry:
            position = builder.urem(builder.add(dealt, entry), cards)
            left = builder.sitofp(builder.sub(cards, position), DOUBLE)
            top = builder.add(deck, position)
            row = builder.add(target, entry)

            def chosen(lane: Any) -> Any:
                depth = builder.fmul(builder.load(self._cell(self.memory, row, lane)), left)
                return self._cell(self.decks, builder.add(top, builder.fptosi(depth, WORD)), lane)

            # Large decks do not fit the caches, so all lanes ask for their cards before any waits for one.
            with self._repeat(self.lanes) as lane:
                self._prefetch(chosen(lane))
            with self._repeat(self.lanes) as lane:
                here, there = self._cell(self.decks, top, lane), chosen(lane)
                card = builder.load(there)
                builder.store(builder.load(here), there)
                builder.store(card, here)
                builder.store(builder.sitofp(card, DOUBLE), self._cell(self.memory, row, lane))

    def _call(self, target: Any, offset: Any, rows: Any, columns: Any) -> None:
        builder = self.builder
        signature = ir.FunctionType(ir.VoidType(), [DOUBLE.as_pointer(), WORD, WORD, WORD, WORD])
        address, size = (
            builder.fptoui(builder.load(builder.gep(self.tables, [builder.add(offset, WORD(place))])), WORD)
            for place in range(2)
        )
        routine = builder.inttoptr(address, signature.as_pointer())
        builder.call(routine, [self._cell(self.memory, target, WORD(0)), size, self.lanes, rows, columns])

    def _prefetch(self, address: Any) -> None:
        signature = ir.FunctionType(ir.VoidType(), [address.type, _INT, _INT, _INT])
        function = cgutils.get_or_insert_function(self.builder.module, signature, "llvm.prefetch")
        for_writing, in_every_cache, as_data = _INT(1), _INT(3), _INT(1)
        self.builder.call(function, [address, for_writing, in_every_cache, as_data])

    def _gather(self, target: Any, row: Any, offset: Any, _: Any) -> None:
        with self._repeat(self.lanes) as lane:
            entry = self.builder.load(self.builder.gep(self._start(row, lane), [offset]))
            self.builder.store(entry, self._cell(self.memory, target, lane))

    def _gather_rows(self, _target: Any, count: Any, *_: Any) -> None:
        """Load a square tile, with a stretch of each lane's row in a register, and transpose it."""
        builder, first = self.builder, self._consume(count)
        _, _, row, offset, _ = self._fields(first)
        side = min(-(-self.width // 4), OVERREAD)
        stretch = ir.VectorType(DOUBLE, side).as_pointer()
        with self._repeat(self.lanes, side) as lane:
            starts = [self._start(row, builder.add(lane, WORD(i))) for i in range(side)]
            with self._repeat(count, side) as column:
                addresses = [builder.gep(start, [builder.add(offset, column)]) for start in starts]
                tile = [builder.load(builder.bitcast(address, stretch), align=8) for address in addresses]
                for i, values in enumerate(transposed(builder, tile)):
                    link = builder.add(column, WORD(i))
                    with builder.if_then(builder.icmp_signed("<", link, count)):
                        cell = self._cell(self.memory, self._fields(builder.add(first, link))[1], lane)
                        builder.store(values, builder.bitcast(cell, stretch), align=8)

    def _start(self, row: Any, lane: Any) -> Any:
        """The address in the tables that `locate` found."""
        position = self.builder.bitcast(self.builder.load(self._cell(self.memory, row, lane)), WORD)
        return self.builder.gep(self.tables, [position])

    @contextmanager
    def _repeat(self, stop: Any, stride: int = 1) -> Iterator[Any]:
        """A loop from 0 that runs at least once."""
        builder, before = self.builder, self.builder.block
        body, after = builder.append_basic_block(), builder.append_basic_block()
        builder.branch(body)
        builder.position_at_end(body)
        index = builder.phi(WORD)
        index.add_incoming(WORD(0), before)
        yield index
        following = builder.add(index, WORD(stride))
        index.add_incoming(following, builder.block)
        builder.cbranch(builder.icmp_signed("<", following, stop), body, after)
        builder.position_at_end(after)

    def _cell(self, base: Any, row: Any, lane: Any) -> Any:
        return self.builder.gep(self.builder.gep(base, [self.builder.mul(row, self.lanes)]), [lane])

    def _vector_at(self, row: Any, lane: Any) -> Any:
        return self.builder.bitcast(self._cell(self.memory, row, lane), self.vector.as_pointer())

    def _load(self, row: Any, lane: Any) -> Reals:
        return Reals(self.builder, self.builder.load(self._vector_at(row, lane), align=8))

    def _store(self, values: Reals, row: Any, lane: Any) -> None:
        self.builder.store(values.value, self._vector_at(row, lane), align=8)

    def _splat(self, index: Any) -> Reals:
        builder, blank = self.builder, ir.Constant(self.vector, ir.Undefined)
        first = builder.insert_element(blank, builder.load(builder.gep(self.scalars, [index])), _INT(0))
        everywhere = ir.Constant(ir.VectorType(_INT, self.width), None)
        return Reals(builder, builder.shuffle_vector(first, blank, everywhere))
