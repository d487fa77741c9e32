"""Ranges such as `1..10^5` or `0..len(nums)-1`, whose ends may name earlier values."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from judge.constraints.violation import Violation

Scope = Mapping[str, Any]

_LONGEST_BOUND = 200
_LARGEST_POWER_BITS = 4096


def _power(base: Any, exponent: Any) -> Any:
    if abs(exponent) * int(abs(base)).bit_length() > _LARGEST_POWER_BITS:
        raise OverflowError("the power is too large")
    if base < 0 and exponent != int(exponent):
        raise ValueError("a negative number has no such power")
    return base**exponent


def _number(value: Any) -> Any:
    if not isinstance(value, int | float):
        raise TypeError("it is not a number")
    if isinstance(value, float) and not math.isfinite(value):
        raise OverflowError("it is too large")
    return value


def _divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divide,
    ast.Pow: _power,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "len": len,
    "min": min,
    "max": max,
    "sum": sum,
    "rows": len,
    "cols": lambda grid: len(grid[0]) if grid else 0,
}


class Bound:
    """One end of a range. Raises ValueError for text that is not plain arithmetic."""

    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.names: set[str] = set()
        self.fractional = False
        self._source = self.text.replace("^", "**").replace("×", "*").replace("−", "-")
        try:
            if len(self._source) > _LONGEST_BOUND:
                raise SyntaxError
            self._evaluate = self._compile(ast.parse(self._source, mode="eval").body)
            self._constant = None if self.names else _number(self._evaluate({}))
        except (SyntaxError, TypeError, ValueError, ArithmeticError, MemoryError):
            raise ValueError(f"cannot work out the bound {self.text[:40]!r}") from None

    def at(self, scope: Scope) -> Any:
        if self._constant is not None:
            return self._constant
        try:
            return _number(self._evaluate(scope))
        except (TypeError, ValueError, ArithmeticError, LookupError) as error:
            raise Violation(f"has a bound, {self.text}, that has no value ({error})") from None

    def solve(self, target: int) -> int | None:
        """What the bound's one name must be for it to equal `target`, if it is linear."""
        (name,) = self.names
        try:
            offset = self.at({name: 0})
            slope = self.at({name: 1}) - offset
        except Violation:
            return None
        return int((target - offset) // slope) if slope else None

    def _compile(self, node: ast.expr) -> Callable[[Scope], Any]:
        match node:
            case ast.Constant(value=int() | float() as number):
                written = ast.get_source_segment(self._source, node) or ""
                if isinstance(number, float) and "." not in written and number >= 1:
                    digits, _, zeros = written.lower().partition("e")
                    number = int(digits) * _power(10, int(zeros))  # 1e18 is a whole number.
                self.fractional |= isinstance(number, float)
                return lambda scope: number
            case ast.Name(id=name):
                self.names.add(name)
                return lambda scope: scope[name]
            case ast.UnaryOp(op=ast.USub()):
                operand = self._compile(node.operand)
                return lambda scope: -operand(scope)
            case ast.BinOp() if type(node.op) in _OPERATORS:
                apply = _OPERATORS[type(node.op)]
                left, right = self._compile(node.left), self._compile(node.right)
                return lambda scope: apply(_number(left(scope)), _number(right(scope)))
            case ast.Call(func=ast.Name(id=name), keywords=[]) if name in _FUNCTIONS:
                arguments = [self._compile(argument) for argument in node.args]
                return lambda scope: _FUNCTIONS[name](*(value(scope) for value in arguments))
        raise SyntaxError


class Span:
    """An inclusive range, or one exact value."""

    def __init__(self, text: str) -> None:
        low, dots, high = text.partition("..")
        self.low = Bound(low)
        self.high = Bound(high) if dots else self.low
        self.exact = not dots
        self.names = self.low.names | self.high.names
        self.fractional = self.low.fractional or self.high.fractional
        if not self.names and self.low.at({}) > self.high.at({}):
            raise ValueError(f"the range {text} is empty")

    def at(self, scope: Scope) -> tuple[Any, Any]:
        return self.low.at(scope), self.high.at(scope)

    def holds(self, number: Any, scope: Scope) -> bool:
        return bool(self.low.at(scope) <= number <= self.high.at(scope))

    def count(self, plus: int = 0) -> "Span":
        """How many integers the range holds, as an exact span."""
        if not self.low.names:
            extra = 1 + plus - self.low.at({})
            return Span(f"{self.high.text}{extra:+}" if extra else self.high.text)
        return Span(f"{self.high.text}-({self.low.text}){1 + plus:+}")

    @property
    def variable(self) -> str | None:
        """The name that this span follows exactly, as `n` and `n-1` follow n."""
        return next(iter(self.names)) if self.exact and len(self.names) == 1 else None

    def describe(self, scope: Scope) -> str:
        low, high = self.at(scope)
        if self.exact:
            return f"{self.low.text} = {low}" if self.names else self.low.text
        written = f"{self.low.text}..{self.high.text}"
        return f"{written} ({low}..{high})" if self.names else written

    def require(self, count: int, unit: str, scope: Scope) -> None:
        if not self.holds(count, scope):
            raise Violation(f"has {count} {unit}, not {self.describe(scope)}")
