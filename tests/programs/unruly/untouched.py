import threading

zeros = bytes(10**9)
threading.stack_size(1 << 29)
threading.Thread(target=print, args=[3]).start()
