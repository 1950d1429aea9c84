"""The program of Dijkstra's note EWD1229, which lays dominoes by sorting a path's steps."""
