about: A bowl of curvature h, with one noise for all coordinates.
params:
  h: 1
  noise: normal()
scalar: [noise]
let:
  half: h / 2
optimum: [0]
draw: {z: noise}
loss: half * theta @ theta + z * theta[0]
known: {hessian: h}
