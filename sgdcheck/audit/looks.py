"""The sequential loop: replicates double, and only for the questions that are still open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from sgdcheck.audit.budget import Budget, require_feasible
from sgdcheck.checks.conclude import Headline, conclude, headline, questions
from sgdcheck.checks.question import Finding, Levels, Question
from sgdcheck.checks.series import Series
from sgdcheck.errors import blame
from sgdcheck.estimation.protocol import Estimator
from sgdcheck.plan.planner import Plan, Planner
from sgdcheck.results import CheckResult, Point

Judged = TypeVar("Judged", bound=Point)


@dataclass(frozen=True)
class Conclusion:
    checks: list[CheckResult]
    cut_short: bool
    """Whether some question was left open for want of replicates."""
    headline: Headline
    """That of the first check."""


@dataclass(frozen=True)
class SequentialTest:
    planner: Planner
    estimator: Estimator
    budget: Budget
    alpha: float
    announce: Callable[[str], None]

    def conclude(self, plan: Plan, stop_at_refutation: bool = False) -> Conclusion:
        """A check stops at its first refutation. With `stop_at_refutation`, so do all the others."""
        asked = [questions(planned) for planned in plan.checks]
        every = [question for group in asked for question in group]
        for planned in plan.checks:
            with blame(planned.check.place):
                require_feasible(self.estimator, planned.comparisons, self.budget.looks[0])
        looks = len(self.budget.looks)
        entries = max(sum(question.entries for question in every if question.is_random), 1)
        levels = Levels(self.alpha / looks, self.alpha / looks / entries)
        found = self._settle(every, levels, stop_at_refutation, confirm=True)
        results = [
            conclude(planned, [found[question] for question in group], looks, entries)
            for planned, group in zip(plan.checks, asked, strict=True)
        ]
        first = headline(plan.checks[0].check, [found[question] for question in asked[0]])
        return Conclusion(results, any(map(_is_open, found.values())), first)

    def _settle(
        self, asked: Sequence[Question], levels: Levels, stop_at_refutation: bool, confirm: bool
    ) -> dict[Question, Finding]:
        found: dict[Question, Finding] = {}
        for replicates in self.budget.looks:
            if found:
                asked = self._affordable([each for each in asked if _is_open(found[each])], replicates)
            if not asked:
                break
            self.announce(f"{replicates:,} replicates")
            wanted = [
                (each.site, side, formula.place)
                for question in asked
                for each in question.comparisons
                for side, formula in ((each.of, question.check.of), (each.target, question.check.target))
            ]
            look = self.estimator.look(wanted, replicates)
            refuted: set[int] = set()
            for question in asked:
                finding = question.answer(look, levels)
                if finding.verdict == "refuted" and finding.may_be_transient and confirm:
                    finding = self._confirmed(question, finding, levels)
                if finding.verdict == "refuted":
                    refuted.add(id(question.check))
                found[question] = finding
            asked = [] if refuted and stop_at_refutation else [q for q in asked if id(q.check) not in refuted]
        return found

    def _affordable(self, asked: Sequence[Question], replicates: int) -> Sequence[Question]:
        def allows(some: Sequence[Question]) -> bool:
            return self.budget.allows(
                self.estimator, [each for question in some for each in question.comparisons], replicates
            )

        if not asked or allows(asked):
            return asked
        cheap = [question for question in asked if allows([question])]
        while cheap and not allows(cheap):
            cheap = cheap[: len(cheap) // 2]
        return cheap

    def _confirmed(self, question: Question, finding: Finding, levels: Levels) -> Finding:
        """A transient can imitate a rate for decades, so the same run from the optimum must agree."""
        assert isinstance(question, Series)
        twins = self.planner.from_optimum(question.check, [each.choice for each in question.comparisons])
        if twins[0].site.streams == question.comparisons[0].site.streams:
            return finding
        twin = type(question)(question.check, twins, question.fixed)
        again = self._settle([twin], levels, False, confirm=False)[twin]
        is_still = all(point.estimate == 0 for point in again.points)
        if is_still or _violations(finding) & _violations(again):
            return finding
        reason = (
            f"{finding.reason} But the start may not be forgotten yet: a run from the optimum is not refuted "
            "in that way. Extend the axis, or start at the optimum."
        )
        return replace(
            finding,
            verdict="inconclusive",
            reason=reason,
            points=list(map(_withdrawn, finding.points)),
            fits=list(map(_withdrawn, finding.fits)),
            shows=lambda _: "inconclusive",
            settled=True,
        )


def _withdrawn(record: Judged) -> Judged:
    return record.model_copy(update={"verdict": "inconclusive"}) if record.verdict == "refuted" else record


def _is_open(finding: Finding) -> bool:
    return finding.verdict == "inconclusive" and not finding.settled


def _violations(finding: Finding) -> set[tuple[str, bool]]:
    """Each refuted entry, and whether it lies above its band."""
    judged: Sequence[Point] = finding.fits or finding.points
    return {
        (str(each.entry), each.estimate > each.band[1])
        for each in judged
        if each.verdict == "refuted" and each.band and each.estimate is not None
    }
