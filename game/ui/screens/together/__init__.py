"""The screens for several players: joining, choosing, playing, and the cup."""
