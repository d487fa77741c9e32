"""What the words of a LeetCode page say about how it is judged, in English and in Chinese."""

import re


def _one_of(*wordings: str) -> re.Pattern[str]:
    """In a wording, `~` stands for any part of one sentence."""
    return re.compile("|".join(wordings).replace("~", r"[^.。\n]{0,200}?"), re.IGNORECASE)


ANY_ORDER = _one_of(
    r"\b(return|answer|output|result)[^.]*\b(any|arbitrary)\s+order\b(?! (that|such that|which))",
    r"\bany\s+order[^.]*\b(accepted|acceptable|fine)",
    r"order\s+of\s+[^.]*(output|answer|result|return)[^.]*(not|n't)\s+(matter|important)",
    r"(返回|答案|输出|结果)[^。\n]*(任意|任何)\s*的?\s*顺序",
    r"(任意|任何)\s*的?\s*顺序[^。\n]*(返回|输出|给出)",
    r"不考虑[^。\n]*顺序|顺序[^。\n]*不重要",
)
GROUPS = _one_of(
    r"subsets|triplets|quadruplets|combinations|anagrams|\bgroups?\b|critical connections",
    "子集|[三四]元组|组合|分组|异位词",
)
SEQUENCES = _one_of(r"permutations|coordinates|\bpaths\b|全排列|坐标|路径")
IN_PLACE = _one_of(r"in[- ]place|not return anything|原地")

_ANY = r"(?:任意|任何|任一)(?! ?的? ?(?:顺序|次序|次|数量|数目|多|值|两))"
_ANY_ONE = r"(?:任一|(?:任意|任何) ?(?:一[个种组条棵]|排列))(?!~(?:顺序下|数量))"
_GIVE = "(?:返回|输出|给出)"
_SEVERAL = r"(multiples?|several|many|more than one)( \w+){0,2} (answer|solution|result)s?"
_FREE_CHOICE = _one_of(
    r"\b(return|output|print)(s|ing)? (any|either)\b(?! order| (true|false|[01])\b)",
    r"\breturn the (index|indices|size|position|root( node)?) (of|to) any\b(?! two)",
    r"\breturns? one of (them|the \w+)\b|\breturn~\bany order (that|such that|which)",
    rf"\b{_SEVERAL}~\b(any (one )?of (them|these)|any (one|valid|will))",
    r"\bany (one |of them|(valid|correct|such) \w+|answer|solution)~\b(accept(ed|able)|will do)",
    r"\bany (answer|solution)~(judged|considered)( as)? correct",
    r"\b(may|could|can) be (multiple|several|many) (correct|valid) answers",
    rf"{_GIVE} ?(其中|它们中?|这些\w{{0,4}}中)?的? ?{_ANY}(?!~(最[大小多少长短]|数[量目]|之间))",
    rf"{_GIVE}([^。\n，]{{0,16}}[的中])? ?{_ANY_ONE}",
    rf"{_GIVE} ?(满足|符合)[^。\n，]{{0,12}}的 ?{_ANY}|{_ANY} ?满足\w{{1,4}}的顺序",
    rf"(多[个种组]|不止一|不唯一)~{_GIVE}[^。\n，]{{0,12}}{_ANY}(?!~数量)",
    r"(任意|任何|任一)~(答案|解|结果|方案)~(都|均|即)(可以?|将|会)?(被)?(接受|视为|视作|认为)",
)
# These may say only that the order is free, and are read as that where the page allows any order.
_OTHER_ANSWER = _one_of(
    r"\balso (be |have been |are )?(considered )?(accepted|acceptable)",
    r"\balso (be )?(considered )?an? (valid|correct|possible|acceptable|accepted) (answer|output)",
    r"\b(another|other) (accepted|valid|correct) (answer|output)",
    r"\bother (answers|outputs)~accepted|\bas the best answer~accepted",
    r"也(是|被视为|将?被?视作|被认为是)[^。\n]{0,6}"
    r"(正确|有效|可行|可接受|符合题意|符合题目要求)的?(答案|结果)",
    r"也(将|会|可以|能)?(作为答案)?被(接受|视为正确|判题程序接受)",
    r"同样是符合题[意目]|也是可(以接受|通过)的",
    r"另一个(正确|有效|可行)的?答案",
)
_TOLERANCE = _one_of(r"(?<![^.。\n])~(10\^?-\d|1e-\d|误差)[^.。\n]*")

