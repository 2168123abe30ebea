"""Building, making and amending a roll, and damage."""
