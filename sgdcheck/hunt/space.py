"""What a hunt may vary, and the claim at chosen values."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from sgdcheck.audit.context import ClaimContext
from sgdcheck.audit.settings import Settings
from sgdcheck.claim import read_override
from sgdcheck.claim.model import Binding, Claim, SearchRange
from sgdcheck.claim.overrides import rebind
from sgdcheck.errors import InputError, NotWholeError, Place
from sgdcheck.formula.parse import parse
from sgdcheck.hunt.numbers import admits, rounder, share, spelt

Values = tuple[float, ...]
"""One for each range, in their order."""


@dataclass(frozen=True)
class Space:
    claim: Claim
    ranges: Mapping[str, SearchRange]
    left_out: tuple[int, ...]
    """The positions of the checks that `claim` lacks: those that run along an axis held to one value."""

    @classmethod
    def of(cls, claim: Claim, settings: Settings) -> "Space":
        """A name that `--set` gives is held fixed."""
        if not claim.search:
            raise _nothing_to_vary(claim)
        fixed = {read_override(key, text)[0] for key, text in settings.overrides.items()}
        free = {name: span for name, span in claim.search.items() if name not in fixed}
        if not free:
            cause = "`--set` fixes every name under `search`, so nothing is left to vary. Leave one free."
            raise InputError(cause, next(iter(claim.search.values())).place)
        left_out = tuple(position for position, check in enumerate(claim.checks) if check.axis in free)
        if len(left_out) == len(claim.checks):
            name = str(claim.checks[0].axis)
            cause = f"`as` needs many values of `{name}`, and a trial gives it one. Search another name."
            raise InputError(cause, free[name].place)
        claim = replace(claim, checks=tuple(check for check in claim.checks if check.axis not in free))
        ranges = {name: _checked(claim, name, span, settings) for name, span in free.items()}
        return cls(claim, ranges, left_out)

    def at(self, values: Values) -> Claim:
        claim = self.claim
        for (name, span), value in zip(self.ranges.items(), values, strict=True):
            claim = _with(claim, name, value, span.place)
        return claim

    def named(self, values: Values) -> dict[str, str]:
        return dict(zip(self.ranges, map(spelt, values), strict=True))

    def distance(self, one: Values, other: Values) -> float:
        spans = self.ranges.values()
        return math.dist(list(map(share, spans, one)), list(map(share, spans, other)))

    def simpler(self, values: Values) -> list[list[float]]:
        """For each name, what could stand in for its value: first the claim's own, then rounder ones."""
        return [
            list(dict.fromkeys([*self._stated(name), *rounder(span, value)]))
            for (name, span), value in zip(self.ranges.items(), values, strict=True)
        ]

    def _stated(self, name: str) -> list[float]:
        if binding := self.claim.let.get(name) or self.claim.shared.get(name):
            with suppress(ValueError):
                if admits(self.ranges[name], value := float(binding.formula.text)):
                    return [value]
        return []


def _with(claim: Claim, name: str, value: float, place: Place) -> Claim:
    return rebind(claim, name, Binding(parse(spelt(value), place), place))


def _checked(claim: Claim, name: str, span: SearchRange, settings: Settings) -> SearchRange:
    binding = claim.let.get(name) or claim.shared.get(name)
    if binding and binding.parameters is not None:
        raise InputError(f"`{name}` is a function, and `search` tries numbers. Name a number.", span.place)
    whole = span.whole or name in ("n", "d") or _refuses_fractions(claim, name, span, settings)
    if whole and math.ceil(span.low) > span.high:
        raise InputError(f"`{name}` is a whole number, and its search range holds none.", span.place)
    return replace(span, whole=whole)


def _refuses_fractions(claim: Claim, name: str, span: SearchRange, settings: Settings) -> bool:
    """Whether the name is a size, a batch or an index, which only planning can tell."""

    def is_refused(value: float) -> bool:
        try:
            ClaimContext(settings).planner(
                _with(replace(claim, requires=(), assumes={}), name, value, span.place)
            ).plan()
        except InputError as error:
            return isinstance(error, NotWholeError)
        return False

    whole = float(max(math.ceil(span.low), min(1, math.floor(span.high))))
    return is_refused(whole + 1 / math.pi) and not is_refused(whole)


def _nothing_to_vary(claim: Claim) -> InputError:
    plain = (name for name, binding in claim.let.items() if binding.parameters is None)
    name = next(plain, None) or next((axis.names[0] for axis in claim.grid), "gamma")
    return InputError(
        "this claim has no `search`, so there is nothing to vary. Give a range to a `let` name or an axis:\n"
        f"search:\n  {name}: {{low: 0.01, high: 100, log: true}}",
        Place(claim.path, 1),
    )
