"""All that is asked of Hypothesis: to climb toward a high score, and to shrink."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from tempfile import TemporaryDirectory

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity, strategies
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import NoSuchExample

from sgdcheck.claim.model import SearchRange
from sgdcheck.hunt.numbers import ladder
from sgdcheck.hunt.space import Values

# Hypothesis mixes the literals of loaded source files into its draws, except for integers under 100.
# Drawing only those keeps a hunt a function of its seed.
_CHOICES = 100
_SHRINKING_EXAMPLES = 200


def climb(spans: Sequence[SearchRange], score: Callable[[Values], float], trials: int, seed: int) -> None:
    """Call `score` on at most `trials` sets of values. More trials get finer ladders."""
    fineness = min(math.ceil(trials / _CHOICES), _CHOICES)

    @hypothesis.seed(seed)
    @_settings(trials, Phase.target)
    @hypothesis.given(strategies.tuples(*(_rung(ladder(span, _CHOICES * fineness)) for span in spans)))
    def step(values: Values) -> None:
        hypothesis.target(score(values))

    with _temporary_home():
        step()


def shrink(
    values: Values, simpler: Sequence[Sequence[float]], keeps: Callable[[Values], bool], seed: int
) -> Values:
    """The simplest mixture of `values` and their stand-ins that `keeps` accepts."""
    # Shrinking starts from a lucky draw, so half of each name's draws leave its value as it is.
    mixtures = strategies.tuples(
        *(
            strategies.sampled_from([*others, *[value] * max(len(others), 1)])
            for value, others in zip(values, simpler, strict=True)
        )
    )
    with _temporary_home(), suppress(NoSuchExample):
        settings = _settings(_SHRINKING_EXAMPLES, Phase.shrink)
        return hypothesis.find(mixtures, keeps, settings=settings, random=Random(seed))
    return values


def _rung(rungs: Sequence[float]) -> strategies.SearchStrategy[float]:
    width = math.ceil(len(rungs) / _CHOICES)
    coarse, fine = strategies.integers(0, (len(rungs) - 1) // width), strategies.integers(0, width - 1)
    return strategies.tuples(coarse, fine).map(lambda at: rungs[min(at[0] * width + at[1], len(rungs) - 1)])


def _settings(examples: int, phase: Phase) -> hypothesis.settings:
    return hypothesis.settings(
        max_examples=examples,
        phases=(Phase.generate, phase),
        database=None,
        deadline=None,
        derandomize=False,
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )


@contextmanager
def _temporary_home() -> Iterator[None]:
    """Even without a database, Hypothesis keeps files in a `.hypothesis` folder."""
    with TemporaryDirectory(prefix="sgdcheck-") as folder:
        set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)
