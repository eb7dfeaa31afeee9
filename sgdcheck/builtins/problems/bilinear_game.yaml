about: >
  The game in which x minimises and y maximises `x @ A @ y`, with its equilibrium at 0. `theta` is x followed by y, and the
  gradient is `A @ y` followed by `-A.T @ x`, plus noise. `coupling` gives A as a number, a diagonal or a square matrix.
params:
  coupling: 1
  noise: normal()
let:
  A: matrix(coupling)
  J: concat(concat(0 * A, A, axis=1), concat(-A.T, 0 * A, axis=1))
optimum: zeros(2 * len(A))
gradient: J @ theta + noise
known:
  hessian: J
  strong_convexity: 0
  lipschitz(p): norm(A)
  mean_grad(x): J @ x
