"""Whether puzzles are fit to hand out. The page and the command both ask here.

flaws     what is wrong with one puzzle
report    those of a whole book, with its repeats and what could not be read
mends     the change that ends a flaw
"""
