"""The page in headless Chromium. Without one these are skipped, unless SGDCHECK_REQUIRE_BROWSER is set."""

import os
import shutil
from pathlib import Path

import pytest
from report import sample_runs as sample
from report.hostile import MARKUP, everywhere

from sgdcheck.report import write_report
from sgdcheck.report.agreement import merge
from sgdcheck.report.stored import read_run

AUDIT = Path(__file__).parents[2] / "reports/audit/results.json"
RUNS = {
    "audit": lambda: read_run(AUDIT, "audit"),
    "limits": lambda: sample.run(*sample.limits().claims, *sample.gallery().claims),
    "merged": lambda: merge({f"py31{minor}-oldest": sample.gallery() for minor in range(5)}),
}

# Only a table or a formula may be wider than the page, inside a box that scrolls.
OVERFLOWING = """() => [...document.body.querySelectorAll('*')]
    .filter(each => !each.parentElement.closest('.scroll, .math'))
    .filter(each => each.getBoundingClientRect().right > innerWidth + 0.5)
    .map(each => each.outerHTML.slice(0, 80))
    .concat(document.documentElement.scrollWidth > innerWidth ? ['the page'] : [])"""
BROKEN_LINKS = """() => [...document.links].map(link => link.getAttribute('href'))
    .filter(to => !/^https?:/.test(to) && document.querySelectorAll(`[id="${to.slice(1)}"]`).length != 1)"""
# A browser that ignored MathML would put a fraction's parts side by side.
FLAT_FRACTIONS = """() => [...document.querySelectorAll('mfrac')].filter(({children: [above, below]}) =>
    !(above.getBoundingClientRect().bottom <= below.getBoundingClientRect().top + 1)).length"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("SGDCHECK_REQUIRE_BROWSER") else pytest.skip)("no chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


def visit(browser, run, folder):
    """The page with everything unfolded, and all that it requested or complained of."""
    address, page, events = write_report(run, folder).as_uri(), browser.new_page(offline=True), []
    page.on("request", lambda request: request.url == address or events.append(request.url))
    page.on("console", lambda message: events.append(message.text))  # a request that the policy blocked
    page.on("pageerror", lambda error: events.append(error.message))
    page.goto(address)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    return page, events


@pytest.mark.parametrize("name", RUNS)
def test_the_page_is_whole_offline_and_fits(browser, name, tmp_path):
    page, events = visit(browser, RUNS[name](), tmp_path)
    assert (tmp_path / "index.html").stat().st_size < 5_000_000
    assert page.locator("a").count() > 20
    assert page.evaluate(BROKEN_LINKS) == []
    assert page.evaluate("document.images.length && [...document.images].every(each => each.naturalWidth)")
    assert page.locator("mfrac").count() > 0
    assert page.evaluate(FLAT_FRACTIONS) == 0
    assert [text for text in page.locator("code").all_text_contents() if text.startswith("$")] == []
    for width in (380, 1400):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(OVERFLOWING) == []
    assert events == []


def test_markup_is_shown_and_does_nothing(browser, tmp_path):
    for text in MARKUP:
        page, events = visit(browser, everywhere(text), tmp_path)
        assert text in page.inner_text("body")
        assert page.locator("script, [onerror], [onclick], [href^=javascript]").count() == 0
        assert events == []


def test_a_folded_table_prints_its_refuted_rows(browser, tmp_path):
    points = [sample.point({"n": n}, n, 8.5, error=0.01) for n in range(1, 11)]
    page = browser.new_page(offline=True)
    page.goto(write_report(sample.run(sample.claim("a", sample.check("bound", points))), tmp_path).as_uri())
    rows = page.locator(".numbers tbody tr")
    visible = "rows => rows.filter(row => row.checkVisibility()).map(row => row.cells[0].textContent.trim())"
    assert rows.evaluate_all(visible) == []
    page.emulate_media(media="print")
    assert rows.evaluate_all(visible) == ["9", "10"]


def test_these_checks_can_fail(browser):
    page = browser.new_page(viewport={"width": 380, "height": 800})
    page.set_content('<a href="#nowhere">a</a><p style="width: 500px">b</p><mfrac><i>1</i><i>2</i></mfrac>')
    assert page.evaluate(BROKEN_LINKS) == ["#nowhere"]
    assert "the page" in page.evaluate(OVERFLOWING)
    assert page.evaluate(FLAT_FRACTIONS) == 1
