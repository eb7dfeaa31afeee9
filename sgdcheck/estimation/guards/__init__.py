"""What keeps a sample from misleading: runs that diverge, rounding, and means that do not exist."""
