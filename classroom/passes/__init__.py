"""One lesson and nothing else: a handed-over board, a paired board and a cover link."""
