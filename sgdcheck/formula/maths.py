"""The built-in functions that involve no randomness."""

import math

import numpy as np

from sgdcheck.errors import InputError
from sgdcheck.formula import allowance, build
from sgdcheck.formula.build import apply, const, describe
from sgdcheck.formula.graph import Node
from sgdcheck.formula.ops import ENTRYWISE
from sgdcheck.formula.values import built_in, number, shape_from, whole

CONSTANTS = {"pi": math.pi, "inf": math.inf, "true": 1.0, "false": 0.0}
MAX_DECOMPOSED = 1000

_MATHS, _OUTSIDE = "maths", "anywhere but inside a step"
_ONE, _TWO, _FIFTY = const(1), const(2), const(50)


def _entrywise(name: str, group: str, meaning: str) -> None:
    def body(x: Node) -> Node:
        return apply(name, x)

    body.__doc__ = meaning
    built_in(group, name)(body)


for _each in ENTRYWISE.values():
    if _each.doc:
        _entrywise(_each.name, _OUTSIDE if _each.lane_nanoseconds is None else _MATHS, _each.doc)


def _reduce(op: str, x: Node, axis: Node | None = None) -> Node:
    if axis is None:
        return build.reduce_all(op, x)
    which = whole(axis, "`axis`", least=0)
    if which >= len(x.shape):
        raise InputError(f"{describe(x.shape)} has no axis {which}.")
    return build.reduce_last(op, build.arrange([x], np.moveaxis(build.positions(x), which, -1)))


def _square(x: Node, function: str) -> Node:
    matrix = build.reshape(x, (1, 1)) if x.size == 1 else x
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"shape mismatch: `{function}` needs a square matrix, not {describe(x.shape)}.")
    return matrix


def _decomposable(x: Node, function: str) -> Node:
    if max(x.shape, default=1) > MAX_DECOMPOSED:
        raise InputError(f"`{function}` takes matrices of up to {MAX_DECOMPOSED:,} rows. Use a smaller one.")
    return _square(x, function)


def _invertible(x: Node, function: str) -> Node:
    matrix = _decomposable(x, function)
    if matrix.is_const and np.isfinite(matrix.attr).all() and np.linalg.cond(matrix.attr) > 1e15:
        raise InputError(f"`{function}` needs an invertible matrix, and this one is singular.")
    return matrix


def require_symmetric(matrix: Node, what: str) -> None:
    if matrix.is_const and np.isfinite(matrix.attr).all():
        scale = np.abs(matrix.attr).max()
        if np.abs(matrix.attr - matrix.attr.T).max() > 1e-9 * scale:
            raise InputError(f"{what} must be symmetric, and this matrix is not.")


@built_in(_MATHS)
def mod(x: Node, y: Node) -> Node:
    """The remainder, with the sign of y."""
    return apply("mod", x, y)


@built_in(_MATHS, "min")
def minimum(x: Node, y: Node | None = None) -> Node:
    """The least entry of x or, given y, the lesser of the two, entry by entry."""
    return _reduce("amin", x) if y is None else apply("min", x, y)


@built_in(_MATHS, "max")
def maximum(x: Node, y: Node | None = None) -> Node:
    """The greatest entry of x or, given y, the greater of the two, entry by entry."""
    return _reduce("amax", x) if y is None else apply("max", x, y)


@built_in(_MATHS)
def clip(x: Node, low: Node, high: Node) -> Node:
    """The nearest value between low and high, entry by entry."""
    return apply("min", apply("max", x, low), high)


@built_in(_MATHS)
def where(condition: Node, yes: Node, no: Node) -> Node:
    """Selects entry by entry. The branch that is not taken has no effect, even where it is NaN."""
    return build.where(condition, yes, no)


@built_in(_MATHS, "sum")
def total(x: Node, axis: Node | None = None) -> Node:
    """The sum of all entries, or along one axis."""
    return _reduce("sum", x, axis)


@built_in(_MATHS)
def mean(x: Node, axis: Node | None = None) -> Node:
    """The mean of all entries, or along one axis. For the mean over replicates, use `E`."""
    summed = _reduce("sum", x, axis)
    return build.div(summed, x.size / summed.size)


@built_in(_MATHS)
def cumsum(x: Node) -> Node:
    """The running sums of a vector's entries."""
    if len(x.shape) > 1:
        raise InputError(f"shape mismatch: `cumsum` needs a vector, not {describe(x.shape)}.")
    sums = build.reshape(x, (x.size,))
    if sums.is_const:
        with np.errstate(all="ignore"):
            return const(np.cumsum(sums.attr))
    # Shifts that double. A triangular matrix would cost more, and spread a NaN to the sums before it.
    for doublings in range((x.size - 1).bit_length()):
        shifted = np.maximum(np.arange(1, x.size + 1) - (1 << doublings), 0)
        sums = build.add(sums, build.arrange([const(0), sums], shifted))
    return sums


