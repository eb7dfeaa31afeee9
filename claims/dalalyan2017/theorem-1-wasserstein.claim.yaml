title: Langevin Monte Carlo nears its target in Wasserstein distance, up to a bias of order sqrt(h)
source: Theorem 1
statement: >
  Let $f$ on $R^p$ be $m$-strongly convex and $M$-smooth, and $h < 2/M$. Then $W_2(\nu_K, \pi) \le \rho^K W_2(\nu_0, \pi) + c\sqrt{5hp/3}$.
  For $h \le 2/(m + M)$, $\rho = 1 - mh$ and $c = M/m$. For larger steps, $\rho = Mh - 1$ and $c = Mh/(2 - Mh)$.
notes: >
  The target is N(0, 1), so m, M and p are 1, and the first distance is $\sqrt{\theta_0^2 + 1}$. The contraction is then exact, and the
  true bias is $(1 - h/2)^{-1/2} - 1$. The controls square the contraction, and keep c = M/m for large steps.
let:
  rho: where(h <= 1, 1 - h, h - 1)
  c: where(h <= 1, 1, h / (2 - h))
  power: n
problem: {use: quadratic, hessian: 1, noise: 0}
algorithm: {use: langevin, step: h, start: far}
grid: {h: [0.1, 1, 1.9], far: [0, 10], n: [5, 50]}
requires: [0 < h < 2]
assumes: {smooth: 1, strongly_convex: 1}
checks:
  - {kind: bound, of: "wasserstein(theta[0], normal())", at_most: rho^power * sqrt(far^2 + 1) + c * sqrt(5 * h / 3)}
controls: [{power: 2 * n}, {c: 1}]
