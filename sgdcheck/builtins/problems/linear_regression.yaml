about: Least squares on a fresh covariate vector `a` and response `y` in each step.
params:
  optimum:
  covariate: normal()
  noise: normal()
scalar: [noise]
optimum: optimum
draw:
  a: covariate * ones(d)
  y: a @ theta_star + noise
loss: (a @ theta - y)^2 / 2
