def check(input, output, answer, arguments, returned):
    return output == answer == returned and arguments["nums"][:output] == sorted(set(input["nums"]))
