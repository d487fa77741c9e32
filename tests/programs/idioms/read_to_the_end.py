while True:
    try:
        print(ascii(input()))
    except:
        break
