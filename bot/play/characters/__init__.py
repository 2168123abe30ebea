"""Sheets, exports, forms, wounds and counters."""
