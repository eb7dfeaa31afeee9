"""Estimates from the exact solver: its values, the linearised twin, and the comparison with simulation."""
