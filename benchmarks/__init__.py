"""Measurements of strength, speed and endurance. They are too slow, or too timing-bound, for the tests."""
