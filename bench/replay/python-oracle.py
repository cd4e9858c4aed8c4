"""Reads a JSON list of sources, and prints the functions and simple statements of each, as Python itself parses them."""

import ast
import hashlib
import json
import re
import sys
import warnings

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def drop_layout(tree):
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTIONS)) and ast.get_docstring(node, False) is not None:
            del node.body[0]
        if isinstance(node, ast.Constant):
            node.kind = None


LOGS = re.compile(r"print|click\.s?echo|(.*\.)?\w*log(ger|ging)?\.(debug|info|warn|warning|error|exception|critical)")
NAMES = {"id", "attr", "name", "arg", "asname"}


def name_of(node, name):
    return "." + name if isinstance(node, ast.Attribute) else name + getattr(node, "suffix", "")


def mark_caught(tree):
    """The `e` of `except A as e` is another variable than an `e` outside it."""
    for handler in ast.walk(tree):
        if isinstance(handler, ast.ExceptHandler) and handler.name:
            for node in ast.walk(handler):
                if node is handler or getattr(node, "id", None) == handler.name:
                    node.suffix = " caught"


def words_of(node, keeps_types=False):
    """Its tree without types and logging. Frameworks read a class's fields, and a signature under a decorator call."""
    if isinstance(node, list):
        return [word for one in node for word in words_of(one, keeps_types)]
    if not isinstance(node, ast.AST):
        return [repr(node)]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and LOGS.fullmatch(ast.unparse(node.value.func)):
        inner = [one for part in [*node.value.args, *node.value.keywords] for one in ast.walk(part)]
        return words_of([one for one in inner if isinstance(one, ast.Call)])
    if isinstance(node, ast.Call) and re.fullmatch(r"(\w+\.)?cast", ast.unparse(node.func)) and len(node.args) == 2:
        return words_of(node.args[1])
    if isinstance(node, ast.AnnAssign) and not keeps_types:
        return words_of(ast.Assign([node.target], node.value)) if node.value else []
    is_function = isinstance(node, FUNCTIONS)
    if is_function or isinstance(node, ast.ClassDef):
        keeps_types = not is_function or any(isinstance(one, ast.Call) for one in node.decorator_list)
    words = [type(node).__name__]
    for field, value in ast.iter_fields(node):
        if value is None or (field in ("annotation", "returns", "type_params") and not keeps_types):
            continue
        if field in NAMES and isinstance(value, str) and not isinstance(node, ast.keyword):
            words.append(("$" if isinstance(getattr(node, "ctx", None), (ast.Load, ast.Del)) else "=") + name_of(node, value))
        else:
            words += [field, *words_of(value, keeps_types and not (is_function and field == "body"))]
    return [*words, ")"]


def units_in(node, lines, owner, nesting):
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else []:
            if not isinstance(child, (ast.stmt, ast.ExceptHandler, ast.match_case)):
                continue
            if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTIONS)):
                blocks = nesting
            elif isinstance(node, ast.If) and is_elif(node, lines):
                blocks = nesting if is_elif(child, lines) else [*nesting, field]
            else:
                blocks = [*nesting, f"{type(node).__name__}.{field}"]
            is_function = isinstance(child, FUNCTIONS)
            names = [*owner, child.name] if is_function or isinstance(child, ast.ClassDef) else owner
            if is_function or not (hasattr(child, "body") or hasattr(child, "cases")):
                yield {
                    "kind": "function" if is_function else "statement",
                    "owner": ".".join(names),
                    "nesting": " ".join(blocks),
                    "start": min(one.lineno for one in [child, *getattr(child, "decorator_list", [])]),
                    "end": child.end_lineno,
                    "startsLine": not lines[child.lineno - 1][: child.col_offset].strip(),
                    "code": hashlib.sha256(ast.dump(child).encode()).hexdigest(),
                    "words": words_of(child, isinstance(node, ast.ClassDef)),
                }
            yield from units_in(child, lines, names, [] if is_function else blocks)


def is_elif(node, lines):
    return isinstance(node, ast.If) and lines[node.lineno - 1].lstrip().startswith("elif")


def describe(source):
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return None
    drop_layout(tree)
    mark_caught(tree)
    return list(units_in(tree, source.split("\n"), [], []))


warnings.simplefilter("ignore")
json.dump([describe(source) for source in json.load(sys.stdin)], sys.stdout)
