"""The instructions that bring random numbers into rows. `instructions` lists their arguments."""

from collections.abc import Callable, Iterator

from llvmlite import ir

from sgdcheck.engine.backends.lanes.emitter import INT, Emitter, Integer, Vectors
from sgdcheck.engine.backends.lanes.instructions import Register
from sgdcheck.engine.backends.lanes.kernels import next_uniform
from sgdcheck.engine.backends.lanes.vectors import DOUBLE, WORD, Words
from sgdcheck.engine.streams import GOLDEN_GAMMA, STATE_WORDS


def each_vector(code: Emitter, width: int) -> Iterator[tuple[Integer, Vectors]]:
    """A loop over a block's lanes, with the first of them and their rows."""
    lanes, memory = code.registers[Register.LANES], code.registers[Register.MEMORY]
    for lane in code.range(lanes, step=width):
        yield lane, Vectors(memory.ahead(lane), lanes, width)


def _seed(code: Emitter, width: int) -> None:
    """Steele, Lea and Flood's splitmix64, as the authors of xoshiro advise."""
    generator, counter, skipped = code.arguments[0], code.arguments[1], code.registers[Register.SKIPPED]
    offsets = Words(code.builder, ir.Constant(ir.VectorType(WORD, width), list(range(width))))
    for lane, rows in each_vector(code, width):
        for word in range(STATE_WORDS):
            outputs = ((skipped + lane).spread(width) + offsets) * STATE_WORDS + (word + 1)
            bits = counter.spread(width) + outputs * GOLDEN_GAMMA
            bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9
            bits = (bits ^ bits >> 27) * 0x94D049BB133111EB
            rows[generator + word] = (bits ^ bits >> 31).as_reals()


def _generate(code: Emitter, width: int, target_of: Callable[[Integer], Integer]) -> None:
    generator, count = code.arguments[1], code.arguments[2]
    for _, rows in each_vector(code, width):
        # The state goes to memory once for all entries.
        state = [code.variable(rows[generator + word].as_words()) for word in range(STATE_WORDS)]
        for entry in code.range(count):
            rows[target_of(entry)], following = next_uniform([variable.get() for variable in state])
            for variable, word in zip(state, following, strict=True):
                variable.set(word)
        for place, variable in enumerate(state):
            rows[generator + place] = variable.get().as_reals()


def _draw(code: Emitter, width: int) -> None:
    first = code.arguments[0]
    _generate(code, width, lambda entry: first + entry)


def _scatter(code: Emitter, width: int) -> None:
    """A `draw` whose targets are listed after its count."""
    _generate(code, width, lambda entry: code.arguments[entry + 3])


def _feed(code: Emitter, width: int) -> None:
    target, first, count = (code.arguments[place] for place in range(3))
    registers = code.registers
    entries = (registers[Register.STEP] - 1) * registers[Register.FED_ENTRIES] + first
    fed, replicates = (
        registers[Register.FED].ahead(registers[Register.SKIPPED]),
        registers[Register.REPLICATES],
    )
    for entry in code.range(count):
        for lane, rows in each_vector(code, width):
            rows[target + entry] = Vectors(fed.ahead(lane), replicates, width)[entries + entry]


def _deal(code: Emitter, _width: int) -> None:
    """Fisher and Yates's shuffle, one swap per card dealt. Any order will do as its start."""
    builder, registers = code.builder, code.registers
    target, deck, count, cards = (code.arguments[place] for place in range(4))
    lanes, decks = registers[Register.LANES], registers[Register.DECKS]
    dealt = (registers[Register.STEP] - 1) * count
    for entry in code.range(count):
        position = (dealt + entry) % cards
        left = builder.sitofp((cards - position).value, DOUBLE)
        row, top = registers[Register.MEMORY].ahead((target + entry) * lanes), deck + position
        # Large decks do not fit the caches, so all lanes ask for their cards before any waits for one.
        for is_asking in (True, False):
            for lane in code.range(lanes):
                depth = builder.fptosi(builder.fmul(builder.load(row.pointer(DOUBLE, lane)), left), WORD)
                there = decks.pointer(INT, (top + Integer(builder, depth)) * lanes + lane)
                if is_asking:
                    code.prefetch(there, for_writing=True)
                else:
                    here, card = decks.pointer(INT, top * lanes + lane), builder.load(there)
                    builder.store(builder.load(here), there)
                    builder.store(card, here)
                    builder.store(builder.sitofp(card, DOUBLE), row.pointer(DOUBLE, lane))


DRAWING: dict[str, Callable[[Emitter, int], None]] = {
    "seed": _seed,
    "draw": _draw,
    "scatter": _scatter,
    "feed": _feed,
    "deal": _deal,
}
