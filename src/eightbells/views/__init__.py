"""What each seat may see, and the words it is told in."""
