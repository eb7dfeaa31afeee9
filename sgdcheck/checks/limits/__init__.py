"""Judge a check in a limit. One interval for the limit is compared with the band, for both verdicts.

`following` evaluates a series far beyond its grid, and `far` reads the limit off those values. Where the
values are simulated, `trend` extrapolates them and `outlook` adds what the linearised twin knows. `rule`
chooses among these.
"""
