"""A class's files: the download that a course platform hands out, its gradebook, and our marks."""
