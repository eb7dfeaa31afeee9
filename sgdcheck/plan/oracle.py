"""The problem at one grid point: its optimum, its samples and its stochastic gradient."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce

from sgdcheck.claim.model import Problem
from sgdcheck.errors import InputError, blame, blame_parameter
from sgdcheck.formula import build
from sgdcheck.formula.build import const, describe
from sgdcheck.formula.differentiate import gradient
from sgdcheck.formula.graph import ESTIMAND, Node, variable
from sgdcheck.formula.interpret import interpret_array
from sgdcheck.formula.scope import ExpansionGuard, Frame, Layer, Namespace, Provided
from sgdcheck.formula.values import Function, whole
from sgdcheck.plan.names import file_namespace

MAX_BATCH = 1024

_ZERO, _ONE = const(0), const(1)


@dataclass(frozen=True)
class Sample:
    """One step's draws, and what they make of the placeholder `Oracle.point`."""

    draws: Mapping[str, Node]
    loss: Node | None
    gradient: Node


class Oracle:
    def __init__(
        self,
        problem: Problem,
        claim: Namespace,
        expansion: ExpansionGuard,
        fixed: Callable[[], tuple[Layer, ...]],
    ) -> None:
        """`fixed` gives the names that hold throughout a run."""
        self.problem = problem
        self.namespace = file_namespace("problem", problem.use, claim, self._dimension_if_known)
        self._claim, self._expansion, self._fixed = claim, expansion, fixed
        self.data = Layer(problem.data.values if problem.data else {}, self.namespace)
        self._samples: dict[tuple[int, int, int], Sample] = {}
        self._finding_optimum = False
        self.calls: list[tuple[Node, Node]] = []
        """For each use of `grad` so far, its formula of `point`, and where that was taken."""

    @cached_property
    def optimum(self) -> Node:
        reason = "the optimum's length is what sets `d`, so define `d` under `let` or write the length"
        frame = Frame((self.data,), self._expansion, elsewhere=dict.fromkeys(("d", "theta_star"), reason))
        self._finding_optimum = True
        value = interpret_array(self.problem.optimum, self.namespace, frame, "optimum")
        self._finding_optimum = False
        if len(value.shape) > 1:
            cause = f"shape mismatch: the optimum must be a vector, not {describe(value.shape)}."
            raise InputError(cause, self.problem.place)
        return build.reshape(value, (value.size,))

    @property
    def dimension(self) -> int:
        return self.optimum.size

    @property
    def point(self) -> Node:
        return variable("point", self.optimum.shape)

    def _dimension_if_known(self) -> int:
        return 1 if self._finding_optimum else self.dimension

    def sample(self, copy: int = 0, member: int = 0, batch: int = 1) -> Sample:
        key = (copy, member, batch)
        if key not in self._samples:
            with self._expansion.inside(self, "the problem"):
                self._samples[key] = self._read_sample(*key)
        return self._samples[key]

    def _read_sample(self, copy: int, member: int, batch: int) -> Sample:
        problem, draws = self.problem, dict[str, Node]()
        step: dict[str, Provided] = {"k": build.K, "theta": self.point}
        layers = (*self._fixed(), self.data, Layer(step), Layer(draws, self.namespace))
        later = dict.fromkeys(problem.draw, "draws are made from top to bottom, so move it up")
        frame = Frame(layers, self._expansion, True, f"copy {copy}" if copy else "", (member, batch), later)
        for name, binding in problem.draw.items():
            draws[name] = interpret_array(binding.formula, self.namespace, frame, f"draw {name}", True)
        formula = problem.loss or problem.gradient
        assert formula
        value = interpret_array(formula, self.namespace, frame, "gradient")
        with blame(problem.place if problem.use and problem.use.built_in else formula.place):
            refuse_estimates(value)
            if problem.gradient:
                return Sample(draws, None, self.as_vector(value, "the gradient"))
            if value.size != 1:
                raise InputError(
                    f"shape mismatch: the loss must be one number, not {describe(value.shape)}. "
                    "Use `sum(...)`, or `@` for an inner product."
                )
            loss = build.reshape(value, ())
            return Sample(draws, loss, gradient(loss, self.point))

    def as_vector(self, value: Node, what: str) -> Node:
        if value.size != self.dimension or len(value.shape) > 1:
            raise InputError(
                f"shape mismatch: {what} is {describe(value.shape)}, "
                f"but the optimum has length {self.dimension}."
            )
        return build.reshape(value, self.optimum.shape)

    def at(self, formula: Node, x: Node) -> Node:
        """A formula of `point`, at x."""
        place = build.broadcast(x, self.optimum.shape) if not x.shape else self.as_vector(x, "the point")
        return build.substitute([formula], {self.point: place})[0]

    def functions(self, adapt: Callable[[Node], Node] = lambda sample: sample) -> dict[str, Function]:
        """`adapt` turns a formula of one step's draws into one that makes sense where they are called."""

        def grad(x: Node, copy: Node = _ZERO, batch: Node = _ONE) -> Node:
            """The stochastic gradient at x: on this step's sample, or on an independent `copy` of it."""
            formula = adapt(_mean([sample.gradient for sample in self._batch(copy, batch)]))
            self.calls.append((formula, x))
            return self.at(formula, x)

        def loss(x: Node, copy: Node = _ZERO, batch: Node = _ONE) -> Node:
            """The loss at x, on the same sample as `grad`. The problem must have a `loss`."""
            losses = [sample.loss for sample in self._batch(copy, batch) if sample.loss]
            if not losses:
                raise InputError(
                    "`loss(x)` needs a problem with a `loss`, and this one has only a `gradient`. "
                    "Write the problem out with its `loss`."
                )
            return self.at(adapt(_mean(losses)), x)

        return {each.__name__: Function(each.__name__, "oracle", each) for each in (grad, loss)}

    def _batch(self, copy: Node, batch: Node) -> list[Sample]:
        with blame_parameter("batch"):
            size = whole(batch, "`batch`")
            if size > MAX_BATCH:
                raise InputError(f"`batch` may be at most {MAX_BATCH:,}. Use a smaller one.")
        return [self.sample(whole(copy, "`copy`", least=0), member, size) for member in range(size)]


def _mean(terms: list[Node]) -> Node:
    return build.div(reduce(build.add, terms), len(terms))


def refuse_estimates(value: Node) -> None:
    if value.reads & ESTIMAND:
        raise InputError(
            "a run cannot depend on an estimated value. Give the exact one, under `known` if it is "
            "`hessian`, `noise_cov` or `noise_moment(p)`."
        )
