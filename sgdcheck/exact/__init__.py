"""Moments of a step that is affine in its state, read off the step's graph. Knows no algorithm by name."""
