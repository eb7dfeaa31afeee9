"""Made-up results, shaped like the checker's, for every kind of check."""

import math
from statistics import NormalDist

from sgdcheck.results import (
    CheckResult,
    ControlResult,
    Fit,
    LawCurves,
    Limit,
    NotChecked,
    Paper,
    Point,
    Result,
    Run,
    Test,
)

INF = math.inf
STEPS = [round(100 * 10 ** (i / 3)) for i in range(10)]
PAPER = Paper(
    title="Notes on constant-step SGD",
    authors=["The sgdcheck project"],
    venue="Test fixture",
    url="https://example.org/notes",
    not_checked=[NotChecked(source="Table 2", reason="It reports measurements from other papers.")],
)


def point(at, estimate, target, band=None, error=0.05, **fields):
    low, high = sorted([estimate * (1 - error), estimate * (1 + error)])
    band = band or (-INF, target)
    inside, outside = band[0] <= low and high <= band[1], high < band[0] or low > band[1]
    verdict = "supported" if inside else "refuted" if outside else "inconclusive"
    defaults = {"verdict": verdict, "low": low, "high": high, "band": band, "replicates": 4096}
    return Point(at=at, estimate=estimate, target=target, **defaults | fields)


def check(kind, points, **fields):
    verdicts = {each.verdict for each in [*points, *fields.get("fits", [])]}
    defaults = {
        "verdict": next((v for v in ("refuted", "inconclusive") if v in verdicts), "supported"),
        "reason": "At `n = 100` the estimate is 0.0131, against 0.0073.",
        "test": Test(name="one-sided t test", null="the bound fails at some point", p=3.2e-7),
        "of": "E(norm(theta)^2)",
        "relation": "at_most" if kind == "bound" else "equals",
        "target": "C * gamma",
    }
    return CheckResult(kind=kind, points=points, **defaults | fields)


def claim(name, *checks, **fields):
    verdicts = {each.verdict for each in checks}
    verdict = next((v for v in ("refuted", "inconclusive") if v in verdicts), "supported")
    defaults = {
        "path": f"claims/notes/{name}.claim.yaml",
        "sha256": "5e" * 32,
        "title": f"The {name.replace('-', ' ')} holds",
        "verdict": verdict,
        "expect": verdict,
        "summary": f"The statement is {verdict} on a quadratic with `d = 2`, up to n = 100,000.",
        "rerun": f"sgdcheck run claims/notes/{name}.claim.yaml --seed 7",
        "paper": PAPER,
        "setup": {"problem": "use: quadratic\nhessian: [1, 2]\n", "algorithm": "use: sgd\nstep: gamma\n"},
        "text": f"title: {name}\n",
    }
    return Result(checks=list(checks), **defaults | fields)


def run(*claims, **fields):
    versions = {"sgdcheck": "0.1.0", "numpy": "2.4.6"}
    return Run(seed=7, alpha=0.001, versions=versions, processor="x86-64", claims=list(claims), **fields)


def moment_bound():
    points = [
        point({"p": p, "gamma": g, "n": n}, 18 * (1 - g) ** (2 * n) + g, 20 * (1 - g) ** n + 3 * p * g)
        for p in (2, 4, 6)
        for g in (0.001, 0.01, 0.05)
        for n in STEPS
    ]
    return check(
        "bound", [*points, Point(at={"p": 6, "gamma": 0.5, "n": 100}, verdict="out_of_scope")], tightness=2.31
    )


def tail_bounds():
    def points(bound):
        return [
            point(
                {"gamma": g, "x": x, "n": 500_000}, (x * g**0.5) ** 3 * math.erfc(x), bound(g, x), error=0.1
            )
            for g in (0.005, 0.001, 0.0002)
            for x in (0.25 + 3.75 * i / 24 for i in range(25))
        ]

    def nagaev(g, x):
        return g**2 + 2 * (x * g**0.5) ** 3 * math.exp(-2 * x * x)

    of = "eps^3 * E(mean(abs(theta - theta_star) > eps))"
    return [
        check("bound", points(lambda g, x: 0.56 * g**1.5), of=of, label="Markov"),
        check("bound", points(nagaev), of=of, label="Nagaev"),
    ]


