"""One function for each thing a user does: check who may, apply the rules, save.

Each takes a `Transaction`. Saving is all that it does about messages and undo: see `actions`.
"""
