"""The raffle: who is in it, who wins, and the record that lets anyone check."""
