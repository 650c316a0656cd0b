"""Plays any game's rules: a game in progress, records, goals and search. It draws nothing."""
