out = open(1, "w")
out.write("kept")
