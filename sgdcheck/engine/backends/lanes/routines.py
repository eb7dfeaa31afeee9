"""Linear algebra as instructions. Each finds a matrix in its rows, and leaves its results there.

A routine takes one vector of lanes at a time, and copies its matrices side by side into scratch memory, where
they stay in the nearest cache. A lane's bits never depend on the others: one that has converged is rotated by
exactly 0 while the rest go on.
"""

import math
from collections.abc import Callable, Iterator

from sgdcheck.engine.backends.lanes import elementary
from sgdcheck.engine.backends.lanes.drawing import each_vector
from sgdcheck.engine.backends.lanes.emitter import Emitter, Integer, Vectors
from sgdcheck.engine.backends.lanes.instructions import PANEL, Register
from sgdcheck.engine.backends.lanes.vectors import Reals, Truths
from sgdcheck.formula.ops.whole_array import ASYMMETRY, NEGLIGIBLE, SINGULAR

_ROUNDING = 2.0**-52
# Jacobi's method converges quadratically, and takes about 7 sweeps at 16 rows.
_MOST_SWEEPS = 60


def scratch_entries(routine: str, rows: int, columns: int) -> int:
    """For each lane: a product's vector, or else the matrix, its rotations, and a value for each row."""
    return columns if routine == "product" else rows * (columns + rows + 1)


