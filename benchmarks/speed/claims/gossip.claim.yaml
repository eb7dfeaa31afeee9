title: Gossip SGD on a ring of workers with different optima
let: {n: 100, gamma: 0.01, size: 10}
problem:
  workers: 32
  optimum: zeros(size)
  draw: {z: normal(size=d)}
  gradient: theta - linspace(-1, 1, workers)[worker] + z
algorithm: {use: gossip_sgd, step: gamma}
replicates: 1024
checks:
  - kind: bound
    of: median(frobenius(X))
    at_most: 1000
