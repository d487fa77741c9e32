print("here")
print("Yes 4")
print(5)