class _Work:
    """One vector of lanes. `given` holds the operands, and gets the results."""

    def __init__(self, code: Emitter, given: Vectors) -> None:
        self.code, self.given = code, given
        self.rows, self.columns = code.arguments[2], code.arguments[3]
        self.zero = code.constant(0.0, given.width)
        self.matrix = Vectors(code.registers[Register.SCRATCH], given.width, given.width)
        self.turns = self.matrix.after(self.rows * self.columns)
        self.values = self.turns.after(self.rows * self.rows)

    def fold(self, count: Integer, first: Reals, step: Callable[[Reals, Integer], Reals]) -> Reals:
        total = self.code.variable(first)
        for index in self.code.range(count):
            total.set(step(total.get(), index))
        result: Reals = total.get()
        return result

    def poison(self) -> Reals:
        """NaN in a lane whose matrix is not finite, and otherwise 0."""
        return self.fold(self.rows * self.columns, self.zero, lambda total, i: total + self.given[i] * 0.0)

    def scale(self) -> Reals:
        """Copy the matrix with its entries near 1, so that no square overflows, and return what undoes it.

        A lane that is not finite becomes 0, with the scale NaN.
        """
        entries = self.rows * self.columns
        scale = self.fold(entries, self.poison(), lambda most, i: most.at_least(abs(self.given[i])))
        for entry in self.code.range(entries):
            self.matrix[entry] = (scale > 0.0).select(self.given[entry] / scale, 0.0)
        return scale

    def start_turns(self) -> None:
        for entry in self.code.range(self.rows * self.rows):
            self.turns[entry] = self.zero
        for p in self.code.range(self.rows):
            self.turns[p * (self.rows + 1)] = self.zero.constant(1.0)

    def pairs(self) -> Iterator[tuple[Integer, Integer]]:
        for p in self.code.range(self.rows):
            for q in self.code.range(self.rows, p + 1):
                yield p, q

    def sweeps(self) -> Iterator[Callable[[], None]]:
        """A loop that ends after a sweep in which the function that it yields is not reached."""
        code = self.code
        sweep, needed = code.variable(code.integer(0)), code.variable(code.integer(1))
        with code.forever() as leave:
            leave.unless(sweep.get() < needed.get())
            leave.unless(sweep.get() < _MOST_SWEEPS)
            yield lambda: needed.set(sweep.get() + 2)
            sweep.set(sweep.get() + 1)

    def rotation(self, p: Integer, q: Integer, coupling: Reals, turning: Truths) -> tuple[Reals, Reals]:
        """The cosine and sine of the smaller rotation that removes a coupling. It updates `values`."""
        a, b, twice = self.values[p], self.values[q], coupling * 2.0
        difference = b - a
        reach = abs(difference) + difference.fma(difference, twice * twice).call("sqrt")
        tangent = turning.select((difference >= 0.0).select(twice, -twice) / reach, 0.0)
        self.values[p], self.values[q] = (-tangent).fma(coupling, a), tangent.fma(coupling, b)
        cosine = 1.0 / tangent.fma(tangent, 1.0).call("sqrt")
        return cosine, tangent * cosine

    def rotate_rows(self, matrix: Vectors, columns: Integer, p: Integer, q: Integer, *angle: Reals) -> None:
        upper, lower = matrix.after(p * columns), matrix.after(q * columns)
        for j in self.code.range(columns):
            upper[j], lower[j] = _rotated(upper[j], lower[j], *angle)

    def row_product(self, p: Integer, q: Integer) -> Reals:
        upper, lower = self.matrix.after(p * self.columns), self.matrix.after(q * self.columns)
        return self.fold(self.columns, self.zero, lambda total, j: upper[j].fma(lower[j], total))

    def orthogonalise(self, tracks_turns: bool) -> None:
        """Hestenes' method: rotate pairs of rows until all are orthogonal. `values` get their lengths."""
        code = self.code
        tolerance = self.fold(self.columns, self.zero, lambda total, _: total + _ROUNDING**2)
        for sweep_again in self.sweeps():
            for p in code.range(self.rows):
                self.values[p] = self.row_product(p, p)
            for p, q in self.pairs():
                a, b, c = self.values[p], self.values[q], self.row_product(p, q)
                turning = (c * c > tolerance * a * b) & (a > _ROUNDING**2) & (b > _ROUNDING**2)
                with code.when(turning.any()):
                    sweep_again()
                    angle = self.rotation(p, q, c, turning)
                    self.rotate_rows(self.matrix, self.columns, p, q, *angle)
                    if tracks_turns:
                        self.rotate_rows(self.turns, self.rows, p, q, *angle)
        for p in code.range(self.rows):
            self.values[p] = self.values[p].call("sqrt")

    def diagonalise(self, tracks_turns: bool) -> None:
        """Jacobi's method on the lower triangle. `values` get the eigenvalues, and `turns` the vectors."""
        code, matrix, side = self.code, self.matrix, self.rows
        for p in code.range(side):
            self.values[p] = matrix[p * (side + 1)]
        for sweep_again in self.sweeps():
            for p, q in self.pairs():
                c = matrix[q * side + p]
                turning = c * c > (abs(self.values[p] * self.values[q]) + _ROUNDING**2) * _ROUNDING**2
                with code.when(turning.any()):
                    sweep_again()
                    angle = self.rotation(p, q, c, turning)
                    matrix[q * side + p] = turning.select(0.0, c)
                    for j in code.range(p):
                        _rotate(matrix, p * side + j, q * side + j, *angle)
                    for j in code.range(q, p + 1):
                        _rotate(matrix, j * side + p, q * side + j, *angle)
                    for j in code.range(side, q + 1):
                        _rotate(matrix, j * side + p, j * side + q, *angle)
                    if tracks_turns:
                        self.rotate_rows(self.turns, side, p, q, *angle)

    def largest_value(self) -> Reals:
        return self.fold(self.rows, self.values[0], lambda most, p: most.at_least(self.values[p]))

    def give_values(self, scale: Reals) -> None:
        for p in self.code.range(self.rows):
            self.given[p] = self.values[p] * scale + 0.0

    def give_product(self, right: Vectors) -> None:
        """turns.T @ diag(values) @ right."""
        for i in self.code.range(self.rows):
            for j in self.code.range(self.columns):
                total = self.code.variable(self.zero)
                for p in self.code.range(self.rows):
                    product = self.turns[p * self.rows + i] * right[p * self.columns + j]
                    total.set(product.fma(self.values[p], total.get()))
                self.given[i * self.columns + j] = total.get()


def _rotated(x: Reals, y: Reals, cosine: Reals, sine: Reals) -> tuple[Reals, Reals]:
    return (-sine).fma(y, cosine * x), sine.fma(x, cosine * y)


def _rotate(matrix: Vectors, first: Integer, second: Integer, *angle: Reals) -> None:
    matrix[first], matrix[second] = _rotated(matrix[first], matrix[second], *angle)


def _swap_where(chosen: Truths, matrix: Vectors, first: Integer, second: Integer) -> None:
    x, y = matrix[first], matrix[second]
    matrix[first], matrix[second] = chosen.select(y, x), chosen.select(x, y)


def _singular_values(work: _Work) -> None:
    """In no order. As for `_polar`, the matrix has no more rows than columns."""
    scale = work.scale()
    work.orthogonalise(tracks_turns=False)
    work.give_values(scale)


def _polar(work: _Work) -> None:
    scale = work.scale()
    work.start_turns()
    work.orthogonalise(tracks_turns=True)
    negligible = work.largest_value() * NEGLIGIBLE
    for p in work.code.range(work.rows):
        work.values[p] = (work.values[p] > negligible).select(1.0 / work.values[p], scale * 0.0)
    work.give_product(work.matrix)


