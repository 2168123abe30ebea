"""Fights. After any action that touches one, `actions` advances it and keeps a step of undo."""
