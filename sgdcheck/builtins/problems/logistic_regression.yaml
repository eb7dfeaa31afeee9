about: The logistic loss on a fresh covariate vector `a` and label `y`, 0 or 1, in each step.
params:
  optimum:
  covariate: normal()
optimum: optimum
draw:
  a: covariate * ones(d)
  y: bernoulli(sigmoid(a @ theta_star))
loss: softplus(a @ theta) - y * (a @ theta)
