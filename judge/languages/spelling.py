"""How a language spells a type, and the code that follows from a signature."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from judge.model.signature import Method, ValueType
from judge.shapes import SHAPES


class Spelling(NamedTuple):
    """The templates are for `str.format`."""

    bases: Mapping[str, str]
    owner: str
    method: str
    constructor: str = "    public {name}({params}) {{\n    }}\n"
    node: str = "{}"
    array: str = "{}[]"
    param: str = "{type} {name}"
    array_param: str = ""
    name: Callable[[str], str] = str

    def of(self, kind: ValueType) -> str:
        is_node = kind.base in SHAPES
        text = self.node.format(kind.base) if is_node else self.bases.get(kind.base, kind.base)
        for _ in range(kind.depth):
            text = self.array.format(text)
        return text

    def declared(self, name: str, kind: ValueType) -> str:
        template = self.array_param if kind.depth and self.array_param else self.param
        return template.format(type=self.of(kind), name=name)

    def starter(self, owner: str, methods: Sequence[Method]) -> str:
        return self.owner.format(owner, "\n".join(map(self._member, methods)))

    def _member(self, method: Method) -> str:
        params = [self.declared(*param) for param in method.params.items()]
        template = self.constructor if method.name == method.owner else self.method
        return template.format(
            name=self.name(method.name),
            params=", ".join(params),
            more="".join(f", {param}" for param in params),
            returns=self.of(method.returns),
        )
