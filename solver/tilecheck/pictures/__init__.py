"""Draw a marked board: for a terminal, as SVG, as TikZ, or as a graph in DOT."""
