print(5)
print("Yes 4")
