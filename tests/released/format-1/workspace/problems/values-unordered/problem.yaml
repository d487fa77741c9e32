function: {name: same, params: {groups: "int[][]"}, returns: "int[][]"}
checker: unordered
