"""What screens are made with: legends, paging, animation, and clean presses."""
