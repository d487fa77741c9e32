print("YES 4")
print(5)