@built_in(_MATHS)
def put(x: Node, i: Node, value: Node) -> Node:
    """x with its row or entry i replaced by value. The index may be random."""
    if not x.shape:
        raise InputError(
            "shape mismatch: `put` needs a vector or a matrix, such as `zeros(N)`, not a number."
        )
    if i.size != 1:
        raise InputError(f"shape mismatch: `put` takes one index, not {describe(i.shape)}.")
    rows, index = x.shape[0], build.reshape(i, ())
    if index.is_const:
        index = const(build.fixed_index(index, rows) % rows)
    row = build.broadcast(build.reshape(value, ()) if value.size == 1 else value, x.shape[1:])
    numbers = const(np.arange(rows).reshape(rows, *[1] * len(row.shape)))
    # As in `x[i]`, an index that names no row gives NaN, and is not passed over in silence.
    guard = build.lookup(const(np.zeros(rows)), index)
    return build.add(build.where(apply("eq", numbers, index), row, x), guard)


@built_in(_MATHS, "all")
def all_of(x: Node) -> Node:
    """Whether every entry is true."""
    return _reduce("amin", apply("ne", x, 0))


@built_in(_MATHS, "any")
def any_of(x: Node) -> Node:
    """Whether some entry is true."""
    return _reduce("amax", apply("ne", x, 0))


@built_in(_MATHS)
def norm(x: Node, p: Node = _TWO) -> Node:
    """The p-norm of a vector, for p from 1 to `inf`; the spectral norm of a matrix."""
    order = number(p, "the `p` of `norm`")
    if x.size == 1:
        return apply("abs", build.reshape(x, ()))
    if len(x.shape) > 1:
        if order != 2 or len(x.shape) > 2:
            raise InputError(
                "the `norm` of a matrix is spectral and takes no `p`. Frobenius' is `sqrt(sum(x^2))`."
            )
        if max(x.shape) > MAX_DECOMPOSED:
            raise InputError(
                f"the spectral `norm` takes matrices of up to {MAX_DECOMPOSED:,} rows and columns. "
                "Use a smaller one, or Frobenius' norm, `sqrt(sum(x^2))`."
            )
        return build.make("spectral_norm", [x], ())
    if order < 1:
        raise InputError(f"`norm` needs p of 1 or more, not {order:g}.")
    if order == math.inf:
        return _reduce("amax", apply("abs", x))
    if order == 2:
        return apply("root", build.total(build.mul(x, x)))
    summed = build.total(build.power(apply("abs", x), order))
    return summed if order == 1 else build.where(apply("eq", summed, 0), 0, build.power(summed, 1 / order))


@built_in(_MATHS)
def outer(x: Node, y: Node) -> Node:
    """The matrix of all products x[i] * y[j]."""
    return build.outer(x, y)


@built_in(_MATHS)
def trace(x: Node) -> Node:
    """The sum of a square matrix's diagonal."""
    return build.total(diag(_square(x, "trace")))


@built_in(_MATHS)
def diag(x: Node) -> Node:
    """The diagonal of a matrix, or the diagonal matrix of a vector."""
    if len(x.shape) > 1:
        return build.arrange([x], np.diag(build.positions(_square(x, "diag"))))
    build.require_size((x.size, x.size))
    return build.arrange([const(0), x], np.diag(np.arange(1, x.size + 1)))


@built_in(_MATHS)
def matrix(x: Node) -> Node:
    """A square matrix, given as itself, as its diagonal, or as one number."""
    return _square(x, "matrix") if len(x.shape) > 1 else diag(x)


@built_in(_MATHS, "len")
def length(x: Node) -> Node:
    """The length of a vector, or the number of a matrix's rows; 1 for a number."""
    return const(x.shape[0] if x.shape else 1)


@built_in(_MATHS)
def eye(size: Node) -> Node:
    """The identity matrix."""
    rows = whole(size, "the size of `eye`")
    build.require_size((rows, rows))
    return const(np.eye(rows))


@built_in(_MATHS)
def zeros(size: Node, columns: Node | None = None) -> Node:
    """A vector or matrix of zeros."""
    return const(np.zeros(shape_from(size if columns is None else build.stack([size, columns]), "the size")))


@built_in(_MATHS)
def ones(size: Node, columns: Node | None = None) -> Node:
    """A vector or matrix of ones."""
    return build.add(zeros(size, columns), 1)


