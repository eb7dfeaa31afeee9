"""The cost of a random number in the engine, beside the published methods."""
