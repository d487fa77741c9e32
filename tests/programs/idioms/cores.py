import os

print(getattr(os, "sched_getaffinity", str)(0))
