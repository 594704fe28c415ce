"""Reads stat blocks as the SRD and published adventures print them, in English or French.

`blocks` finds each block and its rows, `cells` shares the rows among its creatures, and `reader` turns
each creature's cells into the fields of a sheet.
"""
