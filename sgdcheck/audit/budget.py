"""How many replicates a claim may use. Costs come from the graphs, so stopping never depends on the clock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sgdcheck.claim.model import Claim
from sgdcheck.engine import Simulation
from sgdcheck.errors import InputError
from sgdcheck.estimation.recordings import needs_of, simulations
from sgdcheck.formula.graph import (
    CHANCE,
    ESTIMAND,
    ESTIMANDS,
    PER_REPLICATE,
    RECORDINGS,
    Node,
    outermost,
    walk,
)
from sgdcheck.formula.prices import products
from sgdcheck.plan.model import Comparison
from sgdcheck.results import Effort
from sgdcheck.stats.derived import MOST_INPUTS_LINEARISED

FIRST_LOOK = 1024
MAX_SECONDS = 100_000
MAX_BYTES = 800_000_000

_CAPS: dict[Effort, int] = {"quick": 1 << 14, "standard": 1 << 20, "thorough": 1 << 24}
_SECONDS: dict[Effort, float] = {"quick": 1, "standard": 300, "thorough": 7200}
_NANOSECONDS_PER_NUMBER = 3
_COPIES = 4
# Linear algebra on smaller operands costs about as much as any other operation on their entries.
_LARGE_OPERAND = 1024
_NANOSECONDS_PER_PRODUCT = 0.05
_NUMBERS_AT_ONCE = 1 << 20
# A path without noise runs alone, so no other replicates share the overhead of its steps.
_NANOSECONDS_PER_LONE_STEP = 10
_CORNERS = 8
_NUDGED_BY_ENTRY = {"inv", "solve", "expm", "matrix_power", "matrix_root", "lyapunov"}


@dataclass(frozen=True)
class Budget:
    looks: list[int]
    """The number of replicates at each look."""
    seconds: float
    """Of one core, for one look with all before it."""

    @classmethod
    def of(cls, claim: Claim, effort: Effort) -> "Budget":
        stated = claim.replicates or claim.max_replicates
        cap = stated or _CAPS[effort]
        looks = [claim.replicates or min(FIRST_LOOK, cap)]
        while looks[-1] < cap:
            looks.append(min(2 * looks[-1], cap))
        return cls(looks, MAX_SECONDS if stated and effort != "quick" else _SECONDS[effort])

    def allows(self, comparisons: Sequence[Comparison], replicates: int) -> bool:
        return (
            seconds(comparisons, replicates) <= self.seconds and memory(comparisons, replicates) <= MAX_BYTES
        )


def require_feasible(comparisons: Sequence[Comparison], replicates: int) -> None:
    if (work := seconds(comparisons, replicates)) > MAX_SECONDS:
        raise InputError(
            f"{replicates:,} replicates of this would take about {work / 3600:,.0f} hours on one core, "
            f"over the limit of {MAX_SECONDS / 3600:.0f}. Use fewer steps, points or replicates."
        )
    _require_bytes(memory(comparisons, replicates), replicates)
    if (size := max(map(_carrying_errors, comparisons))) > MAX_BYTES:
        raise InputError(
            f"carrying the estimates' errors through this formula would need about {size / 1e9:,.1f} GB, "
            f"over the limit of {MAX_BYTES / 1e9:g}. Use smaller arrays, or give exact values under `known`."
        )


def require_room(quantity: Node, replicates: int) -> None:
    """For what is sampled outside any check's plan, such as a condition."""
    _require_bytes(max(8 * replicates * quantity.size, _evaluating(quantity, replicates)), replicates)


def stride_of(quantity: Node) -> int:
    """How many replicates are evaluated at a time."""
    nodes = walk([quantity], lambda node: node.op in RECORDINGS)
    widest = max((node.size for node in nodes if not node.is_const), default=1)
    return max(128, _NUMBERS_AT_ONCE // widest // 128 * 128)


def _require_bytes(size: int, replicates: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"{replicates:,} replicates of this would need about {size / 1e9:,.1f} GB, over the limit of "
            f"{MAX_BYTES / 1e9:g}. Use fewer replicates or smaller arrays, or reduce the quantity to fewer "
            "entries."
        )


def seconds(comparisons: Iterable[Comparison], replicates: int) -> float:
    needs, numbers = [], {}
    for each in comparisons:
        needs += needs_of(each.site, (each.of, each.target))
        for node in walk((each.of, each.target), lambda node: node.op in RECORDINGS):
            numbers[each.site.streams, node] = _numbers(node) * bool(
                node.reads & CHANCE or node.op in ESTIMANDS
            )
    simulating = sum(_nanoseconds(each, replicates) for each in simulations(needs))
    return (simulating + _NANOSECONDS_PER_NUMBER * sum(numbers.values()) * replicates) / 1e9


def _nanoseconds(simulation: Simulation, replicates: int) -> float:
    if simulation.outputs[0].reads & CHANCE:
        return simulation.cost * replicates
    return max(simulation.cost, _NANOSECONDS_PER_LONE_STEP * simulation.steps)


def _numbers(node: Node) -> float:
    """A node's work for one replicate, in numbers."""
    if not node.args or node.args[0].size <= _LARGE_OPERAND:
        return node.size
    return max(node.size, products(node) * _NANOSECONDS_PER_PRODUCT / _NANOSECONDS_PER_NUMBER)


def memory(comparisons: Iterable[Comparison], replicates: int) -> int:
    """The bytes that the most demanding comparison holds at once."""

    def held(each: Comparison) -> int:
        sides = (each.of, each.target)
        estimands = outermost(sides, ESTIMANDS)
        widest = max((node.size for estimand in estimands for node in (estimand, *estimand.args)), default=0)
        numbers = sum(output.size for _, output in needs_of(each.site, sides)) + _COPIES * widest
        evaluating = (_evaluating(arg, replicates) for estimand in estimands for arg in estimand.args)
        return max([8 * replicates * numbers, *evaluating])

    return max(map(held, comparisons))


def _carrying_errors(each: Comparison) -> int:
    """The bytes for a formula of estimates, which is evaluated once for each entry that is nudged."""
    nodes = walk((each.of, each.target), lambda node: node.op in ESTIMANDS or node.op in RECORDINGS)
    inputs = sum(node.size for node in nodes if node.op in ESTIMANDS)
    columns = max(_CORNERS, inputs if inputs <= MOST_INPUTS_LINEARISED else 0)
    formulas = [node for node in nodes if node.reads & ESTIMAND and node.op not in ESTIMANDS]
    nudged = [
        arg for node in formulas if node.op in _NUDGED_BY_ENTRY for arg in node.args if not arg.is_const
    ]
    numbers = [*(node.size * columns for node in formulas), *(arg.size**2 for arg in nudged)]
    return 8 * _COPIES * max(numbers, default=0)


def _evaluating(quantity: Node, replicates: int) -> int:
    """The most bytes in use while one stride of replicates goes through a formula."""
    order = walk([quantity], lambda node: node.op in RECORDINGS)
    sizes = {node: node.size for node in order if node.reads & PER_REPLICATE}
    last_reader = {arg: node for node in order for arg in node.args}
    alive = peak = 0
    for node, size in sizes.items():
        peak = max(peak, alive + _COPIES * size)
        alive += size - sum(sizes.get(arg, 0) for arg in set(node.args) if last_reader[arg] is node)
    return 8 * peak * min(stride_of(quantity), max(replicates, 1))
