"""The party."""
