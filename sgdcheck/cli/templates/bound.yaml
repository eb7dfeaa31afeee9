# An inequality with all its constants. Edit it into yours; `sgdcheck list` shows every built-in.
title: With a constant step, the squared error forgets its start and settles at order gamma
source: Theorem 1                   # where the paper says it
statement: $E\|\theta_n-\theta^*\|^2 \le (1-\gamma\mu)^n \|\theta_0-\theta^*\|^2 + \gamma\sigma^2/\mu$

let:                                # named formulas, in any order
  mu: strong_convexity
  sigma2: trace(noise_cov)
  C: 1                              # named, so that a control can change it

problem:
  use: quadratic
  hessian: [1, 2]
  noise: normal()
algorithm:
  use: sgd
  step: gamma
  start: [1, 1]

grid:                               # every combination is checked
  gamma: [0.01, 0.1]
  n: [10, 100, 1000]                # the number of steps
requires:                           # the theorem's conditions; other points are not judged
  - gamma <= 1 / lipschitz(2)

checks:
  - kind: bound
    of: E(norm(theta - theta_star)^2)
    at_most: (1 - gamma * mu)^n * norm(theta0 - theta_star)^2 + C * gamma * sigma2 / mu

controls:                           # wrong on purpose: each must be refuted
  - {C: 0.1}
