# An exact formula for a mean or a variance. Edit it into yours; `sgdcheck list` shows every built-in.
title: With a constant step, the iterate's variance settles at gamma / (h (2 - gamma h))
source: Theorem 1                   # where the paper says it
statement: $\mathrm{Var}(\theta_\infty) = \gamma / (h (2 - \gamma h))$

let:                                # named formulas, in any order
  h: 2
  n: 5 / (gamma * h)                # the number of steps; e^-10 of the variance is then still missing
  C: 1                              # named, so that a control can change it

problem:
  use: quadratic
  hessian: h
  noise: normal()
algorithm:
  use: sgd
  step: gamma

grid:                               # every combination is checked
  gamma: [0.05, 0.25]
requires:                           # the theorem's conditions; other points are not judged
  - gamma * h < 2

checks:
  - kind: value
    of: Var(theta)
    equals: C * gamma / (h * (2 - gamma * h))
    tolerance: 5%                   # or a number; half of it costs four times the replicates

controls:                           # wrong on purpose: each must be refuted
  - {C: 2}
