"""The command line. Importing it is the command's start-up, so Ctrl-C here ends the program."""

try:
    from sgdcheck import interrupts

    with interrupts.held():
        from sgdcheck.cli.application import app
except KeyboardInterrupt:
    from sgdcheck.cli.interrupts import announce

    raise SystemExit(announce()) from None

__all__ = ["app"]
