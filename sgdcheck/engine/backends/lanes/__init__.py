"""The lane machine: one compiled interpreter whose every instruction works on a row of replicates."""
