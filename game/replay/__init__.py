"""Recording games, keeping them, and playing them back."""
