"""Read a teacher's TOML file, and tell which board each student gets. No solver runs here."""
