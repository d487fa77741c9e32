print("wrong, and not marked so")
