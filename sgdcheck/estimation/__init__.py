"""The ways to get an Estimate of what a claim needs."""
