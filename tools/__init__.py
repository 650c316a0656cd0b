"""Commands for working on Pocketrows. They are not part of the installed product."""
