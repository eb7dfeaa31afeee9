"""Which keys each kind of check takes. `results.for_every_kind` lists the other parts of a kind's record."""

from dataclasses import dataclass

from sgdcheck.results import Relation, for_every_kind

_ANY_RELATION: tuple[Relation, ...] = ("equals", "at_most", "at_least")
_NUMBER_OR_PERCENTAGE = "a number, or a percentage of the target such as `5%`"


@dataclass(frozen=True, kw_only=True)
class KindSchema:
    relations: tuple[Relation, ...]
    instead: str | None
    """The kind to suggest for any other relation."""
    tolerance_is: str
    needs_tolerance: bool
    takes_percentage: bool
    fits_slope: bool
    """Whether the claim is about a log-log slope along `as`, and not about the values themselves."""
    takes_several_limits: bool


SCHEMAS = for_every_kind(
    bound=KindSchema(
        relations=("at_most", "at_least"),
        instead="value",
        tolerance_is=_NUMBER_OR_PERCENTAGE,
        needs_tolerance=False,
        takes_percentage=True,
        fits_slope=False,
        takes_several_limits=False,
    ),
    value=KindSchema(
        relations=("equals",),
        instead="bound",
        tolerance_is=_NUMBER_OR_PERCENTAGE,
        needs_tolerance=True,
        takes_percentage=True,
        fits_slope=False,
        takes_several_limits=False,
    ),
    coverage=KindSchema(
        relations=_ANY_RELATION,
        instead=None,
        tolerance_is="a difference of probabilities, such as 0.02",
        needs_tolerance=True,
        takes_percentage=False,
        fits_slope=False,
        takes_several_limits=False,
    ),
    order=KindSchema(
        relations=_ANY_RELATION,
        instead=None,
        tolerance_is="on the log-log slope of the ratio, such as 0.05",
        needs_tolerance=True,
        takes_percentage=False,
        fits_slope=True,
        takes_several_limits=True,
    ),
    rate=KindSchema(
        relations=_ANY_RELATION,
        instead=None,
        tolerance_is="on the exponent, such as 0.05",
        needs_tolerance=True,
        takes_percentage=False,
        fits_slope=True,
        takes_several_limits=False,
    ),
    law=KindSchema(
        relations=_ANY_RELATION,
        instead=None,
        tolerance_is="a Kolmogorov distance, such as 0.02",
        needs_tolerance=True,
        takes_percentage=False,
        fits_slope=False,
        takes_several_limits=False,
    ),
)
