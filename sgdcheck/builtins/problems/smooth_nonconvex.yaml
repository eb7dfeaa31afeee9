about: >
  The sum of x^2 / (1 + x^2) over the entries, with additive noise in the gradient. It is 2-smooth and bounded, and
  flattens far from its minimum at 0, so it is not convex and does not satisfy the PL inequality.
params:
  dimension: 1
  noise: normal()
optimum: zeros(dimension)
draw:
  z: noise * ones(d)
loss: sum(theta^2 / (1 + theta^2)) + z @ theta
known:
  hessian: 2
  lipschitz(p): 2
  mean_grad(x): 2 * x / (1 + x^2)^2
  objective(x): sum(x^2 / (1 + x^2))
