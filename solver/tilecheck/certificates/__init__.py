"""Certificates as JSON, in the format that `spec/certificate.md` defines."""

from tilecheck.kernel import Certificate, Packing, Strategies

FORMAT = "tilecheck-certificate"
VERSION = 1
AXES = ("horizontal", "vertical")  # the lines between rows, and those between columns
STARTS = ("vertical_first", "horizontal_first")

Stored = Certificate | Packing | Strategies
