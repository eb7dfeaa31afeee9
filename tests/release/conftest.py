# The tests run these claim files themselves, on a copy.
collect_ignore = ["stored"]
