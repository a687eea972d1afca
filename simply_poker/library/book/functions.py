"""The explorer for the book's second chapter, which is in functions.scm."""

from pathlib import Path

from ...scheme.declarations import Declarations
from ..in_scheme import SchemeFile

FUNCTIONS = Declarations()
SchemeFile(Path(__file__).with_suffix(".scm")).declare(FUNCTIONS)
