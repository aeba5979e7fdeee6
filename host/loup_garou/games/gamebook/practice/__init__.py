"""The practice adventure: a small comic of our own, played with the same commands as the book."""
