checker: tokens
tolerance: 1e-3
