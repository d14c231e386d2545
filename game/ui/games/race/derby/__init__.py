"""How a race is shown when players ride in it."""
