"""From a student's text to statements. Nothing here looks at a board or judges anything."""
