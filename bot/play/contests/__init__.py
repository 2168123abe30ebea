"""Opposed tests, calls, and answering a roll afterwards."""
