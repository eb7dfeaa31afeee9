about: A quadratic bowl with additive noise. `hessian` is a number, a diagonal or a matrix, and sets `d`.
params:
  hessian:
  noise: normal()
  optimum: 0
let:
  H: matrix(hessian)
optimum: optimum * ones(len(H))
gradient: H @ (theta - theta_star) + noise
known:
  hessian: H
  strong_convexity: min(eigvalsh((H + H.T) / 2))
  lipschitz(p): norm(H)
  mean_grad(x): H @ (x - theta_star)
  objective(x): (x - theta_star) @ H @ (x - theta_star) / 2
