design: Descent
