"""The heap that the firmware is given on a 64-bit unix port."""

# All takes some 1.3 times the chip's room there, and loading a module needs room beyond what stays live.
HEAP = 280 * 1024
