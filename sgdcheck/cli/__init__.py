"""The command line. Importing it is the command's start-up, so Ctrl-C here ends the program."""

try:
    from sgdcheck.interrupts import held

    with held():
        from sgdcheck.cli.application import app
except KeyboardInterrupt:
    from sgdcheck.cli.interrupts import announce

    raise SystemExit(announce()) from None

__all__ = ["app"]
