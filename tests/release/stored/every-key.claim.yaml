format: 1
title: Each key and each kind of check of format 1
source: Theorem 1
statement: With a constant step, $\theta_n$ settles at the variance $\gamma / (2 - \gamma)$.
notes: The limit law is normal.
corrects: too-small.claim.yaml
expect: supported
let:
  C: 1
  sd: sqrt(stationary_variance(gamma))
problem: {use: ./bowl.yaml, h: 1}
algorithm:
  start: 1
  state: {steps: 0}
  update:
    steps: steps + 1
    theta: theta - gamma * grad(theta)
track:
  state: {squares: 0}
  update: {squares: squares + norm(theta)^2}
grid:
  gamma: [0.5, 3]
  n: geomspace(20, 2000, 4)
requires: gamma < 2 / hessian
checks:
  - {kind: bound, of: E(norm(theta)^2), at_most: C * gamma, label: The error}
  - {kind: value, of: E(squares / steps), as: n -> inf, equals: sd^2, tolerance: 10%}
  - {kind: coverage, of: abs(theta) < 1.96 * sd, equals: 0.95, tolerance: 0.03, where: n > 1000}
  - {kind: order, of: E(squares), as: n, at_least: n, tolerance: 0.1}
  - {kind: rate, of: E(norm(theta_bar)^2), as: n -> inf, equals: -1, tolerance: 0.2}
  - {kind: law, of: theta / sd, equals: normal(), tolerance: 0.1, where: n > 1000}
controls:
  - {C: 0.1}
search:
  C: {low: 1, high: 10, log: true, whole: true}
max_replicates: 2^14
