"""Text, YAML and literals, as people type and save them."""
