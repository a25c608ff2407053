"""The daily deal, and hands that a friend has sent to be played."""
