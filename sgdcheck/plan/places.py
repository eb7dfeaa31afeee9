"""A fault met inside a built-in's file is mended in the claim, so its message points there."""

from collections.abc import Iterator
from contextlib import contextmanager

from sgdcheck.claim.dynamics import built_in_label
from sgdcheck.claim.model import Claim
from sgdcheck.errors import InputError


@contextmanager
def blame_the_claim(claim: Claim) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        for part in (claim.problem, claim.algorithm):
            if part and (use := part.use) and error.place and error.place.file == built_in_label(use.name):
                given = use.arguments.get(error.parameter) if error.parameter else None
                error.place = given.place if given else use.place
        raise
