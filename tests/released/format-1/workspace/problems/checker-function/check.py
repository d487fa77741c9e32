def check(output, answer):
    return sum(map(int, output.split())) == sum(map(int, answer.split())) or "the total is wrong"
