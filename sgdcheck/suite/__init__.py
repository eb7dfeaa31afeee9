"""A run of several claims, as the command line and pytest both make it: from its options to its report."""
