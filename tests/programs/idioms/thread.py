import threading

threading.stack_size(1 << 26)
threading.Thread(target=lambda: print(sum(range(10**5)))).start()
