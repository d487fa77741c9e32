checker: unordered