@built_in(_MATHS)
def arange(start: Node, stop: Node | None = None, step: Node = _ONE) -> Node:
    """The values from start to just before stop. `arange(N)` is 0 to N - 1."""
    ends = (const(0), start) if stop is None else (start, stop)
    first, last, stride = (number(each, "each argument of `arange`") for each in (*ends, step))
    steps = (last - first) / stride if stride else math.nan
    if not 0 < steps < math.inf:
        raise InputError(f"`arange` cannot go from {first:g} to {last:g} in steps of {stride:g}.")
    # Rounding must not add a value at `stop`.
    count = math.ceil(steps * (1 - 1e-12))
    build.require_size((count,))
    return const(first + stride * np.arange(count))


def _spacing(start: Node, stop: Node, num: Node) -> tuple[float, float, int]:
    count = whole(num, "the number of values")
    build.require_size((count,))
    ends = number(start, "the first value"), number(stop, "the last value")
    if not all(map(math.isfinite, ends)):
        raise InputError("the first and last values must be finite.")
    return *ends, count


@built_in(_MATHS)
def linspace(start: Node, stop: Node, num: Node = _FIFTY) -> Node:
    """Evenly spaced values, both ends included."""
    return const(np.linspace(*_spacing(start, stop, num)))


@built_in(_MATHS)
def geomspace(start: Node, stop: Node, num: Node = _FIFTY) -> Node:
    """Values with a constant ratio, both ends included."""
    first, last, count = _spacing(start, stop, num)
    if np.sign(first) * np.sign(last) <= 0:
        raise InputError("`geomspace` needs two ends of the same sign, neither of them 0.")
    return const(np.geomspace(first, last, count))


@built_in(_OUTSIDE)
def chi2_quantile(q: Node, df: Node) -> Node:
    """The quantile of the chi-squared law."""
    return apply("chi2_quantile", q, df)


@built_in(_OUTSIDE)
def sort(x: Node) -> Node:
    """A vector's entries, or those of each row, in rising order."""
    return build.make("sort", [x], x.shape) if x.shape else x


@built_in(_OUTSIDE)
def inv(x: Node) -> Node:
    """The inverse matrix."""
    square = _invertible(x, "inv")
    return build.make("inv", [square], square.shape)


@built_in(_OUTSIDE)
def solve(A: Node, b: Node) -> Node:
    """The x with A @ x = b."""
    square = _invertible(A, "solve")
    rows = square.shape[0]
    if (b.shape or (1,))[0] != rows:
        raise InputError(f"shape mismatch: cannot solve {describe(square.shape)} for {describe(b.shape)}.")
    columns = build.reshape(b, (rows, b.size // rows))
    return build.reshape(build.make("solve", [square, columns], columns.shape), b.shape)


@built_in(_OUTSIDE)
def eigvalsh(x: Node) -> Node:
    """The eigenvalues of a symmetric matrix, in rising order."""
    square = _decomposable(x, "eigvalsh")
    require_symmetric(square, "the argument of `eigvalsh`")
    return build.make("eigvalsh", [square], square.shape[:1])


@built_in(_OUTSIDE)
def expm(x: Node) -> Node:
    """The matrix exponential."""
    square = _decomposable(x, "expm")
    return build.make("expm", [square], square.shape)


@built_in(_OUTSIDE)
def matrix_power(x: Node, power: Node) -> Node:
    """A square matrix to a whole power."""
    square = _decomposable(x, "matrix_power")
    exponent = whole(power, "the power", least=-(10**18))
    if exponent > 10**18:
        raise InputError("the power of `matrix_power` may be at most 1e18. Use a smaller one.")
    return build.make("matrix_power", [square, const(exponent)], square.shape)


@built_in(_OUTSIDE)
def lyapunov(A: Node, S: Node) -> Node:
    """The X with A @ X + X @ A.T = S."""
    a, s = _decomposable(A, "lyapunov"), _square(S, "lyapunov")
    if a.shape != s.shape:
        raise InputError(f"shape mismatch: `lyapunov` got {describe(a.shape)} and {describe(s.shape)}.")
    solution = build.make("lyapunov", [a, s], a.shape)
    if a.is_const and np.isfinite(a.attr).all():
        allowance.spend(20 * len(a.attr) ** 3 / allowance.PRODUCTS)
        values = np.linalg.eigvals(a.attr)
        if np.abs(values[:, None] + values).min() <= 1e-14 * np.abs(values).max():
            raise InputError("`lyapunov` has no unique solution: two eigenvalues of A add up to 0.")
    return solution
