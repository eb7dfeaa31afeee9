title: TD(0) on a chain of 50 states
let: {n: 100, gamma: 0.01, size: 10}
problem:
  use: markov_reward
  transitions: softmax(sin(outer(arange(1, 51), arange(1, 51))), axis=1)
  rewards: sin(arange(50))
  discount: 0.9
  features: cos(outer(arange(50), arange(size)))
algorithm: {use: sgd, step: gamma}
replicates: 1024
checks:
  - kind: bound
    of: median(norm(theta - theta_star))
    at_most: 1000
