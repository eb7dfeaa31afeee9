about: >
  Compressed SGD with error feedback. Each worker adds its row of `error` to its step, sends `compress` of the sum, and
  keeps what was lost as its new error. `theta` moves by the mean of what was sent. The default is the scaled sign.
  Each new iterate goes through `project`.
params:
  step:
  compress(x): mean(abs(x)) * sign(x)
  start: zeros(d)
  batch: 1
  project(x): x
start: start
state:
  error: copies(0 * theta0)
update:
  wanted: error + step * grads(theta, batch=batch)
  sent: compress(wanted[worker])
  error: wanted - sent
  theta: project(theta - mean(sent, axis=0))
