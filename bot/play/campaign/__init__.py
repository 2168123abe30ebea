"""The party, its GMs, and the end of a session."""
