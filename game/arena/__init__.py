"""The arena: levels played against each other on duplicate deals, with the engine as referee."""
