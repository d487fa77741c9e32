from zlib import crc32


def plain(value):
    if isinstance(value, TreeNode):
        return [value.val, plain(value.left), plain(value.right)]
    return [value.val, plain(value.next)] if isinstance(value, ListNode) else value


class Solution:
    def digest(self, nums, target):
        return f"crc-{crc32(repr([plain(value) for value in (nums, target)]).encode()):08x}"
