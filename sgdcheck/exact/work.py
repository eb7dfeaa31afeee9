"""How the solver gives up. Its work is counted and never timed, so it does so on every machine or on none."""


class Unsolvable(Exception):
    """Its text completes "The solver was not used because ..."."""


class TooLarge(Unsolvable):
    """The problem is of the solver's kind, and past one of its limits."""


class Work:
    """In rough seconds of one core."""

    def __init__(self, limit: float) -> None:
        self.limit, self.spent = limit, 0.0

    def require(self, seconds: float) -> None:
        if self.spent + seconds > self.limit:
            raise TooLarge(f"it would take more than {self.limit:g} seconds")

    def spend(self, seconds: float) -> None:
        self.require(seconds)
        self.spent += seconds
