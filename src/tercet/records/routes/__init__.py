"""What finished games leave: reviews, profiles, lists and practice."""
