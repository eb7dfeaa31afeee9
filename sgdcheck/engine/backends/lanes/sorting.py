"""A sorting network: its comparisons do not depend on the data, so all lanes make them together."""

from collections.abc import Iterator


def comparators(length: int) -> Iterator[tuple[int, int]]:
    """Batcher's odd-even merge sort. Ordering each pair of places in turn sorts any list."""
    for merged in (1 << level for level in range((length - 1).bit_length())):
        gap = merged
        while gap:
            for start in range(gap % merged, length - gap, 2 * gap):
                for low in range(start, min(start + gap, length - gap)):
                    if low // (2 * merged) == (low + gap) // (2 * merged):
                        yield low, low + gap
            gap //= 2
