"""Checks that take longer than the tests. README.md describes them."""