def coverages():
    cases = [(0.6, 0.972, 0.975), (0.7, 0.966, 0.962), (0.8, 0.94, 0.905)]

    def points(level):
        return [
            point({"r": r, "published": p}, c, level(p), (level(p) - 0.025, level(p) + 0.025), 0.008)
            for r, p, c in cases
        ]

    return [
        check("coverage", points(lambda p: p), of="all(covers(ci))", label="published", tolerance="0.025"),
        check("coverage", points(lambda p: 0.95), of="all(covers(ci))", target="0.95", tolerance="0.025"),
    ]


def covariance():
    entries = {(0, 0): 0.5, (0, 1): -0.1, (1, 0): -0.1, (1, 1): 0.25}
    points = [point({}, v * 1.02, v, (v - 0.03, v + 0.03), entry=list(ij)) for ij, v in entries.items()]
    return check("value", points, of="Cov(theta) / gamma", target="Gamma", tolerance="0.03")


def slope(kind="rate", alphas=(1.5, 1.8)):
    points, fits = [], []
    for alpha in alphas:
        power = 1 / alpha - 1
        for n in STEPS:
            value, target = n**power * (1 + 3 / n**0.5), n**power if kind == "order" else None
            points.append(point({"alpha": alpha, "n": n}, value, target, (0, 1), verdict=None))
        claimed = power if kind == "rate" else 0
        estimate = {
            "estimate": claimed - 0.009,
            "low": claimed - 0.02,
            "high": claimed + 0.002,
            "target": claimed,
        }
        band, span = (claimed - 0.05, claimed + 0.05), (STEPS[6], STEPS[-1])
        thirds = [claimed - 0.07, claimed - 0.03, claimed - 0.009]
        fits.append(
            Fit(at={"alpha": alpha}, verdict="supported", band=band, span=span, thirds=thirds, **estimate)
        )
    points = [each.model_copy(update={"band": None}) for each in points]
    target = "1/alpha - 1" if kind == "rate" else "n^(1/alpha - 1)"
    return check(kind, points, fits=fits, axis="n", limit="inf", of="median(norm(theta_bar))", target=target)


def law():
    quantiles = [NormalDist().inv_cdf(i / 100) for i in range(1, 100)]
    curves = LawCurves(
        direction="coordinate 0",
        x=quantiles,
        difference=[0.008 * (1 - x * x) * math.exp(-x * x / 2) for x in quantiles],
        band=0.006,
        observed_quantiles=[x + 0.02 * (x * x - 1) for x in quantiles],
        claimed_quantiles=quantiles,
    )
    points = [point({"n": n}, 0.005 + n**-0.5, 0, (-INF, 0.02), 0.3, verdict=None) for n in STEPS[:-1]]
    points.append(point({"n": STEPS[-1]}, 0.008, 0, (-INF, 0.02), 0.3, curves=curves))
    return check("law", points, axis="n", limit="inf", of="theta / sqrt(gamma)", target="normal()")


def exact(at, value, target, band=None, **fields):
    return point(at, value, target, band, 1e-12, replicates=0, method="exact", **fields)


def solved_value(limit=(1 - 1e-12, 1 + 1e-12), verdict="supported", basis="exact", reached=1e40):
    """A value that is still far below its target of 1 when the grid ends."""
    points = [
        exact({"n": n}, n / (n + 1e5), 1, (0.95, 1.05), verdict=verdict if n == STEPS[-1] else None)
        for n in STEPS
    ]
    limits = [Limit(at={}, low=limit[0], high=limit[1], basis=basis, reached=reached)]
    return check("value", points, limits=limits, axis="n", limit="inf", of="n * E(theta^2)", target="1")


