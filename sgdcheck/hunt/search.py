"""A hunt: try values, choose a few leads, make each rounder, and confirm it."""

from collections import Counter
from dataclasses import dataclass, replace

from sgdcheck.audit.context import Progress
from sgdcheck.audit.settings import Settings
from sgdcheck.claim.model import Claim
from sgdcheck.errors import InputError
from sgdcheck.hunt.explore import climb, shrink
from sgdcheck.hunt.margin import WIDEST
from sgdcheck.hunt.space import Space, Values
from sgdcheck.hunt.trials import Discarded, Trial, attempt, confirm
from sgdcheck.hunt.wording import assignments

MOST_REFUTED_LEADS = 4
SHRINKING_TRIALS = 40
"""For each lead."""


@dataclass(frozen=True)
class Hunt:
    space: Space
    settings: Settings
    judged: list[Trial]
    discarded: list[Discarded]
    unconfirmed: list[Values]
    find: Trial | None

    @property
    def trials(self) -> int:
        return len(self.judged) + len(self.discarded)

    @property
    def tightest(self) -> Trial:
        return min(self.judged, key=lambda trial: trial.margin)


def hunt_claim(claim: Claim, settings: Settings, trials: int, progress: Progress) -> Hunt:
    """The claim has the overrides of `settings` already."""
    space = Space.of(claim, settings)
    tried: dict[Values, Trial | Discarded] = {}

    def score(values: Values) -> float:
        if values not in tried and len(tried) < trials:
            progress(f"trial {len(tried) + 1:,} of {trials:,}", len(tried) / trials)
            tried[values] = attempt(space, values, settings)
        # Not `assume`: Hypothesis would not count the trial, and so would start to steer too late or never.
        return -trial.margin if isinstance(trial := tried.get(values), Trial) else -2 * WIDEST

    climb(list(space.ranges.values()), score, trials, settings.seed)
    judged = [each for each in tried.values() if isinstance(each, Trial)]
    discarded = [each for each in tried.values() if isinstance(each, Discarded)]
    if not judged:
        raise _all_discarded(space, discarded)

    # The search alone fixes the leads, so an equal share for each keeps the chance of a false find at alpha.
    leads, unconfirmed = _leads(space, judged), list[Values]()
    for lead in leads:
        progress("rounding a candidate", 0.0)
        rounded = _rounded(space, lead, tried, settings)
        values = lead.values if rounded in unconfirmed else rounded
        if find := confirm(space, values, replace(settings, alpha=settings.alpha / len(leads)), progress):
            return Hunt(space, settings, judged, discarded, unconfirmed, find)
        unconfirmed.append(values)
    return Hunt(space, settings, judged, discarded, unconfirmed, None)


def _leads(space: Space, judged: list[Trial]) -> list[Trial]:
    """The worst violation, others far from it, and last the worst that was too slight for a trial to decide.

    Neighbours may share their random numbers, and so a false alarm, which must not crowd out a real fault.
    """
    ranked = sorted(judged, key=lambda trial: trial.margin)
    refuted = [trial for trial in ranked if trial.is_refuted]
    leads = refuted[:1]
    while len(leads) < min(len(refuted), MOST_REFUTED_LEADS):
        leads.append(max(refuted, key=lambda far: min(space.distance(far.values, x.values) for x in leads)))
    return leads + [trial for trial in ranked if trial.margin < 0 and not trial.is_refuted][:1]


def _rounded(space: Space, lead: Trial, tried: dict[Values, Trial | Discarded], settings: Settings) -> Values:
    limit = len(tried) + SHRINKING_TRIALS

    def stays_clear(values: Values) -> bool:
        if values not in tried and len(tried) < limit:
            tried[values] = attempt(space, values, settings)
        trial = tried.get(values)
        # Shrinking would otherwise drift to the edge of the violation, where the verdict turns on the seed.
        least = max(lead.margin, -1.0) / 2
        return isinstance(trial, Trial) and trial.margin <= least and trial.is_refuted >= lead.is_refuted

    return shrink(lead.values, space.simpler(lead.values), stays_clear, settings.seed)


def _all_discarded(space: Space, discarded: list[Discarded]) -> InputError:
    ((place, _),) = Counter(each.fault.place for each in discarded).most_common(1)
    typical = next(each for each in discarded if each.fault.place == place)
    values = assignments(space.named(typical.values))
    cause = f"every trial was discarded, {len(discarded):,} in all. With {values}: {typical.fault.cause}"
    return InputError(cause, place)
