"""What a second core is worth on this machine, to two processes that share nothing."""

import numpy as np

from benchmarks.copies import Worker


def compute() -> None:
    """Vector arithmetic on numbers that stay in the nearest caches."""
    matrix, product = np.ones((2, 48, 48))
    for _ in range(20_000):
        np.dot(matrix, matrix, out=product)


def at_once(*workers: Worker) -> float:
    """The seconds until the last has finished, for each worker."""
    for each in workers:
        each.start(compute)
    return max(each.finish()[0] for each in workers) / len(workers)
