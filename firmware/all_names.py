"""Empty, but the build puts every name of the program in this module's table, so loading it interns them all.

MicroPython keeps each name for good, wherever there was room just then: met late, they splinter the heap.
"""
