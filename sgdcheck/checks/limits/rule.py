"""Choose where the interval for a limit comes from, and judge it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sgdcheck.checks.band import Band
from sgdcheck.checks.limits import outlook
from sgdcheck.checks.limits.following import Continuation, Followed
from sgdcheck.checks.limits.outlook import Correction, Foreseen, Outlook
from sgdcheck.checks.limits.trend import SIGNIFICANT, Thirds, Trend
from sgdcheck.checks.question import Evidence, Levels, overall
from sgdcheck.checks.series import Series
from sgdcheck.checks.wording import axis_value, figure
from sgdcheck.formula import build
from sgdcheck.formula.graph import RECORDINGS, Node, outermost
from sgdcheck.formula.ranges import value_range
from sgdcheck.plan.model import Comparison, Site
from sgdcheck.stats.estimate import Doubt, Estimate

FORGOTTEN = 0.02
"""A start is forgotten once this share of it is left."""

_HARDLY_MOVED = 0.5
_DECADES_TO_SETTLE = 12
_STUCK = 10
_MOST_STEPS_TO_ADVISE = 1e9
_TOO_FAR = "No simulation reaches that. Use larger steps, or a wider tolerance."


@dataclass(frozen=True)
class Judged:
    """What should settle along a series."""

    quantity: Callable[[Comparison], Node | None]
    """None at a point where it would mean something else."""
    band: Band
    is_slope: bool


@dataclass(frozen=True)
class Ruling:
    verdicts: np.ndarray
    outlook: Outlook
    trend: Trend
    obstacle: str = ""
    """Why no verdict can come from this grid, if that is known."""
    warning: str = ""
    is_too_short: bool = False
    """Whether the obstacle is one that a longer axis removes."""
    is_unlike_twin: bool = False
    """Whether the paths are not yet where the linearisation holds."""


class LimitRule:
    """One for each series, since what it knows without simulating is the same at every look."""

    def __init__(self, series: Series, judged: Judged) -> None:
        self.series, self.judged, self._foresight = series, judged, series.foresight
        self.thirds = Thirds(series.x, judged.is_slope)
        self._used = [series.comparisons[place] for place in self.thirds.used]
        self._exact: dict[Continuation, Followed | None] = {}
        self._twins: dict[Continuation, Foreseen | None] = {}
        self._biases: dict[Continuation | None, float] = {}
        self.cycles = False
        """Whether neighbouring steps were seen to have different limits. The worse one is judged."""

    @np.errstate(all="ignore")
    def rule(self, evidence: Evidence, levels: Levels) -> Ruling:
        estimates = [evidence.estimate(each.site, self._quantity(each)) for each in self._used]
        trend = Trend(self.thirds, estimates, self.judged.is_slope)

        def on(continuation: Continuation | None) -> Ruling:
            return self._ruling(continuation, estimates, trend, evidence, levels)

        ruling = on(self.series.continuation)
        is_plain = overall(ruling.verdicts.flat) == "supported" and not self.series.has_fixed_steps
        if is_plain or self._long_run is None:
            return ruling
        return self._either_reading(ruling, on(self._long_run))

    @property
    def is_solved(self) -> bool:
        return self._solved(self.series.continuation) is not None

    def is_unbounded(self, quantity: Callable[[Comparison], Node]) -> bool:
        """Whether the solver shows that some entry of another quantity grows without bound."""
        if self.series.continuation is None or not self.is_solved:
            return False
        limit = self.series.continuation.follow(
            lambda point: self._foresight.exact(point.site, quantity(point)), False, np.ones(())
        )
        return limit is not None and bool((limit.low == np.inf).any())

    def foresee(self) -> str:
        """Before anything is simulated: why the grid will not decide the limit, or nothing."""
        continuation = self.series.continuation
        with np.errstate(all="ignore"):
            if self._solved(continuation):
                return ""
            if (wanted := self.settles_at()) is not None:
                return self.advice(wanted) if wanted != self.series.x[-1] else ""
            if self._twin(continuation):
                return ""
            return self._bias_in_the_way(continuation) or self._start_in_the_way()

    @np.errstate(all="ignore")
    def settles_at(self) -> float | None:
        """Where on the axis the twin comes near its limit: infinite if too far, and None if unknown."""
        continuation = self.series.continuation
        if continuation is None or (twin := self._twin(continuation)) is None:
            return None
        band, limit = self.judged.band, (twin.limit.low + twin.limit.high) / 2
        margin = np.abs(band.room(limit)) / 2
        for decade in range(_DECADES_TO_SETTLE + 1):
            ends = [continuation.at(continuation.end + decade - back) for back in (1, 0)]
            found = [each and self._evaluated(self._foresight.of_twin, each) for each in ends]
            if not (found[0] and found[1]):
                break
            rise = (found[1].value - found[0].value) / math.log(self._tenfold)
            if not (np.abs((rise if self.judged.is_slope else found[1].value) - limit) > margin).any():
                return (
                    continuation.value_at(continuation.end + decade) if decade else float(self.series.x[-1])
                )
        return math.inf

    def advice(self, wanted: float) -> str:
        axis = self.series.check.axis
        if math.isinf(wanted):
            stretch = f"{_DECADES_TO_SETTLE} more decades of `{axis}`"
            return f"The linearised step is far from its limit for {stretch}. Use larger steps."
        remedy = "Extend the axis to there." if axis != "n" or wanted <= _MOST_STEPS_TO_ADVISE else _TOO_FAR
        return f"The linearised step comes near its limit only at {axis} = {axis_value(wanted)}. {remedy}"

    @property
    def _tenfold(self) -> float:
        return 0.1 if self.series.check.limit == "0" else 10.0

    def _quantity(self, point: Comparison) -> Node:
        quantity = self.judged.quantity(point)
        assert quantity is not None
        return quantity

    def _ruling(
        self,
        continuation: Continuation | None,
        estimates: Sequence[Estimate],
        trend: Trend,
        evidence: Evidence,
        levels: Levels,
    ) -> Ruling:
        band, reached = self.judged.band, float(self.series.x[-1])

        def by(found: Outlook) -> Ruling:
            if found.basis != "exact" and self._range:
                found = found.within(*self._range)
            return Ruling(found.verdicts(band, levels), found, trend)

        if followed := self._solved(continuation):
            sizes = np.nan_to_num(np.abs(trend.values), nan=0.0, posinf=0.0)
            return by(outlook.solved(followed, trend.last, sizes.min(axis=0)))
        if twin := self._twin(continuation):
            correction = Correction(twin, trend, self.thirds, estimates, self._shape)
            ruling = by(correction.outlook(reached))
            is_open = overall(ruling.verdicts.flat) == "inconclusive"
            is_unlike = is_open and not twin.is_exact and correction.differs
            if not (is_unlike and self._is_stuck(evidence)):
                return replace(ruling, is_unlike_twin=is_unlike)
        elif obstacle := self._bias_in_the_way(continuation) or self._start_in_the_way():
            return replace(by(outlook.unknown(trend, reached)), obstacle=obstacle, is_too_short=True)
        if Doubt.SATURATED in trend.last.doubts:
            obstacle = "A distance this near 1 is saturated, and its flatness says nothing. Extend the axis."
            return replace(by(outlook.unknown(trend, reached)), obstacle=obstacle, is_too_short=True)
        return by(outlook.extrapolated(trend, reached))

    @cached_property
    def _range(self) -> tuple[float, float] | None:
        """That of the quantity, unless it moves along the axis as that of `n * P(A)` does."""
        ranges = {value_range(self._quantity(each)) for each in self.series.comparisons}
        return ranges.pop() if len(ranges) == 1 and not self.judged.is_slope else None

    @cached_property
    def _shape(self) -> str:
        if self.judged.is_slope:
            return "slope"
        last = self._used[-1]
        return "size" if self._quantity(last) == last.of and value_range(last.of)[1] == math.inf else "number"

    def _evaluated(self, how: Callable[[Site, Node], Estimate | None], point: Comparison) -> Estimate | None:
        if (quantity := self.judged.quantity(point)) is None:
            return None
        return how(point.site, build.apply("log", quantity) if self.judged.is_slope else quantity)

    def _follow(
        self, how: Callable[[Site, Node], Estimate | None], continuation: Continuation
    ) -> Followed | None:
        band = self.judged.band
        scale = np.fmax(band.scale, np.where(np.isfinite(band.high - band.low), band.high - band.low, 0.0))
        found = continuation.follow(
            lambda at: self._evaluated(how, at), self.judged.is_slope, np.fmax(scale, 1e-250)
        )
        if found is None or not np.any(found.jump):
            return found
        self.cycles = True
        shift = np.where(band.room(found.low + found.jump) < band.room(found.low), found.jump, 0.0)
        return replace(found, low=found.low + shift, high=found.high + shift)

    def _solved(self, continuation: Continuation | None) -> Followed | None:
        if continuation is None:
            return None
        if continuation not in self._exact:
            last = self._used[-1]
            is_solved = self._foresight.exact(last.site, self._quantity(last))
            self._exact[continuation] = (
                self._follow(self._foresight.exact, continuation) if is_solved else None
            )
        return self._exact[continuation]

    def _twin(self, continuation: Continuation | None) -> Foreseen | None:
        if continuation is None:
            return None
        if continuation not in self._twins:
            self._twins[continuation] = self._foreseen(continuation)
        return self._twins[continuation]

    def _foreseen(self, continuation: Continuation) -> Foreseen | None:
        foresight, last = self._foresight, self._used[-1]
        if not outermost([last.of], RECORDINGS) or not foresight.twin_can_tell(last.site, last.of):
            return None
        values = []
        for each in reversed(self._used):
            if (found := foresight.of_twin(each.site, self._quantity(each))) is None:
                return None
            values.append(found.value)
        is_exact = foresight.twin_is_exact(last.site, self._quantity(last))
        if last.site.optimum is None and not is_exact:  # nothing tells where the paths come to rest
            return None
        on_grid = np.array(values[::-1])
        if self.judged.is_slope and not (is_exact or (on_grid > 0).all()):
            return None
        limit = self._follow(foresight.of_twin, continuation)
        if limit is None or not foresight.twin_can_tell(limit.last[-1].site, limit.last[-1].of):
            return None
        bias = None if is_exact else foresight.missed_bias(last.site, limit.last[-1].site, last.of)
        if bias is not None:
            self._biases[continuation] = bias
            return None
        earlier, later = (self._twins_spread(each) for each in limit.last)
        return Foreseen(on_grid, limit, is_exact, shrinks=later == 0 or later < 0.99 * earlier)

    def _twins_spread(self, point: Comparison) -> float:
        site = point.site
        found = site.optimum and self._foresight.of_twin(site, site.mean_squared_error())
        return float(found.value) if found else math.nan

    def _is_stuck(self, evidence: Evidence) -> bool:
        """Whether paths rest elsewhere, as at another minimum, so that the twin is not theirs."""
        thirds = Thirds(self.series.x, is_slope=False)
        sites = [self.series.comparisons[place].site for place in thirds.used]
        spreads = [evidence.estimate(site, site.mean_squared_error()) for site in sites]
        if np.isinf(spreads[-1].value):
            return True
        least = float(Trend(thirds, spreads, logs=False).limit(SIGNIFICANT, slow=True)[0])
        return least > max(float(spreads[-1].value) / 2, _STUCK * self._twins_spread(self._used[-1]))

    def _bias_in_the_way(self, continuation: Continuation | None) -> str:
        """Until a bias outweighs the noise, the slope is that of the noise."""
        if not (self.judged.is_slope and (share := self._biases.get(continuation, math.inf)) < 1):
            return ""
        return (
            "The step is not linear and leaves a bias, which takes over beyond the grid: at its end the bias "
            f"is about {figure(100 * math.sqrt(share), 2)}% of the noise. Extend the axis."
        )

    def _start_in_the_way(self) -> str:
        """Without the twin's values, its memory still tells a transient from a limit."""
        places = Thirds(self.series.x, is_slope=False).used
        left = [self._foresight.start_left(self.series.comparisons[place].site) for place in places[1:]]
        before, now = (math.nan if each is None else each for each in left)
        if not 0 < now <= 1 or before == 0 or self.series.has_fixed_steps:
            return ""
        pace = math.log(before / now) / abs(math.log(self.series.x[places[1]] / self.series.x[places[2]]))
        # Along another axis than n, as with n = 30 / gamma, a share that stays small is no transient.
        stays_small = pace >= 1 or (now <= FORGOTTEN and self.series.check.axis != "n")
        if (before <= FORGOTTEN and stays_small) or not self._pace_changes(pace):
            return ""
        seen = f"The run has not outgrown its start: {figure(100 * now, 2)}% of it is left."
        return f"{seen} Extend the axis, or use larger steps."

    def _pace_changes(self, pace: float) -> bool:
        """Under steps c / k the start fades as one power of n for ever, which is then no transient."""
        if (continuation := self.series.continuation) is None:
            return False
        later = [continuation.at(continuation.end + decades) for decades in (5, 6)]
        before, after = (each and self._foresight.start_left(each.site) for each in later)
        if before is None or after is None:
            return False
        return not (before and after) or abs(math.log10(before / after) - pace) > 0.02 + 0.05 * abs(pace)

    @cached_property
    def _long_run(self) -> Continuation | None:
        """The second reading of a limit along which the runs never forget their start."""
        continuation = self.series.continuation
        if continuation is None or self.series.check.axis == "n" or self._start_left is None:
            return None
        far = continuation.at(continuation.end + 6)
        later = self._foresight.start_left(far.site) if far else None
        first = self._foresight.start_left(self.series.comparisons[0].site) or 0.0
        if self.series.has_fixed_steps:
            is_kept = later is not None and later > max(_HARDLY_MOVED, first * (1 + 1e-9))
        else:
            is_kept = later is not None and 0 < self._start_left <= min(2 * later, FORGOTTEN)
        return continuation.in_the_long_run() if is_kept else None

    @cached_property
    def _start_left(self) -> float | None:
        return self._foresight.start_left(self._used[-1].site)

    def _either_reading(self, literal: Ruling, long_run: Ruling) -> Ruling:
        """A limit in the step size is mostly meant of runs that have forgotten their start."""
        left, axis = self._start_left or 0.0, self.series.check.axis
        as_written, as_meant = (overall(each.verdicts.flat) for each in (literal, long_run))
        is_too_short = self.series.has_fixed_steps and left > FORGOTTEN
        if not is_too_short and literal.outlook.basis == long_run.outlook.basis == "trend":
            return literal
        if is_too_short and as_written == "supported" and left > _HARDLY_MOVED:
            return literal
        if as_written == as_meant and not (
            is_too_short and (literal.outlook.basis == "trend" or as_meant == "inconclusive")
        ):
            return literal
        remedy = self._growing_steps(left)
        if is_too_short:
            obstacle = (
                f"At a fixed n the run is too short for the smaller values of `{axis}`: at the last, "
                f"{figure(100 * left, 2)}% of the start is left. {remedy}"
            )
            found = outlook.unknown(literal.trend, float(self.series.x[-1]))
            return Ruling(np.full(literal.verdicts.shape, "inconclusive"), found, literal.trend, obstacle)
        is_shown = not self.judged.band.excludes(literal.trend.last, SIGNIFICANT).any()
        if not (self.series.has_fixed_steps or (as_meant == "supported" and is_shown)):
            return literal
        warning = (
            f"The limit in `{axis}` was judged on runs long enough to forget their start, as those of the "
            f"grid are. With n as written, the start would take over beyond the grid. {remedy}"
        )
        return replace(long_run, warning=warning if as_written != "inconclusive" else "")

    def _growing_steps(self, left: float) -> str:
        axis, last = self.series.check.axis, self._used[-1]
        if self.series.check.limit != "0" or not 0 < left < 1 or self.series.x[0] >= 1:
            return f"Let `n` grow with `{axis}`, under `let`."
        curvature = -math.log(left) / last.site.steps / self.series.x[-1]
        return f"Let n grow, with `n: {3 / curvature:.2g} * log(1 / {axis}) / {axis}` under `let`."
