"""What screens are made with: text fitting, legends, paging, animation, and clean presses."""
