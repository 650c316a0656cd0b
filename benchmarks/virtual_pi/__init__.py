"""A real `pocketrows run`, with the real pin library, on a stand-in for the kernel and a virtual board.

The board lives in the caller's process, so that none of its work is counted as the product's.
"""
