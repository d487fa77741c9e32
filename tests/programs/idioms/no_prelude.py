print(deque)
