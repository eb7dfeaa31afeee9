"""Look for a counterexample within a claim's `search` ranges, confirm it, and write it as a claim."""
