"""Go just past each limit of docs/limits.md, and see that the refusal is quick and clear."""
