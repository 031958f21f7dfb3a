"""From files and amendments to a compiled law, or to an error with its file and line.

`compiler.compile_statements` compiles statements that are already at hand. It is not imported
here, so that a saved law loads without the compiler.
"""

from pyrules.compile.knowledge_base import KnowledgeBase, read_files
from pyrules.law.statements import LawFile

__all__ = ["KnowledgeBase", "LawFile", "read_files"]
