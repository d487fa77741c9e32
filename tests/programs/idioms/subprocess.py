import subprocess, sys

subprocess.run([sys.executable, "-c", "print(5)"])
