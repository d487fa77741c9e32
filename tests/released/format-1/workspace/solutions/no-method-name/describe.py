class Solution:
    def describe(self, word, times, mark, loud, share, extra):
        return self._join(word, times, mark, loud, share, extra)

    def _join(self, *values):
        return " ".join(map(repr, values))
