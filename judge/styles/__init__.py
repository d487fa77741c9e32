"""How a problem gives a solution its input and takes its answer: stdin, function or design."""
