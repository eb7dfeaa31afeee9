about: >
  The game in which x minimises and y maximises `x @ A @ y`, with its equilibrium at 0. `theta` is x followed by y, and the
  gradient is `A @ y` followed by `-A.T @ x`, plus noise. `coupling` gives A as a number, a diagonal or a square matrix.
params:
  coupling: 1
  noise: normal()
let:
  A: matrix(coupling)
  to_x: eye(d)[:len(A)]
  to_y: eye(d)[len(A):]
  J: to_x.T @ A @ to_y - to_y.T @ A.T @ to_x
optimum: zeros(2 * len(A))
gradient: J @ theta + noise
known:
  hessian: J
  strong_convexity: 0
  lipschitz(p): norm(A)
  mean_grad(x): J @ x
