"""Turns samples into estimates with confidence intervals. This package knows nothing of claims.

A sample is an array whose last axis runs over the replicates, which are independent runs. In the formulas
of these modules, R is the number of replicates.
"""