def _eigenvalues(work: _Work) -> None:
    """In no order."""
    scale = work.scale()
    work.diagonalise(tracks_turns=False)
    work.give_values(scale)


def _eigenvectors(work: _Work) -> None:
    """As columns, in the rising order of their eigenvalues."""
    code, side, scale = work.code, work.rows, work.scale()
    work.start_turns()
    work.diagonalise(tracks_turns=True)
    for p, q in work.pairs():
        later = work.values[p] > work.values[q]
        _swap_where(later, work.values, p, q)
        for j in code.range(side):
            _swap_where(later, work.turns, p * side + j, q * side + j)
    for p in code.range(side):
        for j in code.range(side):
            work.given[j * side + p] = work.turns[p * side + j] + scale * 0.0


def _definite_power(work: _Work) -> None:
    """The power follows the matrix."""
    code, side, values = work.code, work.rows, work.values
    scale = code.variable(work.scale())
    for p, q in work.pairs():
        is_skewed = abs(work.matrix[p * side + q] - work.matrix[q * side + p]) > ASYMMETRY
        scale.set(is_skewed.select(math.nan, scale.get()))
    work.start_turns()
    work.diagonalise(tracks_turns=True)
    power, largest = work.given[side * side], work.largest_value()
    least = work.fold(side, values[0], lambda least, p: least.at_most(values[p]))
    exists = ((power > 0.0) & (least >= largest * -NEGLIGIBLE)) | (least > largest * SINGULAR)
    for p in code.range(side):
        values[p] = exists.select(elementary.power(values[p].at_least(0.0) * scale.get(), power), math.nan)
    work.give_product(work.turns)


def _solve(work: _Work) -> None:
    """Gaussian elimination with partial pivoting on [A, B]. A pivot of 0 makes the whole solution NaN."""
    code, matrix, side, columns = work.code, work.matrix, work.rows, work.columns
    poison = code.variable(work.poison())
    for entry in code.range(side * columns):
        matrix[entry] = work.given[entry]
    for p in code.range(side):
        pivot = p * columns + p
        for q in code.range(side, p + 1):
            larger = abs(matrix[q * columns + p]) > abs(matrix[pivot])
            with code.when(larger.any()):
                for j in code.range(columns, p):
                    _swap_where(larger, matrix, p * columns + j, q * columns + j)
        poison.set(matrix[pivot].equals(0.0).select(math.nan, poison.get()))
        for q in code.range(side, p + 1):
            factor = matrix[q * columns + p] / matrix[pivot]
            # Unfused, so that a row which repeats another cancels to a pivot of exactly 0.
            for j in code.range(columns, p + 1):
                matrix[q * columns + j] -= factor * matrix[p * columns + j]
    for done in code.range(side):
        p = side - 1 - done
        for j in code.range(columns, side):
            for q in code.range(side, p + 1):
                matrix[p * columns + j] -= matrix[p * columns + q] * matrix[q * columns + j]
            matrix[p * columns + j] /= matrix[p * columns + p]
            work.given[p * (columns - side) + j - side] = matrix[p * columns + j] + poison.get()


def _product(work: _Work) -> None:
    """A constant matrix times a vector, which the matrix's offset in the tables follows.

    Each sum is made in the order of its terms, as the tape makes a small product.
    """
    code, vector, width = work.code, work.matrix, work.given.width
    table = code.registers[Register.TABLES].ahead(
        work.given.start.truncated(work.columns * work.given.stride)
    )
    for j in code.range(work.columns):
        vector[j] = work.given[j]
    for first in code.range(work.rows, step=PANEL):
        panel = table.ahead(first * work.columns)
        totals = [code.variable(panel[i].spread(width).as_reals() * vector[0]) for i in range(PANEL)]
        for j in code.range(work.columns, 1):
            for i, total in enumerate(totals):
                total.set(panel[j * PANEL + i].spread(width).as_reals().fma(vector[j], total.get()))
        for i, total in enumerate(totals):
            work.given[first + i] = total.get()


def _on_each_vector(routine: Callable[[_Work], None]) -> Callable[[Emitter, int], None]:
    def emit(code: Emitter, width: int) -> None:
        for _, rows in each_vector(code, width):
            routine(_Work(code, rows.after(code.arguments[0])))

    return emit


ROUTINES = {
    "singular_values": _on_each_vector(_singular_values),
    "polar": _on_each_vector(_polar),
    "eigenvalues": _on_each_vector(_eigenvalues),
    "eigenvectors": _on_each_vector(_eigenvectors),
    "definite_power": _on_each_vector(_definite_power),
    "product": _on_each_vector(_product),
    "solve": _on_each_vector(_solve),
}
