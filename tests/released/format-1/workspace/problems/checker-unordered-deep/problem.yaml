checker: unordered-deep
