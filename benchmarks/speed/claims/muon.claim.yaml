title: Muon on a square matrix
let: {n: 100, gamma: 0.01, size: 10}
problem:
  optimum: eye(size)
  draw: {z: "normal(size=[size, size])"}
  gradient: theta - theta_star + z
algorithm: {use: muon, step: gamma, beta: 0.9}
replicates: 1024
checks:
  - kind: bound
    of: median(frobenius(theta - theta_star))
    at_most: 1000
