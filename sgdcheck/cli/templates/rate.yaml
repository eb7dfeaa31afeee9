# The exponent of a power law. Edit it into yours; `sgdcheck list` shows every built-in.
title: With steps 1/k, the squared error falls like 1/n
source: Theorem 1                   # where the paper says it
statement: $E\|\theta_n-\theta^*\|^2 \asymp n^{-1}$ if $2c\mu > 1$

let:                                # named formulas, in any order
  c: 1
  exponent: -1                      # named, so that a control can change it

problem:
  use: quadratic
  hessian: [1, 2]
  noise: normal()
algorithm:
  use: sgd
  step: c / k                       # k is the step, from 1
  start: [1, 1]

grid:
  n: geomspace(10, 1000, 7)         # the number of steps; a limit needs two decades
requires:                           # the theorem's conditions; other points are not judged
  - 2 * c * strong_convexity > 1

checks:
  - kind: rate
    of: E(norm(theta - theta_star)^2)
    as: n -> inf
    equals: exponent                # `at_most` would mean O(.)
    tolerance: 0.1                  # on the exponent; the next term moves it by about 1/n

controls:                           # wrong on purpose: each must be refuted
  - {exponent: -2}
