title: A bound that is too small, on a run that may diverge
source: Theorem 1
expect: refuted
problem: {use: linear_regression, optimum: [1, 2], noise: student_t(5)}
algorithm: {use: momentum, step: gamma, beta: 0.5, batch: 2, project(x): x}
grid:
  setting:
    - {gamma: 0.05, n: 50}
    - {gamma: 50, n: 500}
checks:
  - {kind: bound, of: median(abs(theta - theta_star)), at_most: 0.001}
replicates: 512
