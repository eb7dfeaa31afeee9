"""The parts of the pytest plug-in. Only `items` is slow to import."""
