import threading

print(threading.stack_size(1 << 26))
