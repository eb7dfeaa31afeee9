"""The solver against a recursion in plain NumPy, which takes single steps and shares no code with it."""

from itertools import product

import numpy as np
import pytest
from exact_claims import assert_solves
from hypothesis import given, settings
from hypothesis import strategies as st


class Sum:
    """Least squares on some rows, with a noise of ±1 that is added to the gradient."""

    def __init__(self, seed, rows=3, d=2):
        random = np.random.default_rng(seed)
        self.X, self.y = random.uniform(-1, 1, (rows, d)).round(2), random.normal(size=rows).round(2)
        self.samples = list(product(range(rows), (-1, 1)))
        self.problem = f"""
let: {{X: {self.X.tolist()}, Y: {self.y.tolist()}}}
problem:
  optimum: solve(X.T @ X + eye({d}), X.T @ Y)
  draw: {{i: index({rows}), z: rademacher()}}
  gradient: X[i] * (X[i] @ theta - Y[i]) + theta / {rows} + z
"""

    def grad(self, x, sample):
        i, z = sample
        return self.X[i] * (self.X[i] @ x - self.y[i]) + x / len(self.y) + z


def second_moments(step, samples, start, n):
    """E ssᵀ for s = (state, 1), where step(state, sample, k) is affine and the samples equally likely."""
    shape, size = np.shape(start), np.size(start)
    moments = np.outer(*[np.append(start, 1.0)] * 2)
    for k in range(1, n + 1):
        maps = np.zeros((len(samples), size + 1, size + 1))
        for each, sample in zip(maps, samples, strict=True):
            images = np.array([np.ravel(step(x.reshape(shape), sample, k)) for x in np.eye(size + 1, size)]).T
            each[:-1], each[-1, -1] = images - np.outer(images[:, -1], np.arange(size + 1) < size), 1.0
        moments = (maps @ moments @ maps.swapaxes(1, 2)).mean(axis=0)
    return moments


def sgd(f, s, sample, g, k):
    return [s[0] - g * f.grad(s[0], sample)]


def momentum(f, s, sample, g, k):
    return [s[0] - g * f.grad(s[0], sample) + 0.7 * (s[0] - s[1]), s[0]]


def nesterov(f, s, sample, g, k):
    ahead = s[0] + (k - 2) / (k + 1) * (s[0] - s[1])
    return [ahead - g * f.grad(ahead, sample), s[0]]


def averaging(f, s, sample, g, k):
    x = s[1] - g * f.grad(s[1], sample)
    return [s[0] + (x - s[0]) / k, x]


def coupled(f, s, sample, g, k):
    x, y = s[1], s[1] - s[0]
    x, y = x - g * f.grad(x, sample), y - g * f.grad(y, sample)
    return [x - y, x]


def saga(f, s, sample, g, k):
    new, table = f.grad(s[0], sample), s[1:].copy()
    x = s[0] - g * (new - table[sample[0]] + table.mean(axis=0))
    table[sample[0]] = new
    return [x, *table]


def svrg(f, s, sample, g, k):
    full = np.mean([f.grad(s[1], each) for each in f.samples], axis=0)
    x = s[0] - g * (f.grad(s[0], sample) - f.grad(s[1], sample) + full)
    return [x, x if k % 5 == 0 else s[1]]


def extragradient(f, s, samples, g, k):
    return [s[0] - g * f.grad(s[0] - g * f.grad(s[0], samples[0]), samples[1])]


def mini_batch(f, s, samples, g, k):
    return [s[0] - g * np.mean([f.grad(s[0], each) for each in samples], axis=0)]


def local(f, s, samples, g, k):
    x, y = (each - g * f.grad(each, sample) for each, sample in zip(s, samples, strict=True))
    return [(x + y) / 2] * 2 if k % 4 == 0 else [x, y]


def gossip(f, s, samples, g, k):
    mixed = np.array([[0.8, 0.2], [0.2, 0.8]]) @ s
    return [mixed[j] - g * f.grad(s[j], samples[j]) for j in (0, 1)]


