"""Run paths on random inputs that the caller chooses, so that it can steer them towards a rare event.

Every input is a standard normal number z. A normal draw is z itself, and a uniform is Φ(z).
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from scipy.special import ndtr

from sgdcheck.engine.cost import backend_for, estimate
from sgdcheck.engine.once import evaluate_once
from sgdcheck.engine.program import Program
from sgdcheck.engine.samplers import expand_for_feeding
from sgdcheck.engine.simulation import Request
from sgdcheck.engine.streams import Streams
from sgdcheck.formula.graph import Array, Node, Recurrence, walk

LEAST_UNIFORM = 2.0**-53
"""The generators' uniforms stay this far from 0 and 1."""

_UNUSED = Streams(0, "steered", b"")
_NANOSECONDS_PER_INPUT, _NANOSECONDS_PER_UNIFORM = 10.0, 14.0


class Steering:
    """The inputs of some outputs, as the rows of one array. Its columns are paths, in whole blocks."""

    def __init__(self, dynamics: Recurrence, outputs: tuple[Node, ...]) -> None:
        self._backend, program = backend_for(dynamics), _program(outputs)
        self.shapes = {draw: (program.steps, draw.size) for draw in program.generators}
        """For each primitive draw, its steps and entries."""
        self.shapes |= {draw: (1, draw.size) for draw in _drawn_once(program)}
        self.rows: dict[Node, slice] = {}
        self.size = self.uniforms = 0
        for draw, shape in self.shapes.items():
            self.rows[draw] = slice(self.size, self.size + math.prod(shape))
            self.size += math.prod(shape)
            self.uniforms += math.prod(shape) * (draw.attr.law == "uniform")
        self.nanoseconds = estimate(program, self._backend).total
        """For one path, with the making of its inputs."""
        self.nanoseconds += _NANOSECONDS_PER_INPUT * self.size + _NANOSECONDS_PER_UNIFORM * self.uniforms

    def run(self, outputs: tuple[Node, ...], inputs: Array, check_in: Callable[[], None]) -> list[Array]:
        """These outputs may read no draw that the first ones did not."""
        program, paths = _program(outputs), range(inputs.shape[1])
        once = {draw: self._dealt(draw, inputs) for draw in _drawn_once(program)}
        starts = evaluate_once([*program.initial.values(), *program.hoisted], once, _UNUSED, paths)
        given = dict(zip([*program.initial, *program.hoisted], starts, strict=True))
        given |= {draw: self._fed(draw, inputs) for draw in program.generators}
        distinct = paths if program.is_random else range(1)
        recorded = self._backend.run(program, given, _UNUSED, distinct, check_in)
        results = evaluate_once(program.results, recorded | once, _UNUSED, paths)
        return [np.broadcast_to(each, (*each.shape[:-1], len(paths))) for each in results]

    def _fed(self, draw: Node, inputs: Array) -> Array:
        values = inputs[self.rows[draw]].reshape(*self.shapes[draw], -1)
        if draw.attr.law == "normal":
            return values
        uniforms: Array = ndtr(values)
        return uniforms.clip(LEAST_UNIFORM, 1 - LEAST_UNIFORM, out=uniforms)

    def _dealt(self, draw: Node, inputs: Array) -> Array:
        from sgdcheck.engine.backends.lanes.arrays import Dealer  # planning must not wait for LLVM

        return Dealer(draw, _UNUSED, range(inputs.shape[1]), self._fed(draw, inputs)).draw(1)


class Replay:
    """Answers requests as a `Simulator` does, but its replicates are the paths of these inputs."""

    def __init__(self, steering: Steering, inputs: Array, check_in: Callable[[], None]) -> None:
        self._steering, self._inputs, self._check_in = steering, inputs, check_in

    def run(self, requests: Sequence[Request]) -> list[dict[Node, Array]]:
        answers = []
        for each in requests:
            values = self._steering.run(each.outputs, self._inputs, self._check_in)
            parts = [value[..., each.start : each.stop] for value in values]
            answers.append(dict(zip(each.outputs, parts, strict=True)))
        return answers


@lru_cache(maxsize=128)
def _program(outputs: tuple[Node, ...]) -> Program:
    return Program(outputs, expand_for_feeding)


@lru_cache(maxsize=128)
def _drawn_once(program: Program) -> list[Node]:
    nodes = walk([*program.initial.values(), *program.hoisted, *program.results])
    return [node for node in nodes if node.op == "draw" and not node.attr.per_step]
