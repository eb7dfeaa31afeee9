about: >
  The accelerated method of Nesterov (1983): `ahead = theta + beta * (theta - theta_prev)`, then `ahead - step * g`,
  where g is the mean gradient of `batch` samples at `ahead`. It starts at rest, and `theta` is the point after the
  gradient step. For a convex problem the usual schedule is `beta: (k - 2) / (k + 1)`.
  Each new iterate goes through `project`.
params:
  step:
  beta: 0.9
  start: zeros(d)
  batch: 1
  project(x): x
start: start
update:
  ahead: theta + beta * (theta - theta_prev)
  theta: project(ahead - step * grad(ahead, batch=batch))
