"""What each menu offers, and where each choice leads."""
