# The level of a confidence interval. Edit it into yours; `sgdcheck list` shows every built-in.
title: The plug-in interval around the averaged iterate covers at its level
source: Theorem 1                   # where the paper says it
statement: $P(\theta^* \in \mathrm{CI}_n) \to 0.95$

let:                                # named formulas, in any order
  level: 0.95                       # named, so that a control can change it

problem:
  use: quadratic
  hessian: 1
  noise: normal()
algorithm:
  use: sgd
  step: k^-0.6                      # k is the step, from 1

grid:                               # every combination is checked
  n: [2000]                         # the number of steps

checks:
  - kind: coverage
    of: covers(plug_in(level=level))  # an event; for your own interval, covers(interval(low, high))
    equals: 0.95
    tolerance: 0.02                 # the variance is off by about n^-0.4 = 5%, which moves coverage by 0.006

controls:                           # wrong on purpose: each must be refuted
  - {level: 0.8}
