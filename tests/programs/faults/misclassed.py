class solution:
    def f(self, nums):
        pass