def solved_rate(kind="rate", limit=(-1 - 1e-9, -1 + 1e-9), verdict="supported", basis="exact", reached=1e40):
    """The slope is -0.3 when the grid ends, and the claim is -1."""
    claimed = -1 if kind == "rate" else 0
    points = [
        exact({"n": n}, 1 / (n + 1e5), -1 if kind == "rate" else 1 / n, verdict=None).model_copy(
            update={"band": None}
        )
        for n in STEPS
    ]
    band = (claimed - 0.05, claimed + 0.05)
    fit = Fit(**dict(exact({}, claimed + 0.7, claimed, band, verdict=verdict)), span=(STEPS[6], STEPS[-1]))
    limits = [Limit(at={}, low=limit[0], high=limit[1], basis=basis, reached=reached)]
    target = "-1" if kind == "rate" else "1 / n"
    return check(kind, points, fits=[fit], limits=limits, axis="n", limit="inf", target=target)


def small_steps(moving=False):
    """Simulated, towards 0. With a moving target, the limit is that of the gap."""
    steps = [0.1, 0.03, 0.01, 0.003, 0.001]
    points = [
        point(
            {"gamma": g},
            (0.5 + g**0.3) * t,
            t / 2,
            (0.45 * t, 0.55 * t),
            0.02,
            verdict=None,
            method="simulation",
        )
        for g in steps
        for t in [g if moving else 1]
    ]
    points[-1] = points[-1].model_copy(update={"verdict": "inconclusive"})
    ends = (
        {"low": -0.04, "high": 0.16, "gap": "relative", "band": (-0.1, 0.1)}
        if moving
        else {"low": 0.48, "high": 0.58}
    )
    limits = [Limit(at={}, basis="trend", reached=0.001, **ends)]
    return check(
        "value", points, limits=limits, axis="gamma", limit="0", target="gamma / 2" if moving else "0.5"
    )


def limits():
    """One claim for each way that a limit is found."""
    return run(
        claim("late-value", solved_value()),
        claim("late-rate", solved_rate()),
        claim("exploding-value", solved_value((INF, INF), "refuted")),
        claim("corrected-order", solved_rate("order", (0.2, 0.35), "refuted", "twin", 1e5)),
        claim("small-step", small_steps()),
        claim("moving-target", small_steps(moving=True)),
    )


def gallery():
    """One claim of each sort."""
    return run(
        claim(
            "moment-bound",
            moment_bound(),
            source="Theorem 2.3",
            statement=r"For $p \ge 2$ and $\bar\theta \sim \mathcal N(0, \Gamma)$, $\|\theta_n-\theta^*\|_p^2"
            r" \le (1-\alpha_0\gamma)^n\rho_p^2 + \frac{3(p-1)M_p^2\gamma}{\alpha_0}$.",
            notes="The bound is loose by a factor of about $3p$.\n\nWe take `C = 3`.",
            requires=["gamma < 2*mu / Lp^2"],
            controls=[ControlResult(set={"C": "0.5"}, verdict="refuted", reason="It fails at `n = 1000`.")],
        ),
        claim("tail-bound", *tail_bounds(), source="Section 5, Figure 1"),
        claim("printed-lemma", check("bound", [point({}, 0.0131, 0.0073, diverged=3)]), source="Lemma 3.3"),
        claim("mended-lemma", check("bound", [point({}, 0.0131, 0.02)]), corrects="printed-lemma.claim.yaml"),
        claim("covariance", covariance(), source="Lemma A.1", warnings=["`optimum` may be mistyped."]),
        claim("coverage", *coverages(), source="Section 10", expect="supported"),
        claim(
            "rate", slope(), slope("order", [1.5]).model_copy(update={"of": "E(x)"}), source="Theorem 3.10"
        ),
        claim("limit-law", law(), source="Theorem 3.4"),
        claim("broken", verdict="error", summary="broken.claim.yaml:4: Unknown name `gama`."),
        claim("costly", verdict="skipped", summary="Over the budget of a quick run."),
    )


def large(claims=70):
    """A paper's worth of claims, with 150 checks for every 70."""
    sets = [[moment_bound(), slope()], [*tail_bounds(), law()], [slope("order"), covariance()], coverages()]
    sets += [[moment_bound(), law()], [slope(), law()], [moment_bound(), covariance()]]
    return run(*(claim(f"claim-{i}", *sets[i % 7], source=f"Theorem {i}") for i in range(claims)))
