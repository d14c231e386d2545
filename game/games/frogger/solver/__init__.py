"""An exact search for a way across, and proofs that there is none."""
