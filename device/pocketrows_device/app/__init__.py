"""A running handheld: it joins the console to a board's hardware."""
