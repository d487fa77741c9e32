import signal

signal.signal(signal.SIGTERM, signal.SIG_IGN)
import time

while time.process_time() < 20:
    pass