# Each method's step, its text, the formula of its first state, its start, and how many samples it draws.
METHODS = {
    sgd: ("{use: sgd, step: STEP, start: 1}", "theta", [1], 1),
    momentum: ("{use: momentum, step: STEP, beta: 0.7, start: 1}", "theta", [1, 1], 1),
    nesterov: ("{use: nesterov, step: STEP, beta: (k - 2) / (k + 1), start: 1}", "theta", [1, 1], 1),
    averaging: ("{use: sgd, step: STEP, start: 1}", "theta_bar", [0, 1], 1),
    coupled: (
        "{use: sgd, step: STEP, start: 1}\ntrack: {state: {x: zeros(d)}, update: {x: x - STEP * grad(x)}}",
        "theta - x",
        [1, 1],
        1,
    ),
    saga: (
        """
  start: 1
  state: {table: 'zeros(3, d)'}
  update:
    theta_old: theta
    theta: theta - STEP * (grad(theta) - table[i] + mean(table, axis=0))
    table: put(table, i, grad(theta_old))""",
        "theta",
        [1, 0, 0, 0],
        1,
    ),
    svrg: (
        """
  start: 1
  state: {w: ones(d)}
  update:
    theta: theta - STEP * (grad(theta) - grad(w) + (X.T @ (X @ w - Y) + w) / 3)
    w: where(mod(k, 5) == 0, theta, w)""",
        "theta",
        [1, 1],
        1,
    ),
    extragradient: (
        "{start: 1, update: {theta: 'theta - STEP * grad(theta - STEP * grad(theta), copy=1)'}}",
        "theta",
        [1],
        2,
    ),
    mini_batch: ("{use: sgd, step: STEP, start: 1, batch: 2}", "theta", [1], 2),
    local: (
        """
  start: 1
  state: {w: zeros(d)}
  update:
    a: theta - STEP * grad(theta)
    b: w - STEP * grad(w, copy=1)
    theta: where(mod(k, 4) == 0, (a + b) / 2, a)
    w: where(mod(k, 4) == 0, (a + b) / 2, b)""",
        "theta",
        [1, 0],
        2,
    ),
    gossip: (
        """
  start: 1
  state: {w: zeros(d)}
  update:
    old: theta
    theta: 0.8 * theta + 0.2 * w - STEP * grad(theta)
    w: 0.2 * old + 0.8 * w - STEP * grad(w, copy=1)""",
        "theta",
        [1, 0],
        2,
    ),
}


def assert_agrees(method, seed, size, decay, n):
    f, (algorithm, x, start, draws) = Sum(seed), METHODS[method]
    setup = (
        f.problem + "algorithm: " + algorithm.replace("STEP", f"{size} * k^-{decay}" if decay else f"{size}")
    )
    samples = f.samples if draws == 1 else list(product(f.samples, repeat=draws))

    def step(state, sample, k):
        return method(f, state, sample, size * k**-decay, k)

    moments = second_moments(step, samples, np.outer(start, [1.0, 1.0]), n)
    formula = f"E([({x})[0], ({x})[1], ({x})[0]^2, ({x})[0] * ({x})[1], ({x})[1]^2])"
    truth = [moments[0, -1], moments[1, -1], moments[0, 0], moments[0, 1], moments[1, 1]]
    # The recursion itself rounds in each step, at the size of its largest moment.
    assert_solves(setup, formula, n, truth, width=1e-7, floor=2e-15 * (n + 4) * np.abs(moments).max())


@pytest.mark.parametrize("method", [sgd, momentum, averaging, coupled, saga])
@settings(max_examples=8)
@given(
    seed=st.integers(0, 1000),
    size=st.sampled_from([0.003, 0.05, 0.2, 0.4]),
    decay=st.sampled_from([0, 0.3, 0.6, 1]),
    n=st.integers(1, 60) | st.integers(300, 500),
)
def test_the_solver_agrees_with_single_steps(method, seed, size, decay, n):
    assert_agrees(method, seed, size, decay, n)


@pytest.mark.parametrize("method", [nesterov, svrg, extragradient, mini_batch, local, gossip])
@pytest.mark.parametrize(("size", "decay"), [(0.1, 0), (0.005, 0), (0.3, 0.5)])
def test_so_it_does_for_other_methods(method, size, decay):
    assert_agrees(method, 1, size, decay, 43)
