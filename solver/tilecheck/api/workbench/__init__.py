"""What the browser's workbench asks for, from JSON-like data to JSON-like data.

A job takes a `Request` and yields its answer in parts, the quickest first. No job opens a file.
"""
