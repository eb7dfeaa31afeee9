import re
from pathlib import Path

import pytest
from docs.follow import follow
from docs.pages import PAGES, ROOT, blocks, commands
from typer.main import get_command

from sgdcheck.catalogue.reference import generated_pages
from sgdcheck.cli import app

CLAIM = """\
```yaml
# a.claim.yaml
title: Small
checks: [{kind: bound, of: 1, at_most: 2}]
```
"""


def has_something_to_run(page):
    return any(
        block.runs
        and (block.is_claim or block.language == "python" or (block.language and [*commands(block)]))
        for block in blocks(page)
    )


@pytest.mark.parametrize("page", [*filter(has_something_to_run, PAGES)], ids=lambda page: page.name)
def test_a_page_does_what_it_says(page):
    assert follow(page) > 0


def test_commands_that_are_only_mentioned_have_real_names_and_options(pytestconfig):
    cli = get_command(app)
    mentioned = [each.words for page in PAGES for block in blocks(page) for each in commands(block)]
    unknown = []
    for program, *words in mentioned:
        options = [word.partition("=")[0] for word in words if word.startswith("--") and word != "--help"]
        if program == "pytest":
            ours = (option for option in options if option.startswith("--sgdcheck-"))
            unknown += [each for each in ours if not hasattr(pytestconfig.option, each[2:].replace("-", "_"))]
        elif command := cli.commands.get(words[0]) if words and words[0][0] != "-" else cli:
            unknown += {*options} - {option for each in command.params for option in each.opts}
        else:
            unknown.append(words[0])
    assert mentioned
    assert unknown == []


def test_links_lead_to_files_and_headings():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", ["reference.md", "claim.schema.json"])
def test_a_generated_page_is_current(name):
    current = (ROOT / "docs" / name).read_text("utf-8") == generated_pages()[name]
    assert current, "run `python -m sgdcheck.catalogue.reference`"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (CLAIM.replace("of: 1", "of: 3"), "page.md:1"),
        (CLAIM + "```console\n$ sgdcheck run a.claim.yaml\nrefuted a.claim.yaml\n```", "no line `refuted"),
        (CLAIM + "```sh\nsgdcheck run a.claim.yaml  # exit status 1\n```", "exit status 0"),
        (CLAIM + "Then `sgdcheck run a.claim.yaml --seed x`.", "exit status 2"),
        (CLAIM + "```diff\n# a.claim.yaml\n-title: Large\n```", "does not hold"),
    ],
    ids=["claim", "output", "status", "inline", "diff"],
)
def test_a_page_that_is_wrong_is_noticed(text, complaint):
    Path("page.md").write_text(text, "utf-8")
    with pytest.raises(AssertionError, match=complaint):
        follow(Path("page.md"))
