from zlib import crc32


def plain(value):
    if isinstance(value, TreeNode):
        return [value.val, plain(value.left), plain(value.right)]
    return [value.val, plain(value.next)] if isinstance(value, ListNode) else value


class Solution:
    def digest(self, a, b, word, letters, board, lines, cells, head, root, search, edges, ratio):
        return f"crc-{crc32(repr([plain(value) for value in (a, b, word, letters, board, lines, cells, head, root, search, edges, ratio)]).encode()):08x}"
