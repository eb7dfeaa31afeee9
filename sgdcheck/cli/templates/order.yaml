# A statement up to an unknown constant. Edit it into yours; `sgdcheck list` shows every built-in.
title: The stationary squared error is of the order of the step
source: Theorem 1                   # where the paper says it
statement: $E\|\theta_\infty-\theta^*\|^2 \asymp \gamma$ as $\gamma \to 0$

let:                                # named formulas, in any order
  n: 3 / gamma                      # the number of steps: enough to settle
  power: 1                          # named, so that a control can change it

problem:
  use: quadratic
  hessian: [1, 2]
  noise: normal()
algorithm:
  use: sgd
  step: gamma

grid:
  gamma: geomspace(0.002, 0.2, 7)   # a limit needs two decades

checks:
  - kind: order
    of: E(norm(theta - theta_star)^2)
    as: gamma -> 0
    equals: gamma^power             # `at_most` would mean O(.)
    tolerance: 0.1                  # on the log-log slope of the ratio, which is about gamma

controls:                           # wrong on purpose: each must be refuted
  - {power: 2}
