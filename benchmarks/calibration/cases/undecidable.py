"""Cases whose truth lies beyond the grid, which the twin sees, or beyond the sample, which nothing does."""

import numpy as np

from benchmarks.calibration.case import Case, Trap
from benchmarks.calibration.cases.bounds import at_most
from benchmarks.calibration.cases.rates import FAR_START, exponent
from benchmarks.calibration.cases.setups import TWO_DECADES, cubic, quadratic
from benchmarks.calibration.cases.values import equals

CASES = [
    Case(
        "very small steps",
        exponent(-0.75, 0.05),
        -0.75,
        quadratic("0.01 * k^-0.75", TWO_DECADES),
        (Trap.SLOW,),
    ),
    Case(
        "crossover beyond the grid",
        exponent(-1.5, 0.05),
        -1,
        FAR_START,
        (Trap.TRANSIENT,),
    ),
    Case(
        "plateau",
        equals("E(theta^2)", 1, 0.05, "n -> inf"),
        1e-6 / (2 - 1e-6),
        quadratic(1e-6, TWO_DECADES, start=1),
        (Trap.SLOW,),
    ),
    Case(
        "unseen spike",
        at_most("E(normal() + 1e6 * bernoulli(1e-5))", 1),
        10,
        traps=(Trap.RARE,),
        undecidable="an event of probability 1e-5 carries the mean",
    ),
    Case(
        "0.09% of runs diverge",
        at_most("E(theta^2)", 1),
        np.inf,
        cubic(0.6),
        (Trap.DIVERGENCE, Trap.RARE),
        undecidable="41% of first looks hold no diverged run",
    ),
]
