"""The nameless pool of a school's finished lessons, and each teacher's say in it."""
