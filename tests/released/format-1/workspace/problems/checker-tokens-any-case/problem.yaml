checker: tokens-any-case
