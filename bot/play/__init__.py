"""One function for each thing a user does: check who may, apply the rules, save.

Each takes a `Table`, runs as one transaction, and returns only what its audience may see.
"""