_OTHER_NODES = {
    "N-ary Node": r"nary-tree input|(root|nodes) of an? n-ary tree|N ?叉树[^。]*根节点",
    "quad-tree Node": r"quad-? ?tree|四叉树",
    "Node with a random pointer": r"random pointer|随机指针",
    "Node with a parent": r"\bNode\.parent\b|父节点的引用",
    "doubly linked Node": r"doubly[- ]linked[- ]list|双向?(循环)?链表",
    "expression-tree Node": r"binary expression tree|二叉表达式树",
    "NestedInteger": r"\bNestedInteger\b|\bnestedList\b",
    "Employee": r"\bemployees\[i\]\.\w",
    "Interval": r"\bare Intervals\b|\bschedule\[0\]\[0\]\.start",
}
_HIDDEN_NAMES = [
    r"\b(?:class|struct|interface) ([A-Z]\w+) ?\{",
    r"\b(?:interface|API) ([A-Z][a-z]\w+)",
    r"\b(?:object|instance)(?: \w+)? of (?:the )?(?:class|type) ([A-Z]\w+)",
    r"\bgiven an? (?:object|instance) of (?:the )?([A-Z]\w+)|\b([A-Z]\w+) 类的 ?\w+ ?对象",
    r"\b([A-Z][a-z]+[A-Z]\w*) interface\b|(?<![a-zA-Z])([A-Z][a-z]+[A-Z]\w*?) ?接口",
    r"\b([A-Z]\w+) 类(?:包含|具有|有)以下(?:函数|方法)|\b([A-Z][a-z]+[A-Z]\w*) 类?的一?个?实例",
    r"接口 ([A-Z][a-z]\w+)|给[定你]一个 ?([A-Z][a-z]\w+) ?类的?(?:对象|实例)",
    r"\b([A-Z]\w+Node)(?:\.\w+ <=| format| ?格式)|\((Iterator)<",
]
_HIDDEN = {
    "an interactive problem": _one_of(r"is an interactive problem|交互式?的?\s?(问)?题"),
    "a problem with a hidden API": _one_of(
        r"(pre-?defined|given an?|given the|provided|following|using the) API\b",
        r"API is already defined|预先?定义好?的\s?(接口|API)",
        r"调用[^。\n]{0,40}接口|只能调用 ?\w+\(\)",
    ),
    "a problem on a circular linked list": _one_of(
        r"\bgiven an? circular (singly[- ])?linked[- ]list",
        r"给定[^。\n]{0,16}循环(链表|单调非递减列表|升序列表)",
    ),
    "a problem with hidden input": _one_of(
        r"is not passed as a parameter|不作为参数",
        r"program is not given these inputs|程序 ?不适用 ?此输入",
        r"\(not available to \w+\)|（在 ?\w+ ?中不可见）",
    ),
}


def _plain(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", re.sub(r"[*`]{2,}|`", "", text))


def allows_any_answer(text: str) -> bool:
    """Whether several answers are right, apart from their order and their rounding."""
    text = _TOLERANCE.sub("", _plain(text))
    has_other = _OTHER_ANSWER.search(text) and not ANY_ORDER.search(text)
    return bool(has_other or _FREE_CHOICE.search(text))


def hidden_part(text: str) -> str | None:
    """What the site supplies that no page shows."""
    text = _plain(text)
    return next((kind for kind, sign in _HIDDEN.items() if sign.search(text)), None)


def hidden_type(text: str, known: list[str], is_design: bool) -> str | None:
    """A type that a solution is given or must return, and that is not among the known."""
    text = _plain(text)
    for pattern in _HIDDEN_NAMES:
        for found in re.finditer(pattern, text, re.ASCII):
            if (name := found[found.lastindex or 0]) not in known:
                return name
    # A design problem may speak of any structure, since its solution is what builds it.
    signs = {} if is_design else _OTHER_NODES
    return next((name for name, sign in signs.items() if re.search(sign, text, re.I)), None)
