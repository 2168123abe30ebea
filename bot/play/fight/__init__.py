"""Fights. Whatever touches one is followed, in the same transaction, by `advancing.conclude`."""
