function:
  params: {word: string, times: long, mark: char, loud: bool, share: double, extra: any}
  returns: string
