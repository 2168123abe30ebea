"""What users type, turned into values. Anything unreadable raises a `Refusal` that says why."""
