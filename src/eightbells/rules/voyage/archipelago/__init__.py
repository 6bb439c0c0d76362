"""A chart from a seed: islands in chains, with their coasts, ports, names and seas."""
