"""Everything that a claim can name: for `sgdcheck list`, the reference page and the JSON Schema."""
