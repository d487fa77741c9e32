x = 1
Wrong Answer
