about: >
  Decentralised SGD on a vector. Each worker steps from its own row of `X`, and then averages with its neighbours by
  its row of the matrix `mixing`. `theta` is the mean of the rows. Each new row goes through `project`.
params:
  step:
  mixing: ring(workers)
  start: zeros(d)
  batch: 1
  project(x): x
start: start
state:
  X: copies(theta0)
update:
  mixed: mixing @ (X - step * grads(X, batch=batch))
  X: project(mixed[worker])
  theta: mean(X, axis=0)
