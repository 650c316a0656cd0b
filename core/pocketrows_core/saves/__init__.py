"""What is kept between starts, as the console sees it. The device's store puts it on a disk."""
