"""Calibration on claims that are drawn at random. No truth in this package comes from sgdcheck."""
