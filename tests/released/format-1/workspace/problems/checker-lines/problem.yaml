checker: lines
