about: >
  Stochastic gradient descent, after Robbins and Monro (1951): `theta - step * g`, where g is the mean gradient of
  `batch` samples at `theta`.
  Each new iterate goes through `project`.
params:
  step:
  start: zeros(d)
  batch: 1
  project(x): x
start: start
update:
  theta: project(theta - step * grad(theta, batch=batch))
