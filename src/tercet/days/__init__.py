"""Play over days: the home page, challenges, and notices by push or email."""
