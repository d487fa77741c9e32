print("Yes", 4, sep="\n")
print(5)
