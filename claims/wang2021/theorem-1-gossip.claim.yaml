title: Gossip SGD on a ring has the error of synchronous SGD, plus a term for the network
source: Theorem 1, with one local step and no auxiliary variable
statement: >
  Let $\zeta$ be the second largest size of an eigenvalue of the mixing matrix, and $\eta L + 5(\eta L/(1 - \zeta))^2 \le 1$. Over the
  first $K$ means $u_k$ of $m$ workers, $E\|\nabla F(u_k)\|^2$ averages at most
  $2(F(u_1) - F_{\inf})/(\eta K) + \eta L\sigma^2/m + 2\eta^2L^2\sigma^2\zeta^2/(1 - \zeta^2)$.
notes: >
  All workers have the same nonconvex loss, with $\sigma = 1$. From the minimum the left side settles at about half of the second
  term. The controls claim a speed-up of $m^2$, and leave the step out of the first term.
let:
  L: 2
  zeta: (1 + 2 * cos(2 * pi / m)) / 3
  start_term: 2 * objective(theta0) / (eta * n)
  speed_up: m
problem: {use: smooth_nonconvex, workers: m}
algorithm: {use: gossip_sgd, step: eta, mixing: ring(m), start: far}
grid: {m: [4, 8], eta: [0.002, 0.03], far: [0, 1], n: [50, 500]}
requires: [eta * L + 5 * (eta * L / (1 - zeta))^2 <= 1]
assumes: {smooth: L, variance: 1}
checks:
  - kind: bound
    of: E(path_mean(norm(mean_grad(theta_prev))^2))
    at_most: start_term + eta * L / speed_up + 2 * (eta * L * zeta)^2 / (1 - zeta^2)
controls: [{speed_up: m^2}, {start_term: 2 * objective(theta0) / n}]
