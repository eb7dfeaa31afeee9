about: >
  Local SGD, or federated averaging with every worker taking part. Each worker steps from its own row of `X`, and the
  rows are replaced by their mean whenever `k` is a multiple of `period`. `theta` is their mean after every step.
params:
  step:
  period: 1
  start: zeros(d)
  batch: 1
start: start
state:
  X: copies(theta0)
update:
  moved: X - step * grads(X, batch=batch)
  theta: mean(moved, axis=0)
  X: where(k % period == 0, copies(theta), moved)
