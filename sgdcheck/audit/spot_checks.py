"""A mistyped `optimum` or `known` would accuse an innocent paper, so both are compared with samples."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass

import numpy as np

from sgdcheck.checks.band import Band
from sgdcheck.checks.wording import figures
from sgdcheck.engine import Streams
from sgdcheck.errors import InputError
from sgdcheck.estimation.simulated import MonteCarlo, replicates_for_constant
from sgdcheck.formula import build, maths
from sgdcheck.formula.differentiate import may_jump
from sgdcheck.formula.doubts import Misreading, collected, doubt
from sgdcheck.formula.enumeration import enumerated
from sgdcheck.formula.estimands import expectation
from sgdcheck.formula.graph import CHANCE, ONCE, SAMPLE, Node
from sgdcheck.plan.constants import Constants, mean_of
from sgdcheck.plan.model import Site
from sgdcheck.plan.oracle import Oracle
from sgdcheck.plan.samples import apart_from_run
from sgdcheck.plan.scope import Scope
from sgdcheck.plan.shapes import flat
from sgdcheck.results import Relation

_ALPHA = 1e-7
_REPLICATES = 1024
# In more dimensions than this, there are fewer replicates in proportion, down to the fewest.
_MOST_DIMENSIONS_SAMPLED_FULLY, _FEWEST_REPLICATES = 100, 16
_MOST_PROBLEMS = 6
# Each coordinate has an interval of its own, and these many take seconds.
_MOST_DIMENSIONS = 100_000
_MOST_DIMENSIONS_FOR_MATRICES = 20
# Beyond this many entries in all the workers' gradients, sampling them costs more than the claim itself.
_MOST_ENTRIES_FOR_OPTIMUM, _MOST_ENTRIES_FOR_KNOWN = 2000, 100
# A constant that was typed to three digits is no mistake.
_SLACK = 0.005
_FLOOR = 1e-7
_OFF_KINK = 1e-6
_IF_CONSTRAINED = " If a projection holds it on a boundary, add `constrained: true` to the problem."


@dataclass(frozen=True)
class _Spot:
    name: str
    what: str
    sampled: Node
    relation: Relation
    stated: Node

    @property
    def band(self) -> Band:
        return Band.around(self.stated.attr, self.relation, _SLACK * np.abs(self.stated.attr).max() + _FLOOR)


class SpotChecks:
    """They need no path, so they can be made ahead of time, while the paths are simulated."""

    def __init__(self, scopes: Sequence[Scope], estimator: MonteCarlo, seed: int) -> None:
        self._scopes, self._estimator, self._seed = scopes, estimator, seed
        self._found: dict[tuple[frozenset[tuple[str, float]], ...], list[str]] = {}
        """By the orders that were asked for, since reading the claim further may add some."""
        self._doubts: list[Misreading] = []

    def make_ahead(self) -> None:
        """Leaves no trace on the work that it interrupts. A fault comes back in `warnings`."""
        Context().run(self._make_aside)

    def warnings(self) -> list[str]:
        for each in self._doubts:
            doubt(each.cause, each.place)
        return self._made()

    def _make_aside(self) -> None:
        with collected() as doubts, suppress(Exception):
            self._made()
        self._doubts += doubts

    def _made(self) -> list[str]:
        orders = tuple(frozenset(scope.constants.orders) for scope in self._scopes if scope.constants)
        if orders not in self._found:
            self._found[orders] = spot_check(self._scopes, self._estimator, self._seed)
        return self._found[orders]


def spot_check(scopes: Sequence[Scope], estimator: MonteCarlo, seed: int) -> list[str]:
    """One warning for each name that disagrees with the samples at some grid point."""
    site = Site(Streams(seed, "spot check", b""))
    warnings: dict[str, str] = {}
    for oracle, constants in _distinct_problems(scopes):
        gradient = oracle.sample().gradient
        if gradient.reads & ONCE and not gradient.reads & SAMPLE:
            warnings["once"] = (
                "The problem's random functions draw once per replicate, not in each step. "
                "For fresh noise in each step, move them under `draw`."
            )
        affordable = _REPLICATES * _MOST_DIMENSIONS_SAMPLED_FULLY // oracle.dimension
        replicates = min(max(affordable, _FEWEST_REPLICATES), _REPLICATES)
        with suppress(InputError):  # what cannot be sampled cannot be spot-checked
            for spot in () if gradient.reads & ONCE else _to_sample(oracle, constants, replicates):
                if spot.name not in warnings and (warning := _mismatch(spot, estimator, site, replicates)):
                    warnings[spot.name] = warning
    return list(warnings.values())


def _distinct_problems(scopes: Sequence[Scope]) -> Iterator[tuple[Oracle, Constants]]:
    spread = [scopes[round(i)] for i in np.linspace(0, len(scopes) - 1, min(len(scopes), 4 * _MOST_PROBLEMS))]
    distinct = {
        (scope.oracle.sample().gradient, frozenset(scope.constants.orders)): (scope.oracle, scope.constants)
        for scope in spread
        if scope.oracle and scope.constants
    }
    yield from list(distinct.values())[:_MOST_PROBLEMS]


def _to_sample(oracle: Oracle, constants: Constants, replicates: int) -> list[_Spot]:
    """Without those that hold over all the rows of a table, where a sample could only give a false alarm."""
    spots: list[_Spot] = []
    with suppress(InputError):
        for spot in _spots(oracle, constants):
            if spot.stated.is_const and not spot.sampled.reads & CHANCE:
                spots.append(spot)
    exact = enumerated(
        [spot.sampled for spot in spots], most=replicates_for_constant(oracle.dimension, replicates)
    )
    return [
        spot
        for spot, value in zip(spots, exact, strict=True)
        if not value.is_const or spot.band.side(value.attr, value.attr).any()
    ]


def _spots(oracle: Oracle, constants: Constants) -> Iterator[_Spot]:
    entries = oracle.workers * oracle.dimension if oracle.workers > 1 else 0
    if entries > _MOST_ENTRIES_FOR_OPTIMUM or oracle.dimension > _MOST_DIMENSIONS:
        return
    gradient, optimum = constants.one_gradient(), oracle.optimum
    at_optimum = oracle.at(gradient, optimum)
    if not oracle.problem.constrained:
        yield from _optimality(oracle, gradient)
        # A built-in's own constants can only be wrong where its noise has a mean, which that has shown.
        if oracle.dimension > _MOST_DIMENSIONS_SAMPLED_FULLY and all(
            map(constants.is_built_in, constants.known)
        ):
            return
    if entries > _MOST_ENTRIES_FOR_KNOWN:
        return
    for name in ("hessian", "noise_cov") if oracle.dimension <= _MOST_DIMENSIONS_FOR_MATRICES else ():
        with suppress(InputError):
            if stated := constants.stated(name):
                yield _Spot(name, "an entry", constants.from_samples(name), "equals", stated)
    orders = {(name, 2.0) for name in ("noise_moment", "lipschitz") if name not in dict(constants.orders)}
    steps = [build.const(step.reshape(oracle.shape)) for step in _steps(oracle.dimension)]
    for name, p in sorted(orders | constants.orders):
        if not (stated := constants.stated(name, build.const(p))):
            continue
        if name == "noise_moment":
            yield _Spot(
                name, f"for p = {p:g} it", constants.from_samples(name, build.const(p)), "equals", stated
            )
            continue
        for step in steps:
            change = maths.norm(flat(build.sub(oracle.at(gradient, build.add(optimum, step)), at_optimum)))
            ratio = build.div(build.power(expectation(build.power(change, p)), 1 / p), maths.norm(flat(step)))
            yield _Spot(name, f"for p = {p:g} the ratio between two points", ratio, "at_most", stated)
    for step in steps:
        yield from _spots_away(oracle, constants, gradient, step)


def _optimality(oracle: Oracle, gradient: Node) -> Iterator[_Spot]:
    optimum = oracle.optimum
    zero = build.mul(0, optimum)
    if not may_jump(gradient, oracle.point):
        yield _Spot(
            "optimum", "the mean gradient at it", mean_of(oracle.at(gradient, optimum)), "equals", zero
        )
        return
    # On a kink one subgradient need not vanish, but the objective must rise in every direction.
    axes = np.eye(min(oracle.dimension, _MOST_DIMENSIONS_FOR_MATRICES), oracle.dimension)
    for direction in (*axes, *-axes):
        beside = oracle.at(
            gradient, build.add(optimum, build.const(_OFF_KINK * direction.reshape(oracle.shape)))
        )
        slope = mean_of(build.matmul(flat(beside), build.const(direction)))
        yield _Spot("optimum", "the slope on leaving it along an axis", slope, "at_least", build.const(0))


def _spots_away(oracle: Oracle, constants: Constants, gradient: Node, step: Node) -> Iterator[_Spot]:
    optimum, x = oracle.optimum, build.add(oracle.optimum, step)
    if stated := constants.stated("mean_grad", x):
        yield _Spot("mean_grad", "at one point an entry", mean_of(oracle.at(gradient, x)), "equals", stated)
    if stated := constants.stated("strong_convexity"):
        change = build.sub(oracle.at(gradient, x), oracle.at(gradient, optimum))
        curvature = build.div(
            mean_of(build.total(build.mul(change, step))), build.total(build.mul(step, step))
        )
        yield _Spot("strong_convexity", "the curvature between two points", curvature, "at_least", stated)
    there, here = (constants.stated("objective", point) for point in (x, optimum))
    if there and here and (loss := oracle.sample().loss):
        rise = build.sub(*(oracle.at(apart_from_run(loss), point) for point in (x, optimum)))
        yield _Spot("objective", "its rise from the optimum", mean_of(rise), "equals", build.sub(there, here))


def _steps(dimension: int) -> list[np.ndarray]:
    """Near and far, along the first and the last axis and in a mixed direction."""
    first, last = (np.arange(dimension) == axis for axis in (0, dimension - 1))
    mixed = np.cos(2.0 * np.arange(dimension))
    return [0.1 * first, -1.0 * last, 3 * mixed / np.linalg.norm(mixed)]


def _mismatch(spot: _Spot, estimator: MonteCarlo, site: Site, replicates: int) -> str | None:
    found, stated = estimator.estimate(site, spot.sampled, replicates), spot.stated.attr
    wrong = spot.band.side(*found.interval(_ALPHA / stated.size)) != 0
    if not wrong.any():
        return None
    sampled, claimed = figures(found.value[wrong].flat[0], stated[wrong].flat[0])
    return (
        f"`{spot.name}` disagrees with the problem as written: {spot.what} is {sampled}, against {claimed}."
        + (_IF_CONSTRAINED if spot.name == "optimum" else "")
    )
