"""At a table: finding it, sitting down, playing and talking."""
