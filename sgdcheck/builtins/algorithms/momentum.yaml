about: >
  The heavy ball of Polyak (1964): `theta - step * g + beta * (theta - theta_prev)`, where g is the mean gradient of
  `batch` samples at `theta`. It starts at rest. With a constant `step` it equals `m = beta * m + g`, then
  `theta - step * m`. For the form with `(1 - beta) * g`, multiply `step` by `1 - beta`.
  Each new iterate goes through `project`.
params:
  step:
  beta: 0.9
  start: zeros(d)
  batch: 1
  project(x): x
start: start
update:
  theta: project(theta - step * grad(theta, batch=batch) + beta * (theta - theta_prev))
