"""Turn estimates into verdicts. Nothing here simulates.

A check allows a band of values, and an estimate comes with a confidence interval. The check is supported if
the interval lies inside the band, refuted if it lies wholly outside, and otherwise inconclusive. For E X ≤ 1,
the interval [0.7, 0.9] supports, [1.1, 1.3] refutes, and [0.9, 1.1] needs more replicates.

Start at `band` for that rule. `level` applies it at one grid point, `level_limit` in a limit, and `slope` to
an exponent. `limits` finds the interval for a limit, and `conclude` joins the points into the check's result.
"""
