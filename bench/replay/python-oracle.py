"""Reads a JSON list of sources, and prints the functions and simple statements of each, as Python itself parses them."""

import ast
import hashlib
import json
import sys
import warnings

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def drop_layout(tree):
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTIONS)) and ast.get_docstring(node, False) is not None:
            del node.body[0]
        if isinstance(node, ast.Constant):
            node.kind = None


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
    return list(units_in(tree, source.split("\n"), [], []))


warnings.simplefilter("ignore")
json.dump([describe(source) for source in json.load(sys.stdin)], sys.stdout)
