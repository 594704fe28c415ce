"""Making and editing characters."""
