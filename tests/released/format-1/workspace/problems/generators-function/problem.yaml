function: {name: digest, params: {nums: "int[]", target: int}, returns: string}
