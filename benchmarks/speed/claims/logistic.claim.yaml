title: Logistic regression on five Student's t covariates, as a workload
# The benchmark sets these names, and the number of replicates.
let: {n: 20000, gamma: 0.005, size: 5, df: 3}
problem:
  optimum: linspace(0, 1, size)
  draw:
    a: student_t(df, size=d)
    y: bernoulli(sigmoid(a @ theta_star))
  loss: softplus(a @ theta) - y * (a @ theta)
algorithm: {use: sgd, step: gamma}
replicates: 2048
checks:
  - kind: bound
    of: median(norm(theta - theta_star))
    at_most: 100
