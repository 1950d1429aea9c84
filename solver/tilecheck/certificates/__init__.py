"""Certificates as JSON, in the format that `spec/certificate.md` defines."""

FORMAT = "tilecheck-certificate"
VERSION = 1
AXES = ("horizontal", "vertical")  # the lines between rows, and those between columns
