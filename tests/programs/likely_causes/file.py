open("out.txt", "w").write("Yes 4")
