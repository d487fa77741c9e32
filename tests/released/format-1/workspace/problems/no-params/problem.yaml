function: mean
