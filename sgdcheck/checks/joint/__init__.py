"""`order` with a list of limits: one constant must serve while the grid grows along any of them.

`ratios` holds the ratio at a point, and `growth` judges a sequence of worst ratios. That sequence comes from
the solver far beyond the grid (`beyond`), or from the grid itself (`on_grid`). `question` chooses.
"""
