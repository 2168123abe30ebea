"""Results in, replies out."""
