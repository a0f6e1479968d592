"""What a game may offer beside its rules. It inherits the protocol of each thing it offers."""
