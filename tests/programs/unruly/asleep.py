import time

time.sleep(25)
