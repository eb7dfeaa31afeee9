"""Averaged SGD on a user's own data, with the interval methods that the claims audit."""
