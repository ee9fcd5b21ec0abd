"""The papers and cards that a scene can put beside the felt."""
