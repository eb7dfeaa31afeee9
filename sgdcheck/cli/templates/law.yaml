# Convergence in distribution. Edit it into yours; `sgdcheck list` shows every built-in.
title: With steps 1/k, the scaled error tends to a normal law
source: Theorem 1                   # where the paper says it
statement: $\sqrt{n}(\theta_n-\theta^*) \Rightarrow N(0, 1/(2h-1))$

let:                                # named formulas, in any order
  h: 2
  variance: 1 / (2 * h - 1)         # named, so that a control can change it

problem:
  use: quadratic
  hessian: h
  noise: exponential() - 1          # skewed, with mean 0 and variance 1
algorithm:
  use: sgd
  step: 1 / k                       # k is the step, from 1

grid:
  n: geomspace(10, 1000, 7)         # the number of steps; a limit needs two decades
requires:                           # the theorem's conditions; other points are not judged
  - 2 * h > 1

checks:
  - kind: law
    of: sqrt(n) * (theta - theta_star)
    as: n -> inf
    equals: normal(0, sqrt(variance))
    tolerance: 0.03                 # a Kolmogorov distance; the skew leaves about 0.2 / sqrt(n)

controls:                           # wrong on purpose: each must be refuted
  - {variance: 4}
