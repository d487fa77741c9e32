checker: exact
