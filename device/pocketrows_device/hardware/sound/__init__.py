"""Speakers, sound cards and the buzzer."""
