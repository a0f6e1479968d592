"""Games that leave the device on which they were played: for a server, or in a profile's file."""
