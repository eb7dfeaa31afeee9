"""The laws that draws follow: one record for each, and the functions by which formulas call for them."""

from sgdcheck.formula.laws.records import LAWS, Law, law_of

__all__ = ["LAWS", "Law", "law_of"]
