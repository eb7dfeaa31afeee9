about: >
  The sum of x^2 + 3 sin(x)^2 over the entries, with additive noise in the gradient. It is 8-smooth and not convex. It
  satisfies the PL inequality `norm(mean_grad(x))^2 >= 2 * mu * objective(x)` for mu up to 0.175.
params:
  dimension: 1
  noise: normal()
optimum: zeros(dimension)
draw:
  z: noise * ones(d)
loss: sum(theta^2 + 3 * sin(theta)^2) + z @ theta
known:
  hessian: 8
  lipschitz(p): 8
  mean_grad(x): 2 * x + 3 * sin(2 * x)
  objective(x): sum(x^2 + 3 * sin(x)^2)
