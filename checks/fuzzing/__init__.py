"""Feed damaged input to the parsers, which must give a result or a located message."""
