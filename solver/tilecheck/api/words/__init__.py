"""Put tiles and reasons into the sentences of a solution sheet."""
