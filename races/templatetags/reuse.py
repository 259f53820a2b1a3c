"""`{% reuse turns=row.turns %}...{% endreuse %}` draws a block once for each set of values.

The block sees only those values, so it cannot show anything out of date. They must be hashable.
"""

from functools import lru_cache
from typing import Any

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()


class _Reuse(template.Node):
    def __init__(self, values: dict[str, FilterExpression], block: NodeList) -> None:
        self._values, self._block = values, block
        self._drawn = lru_cache(maxsize=2048, typed=True)(self._draw)

    def _draw(self, page: template.Template, _language: str, /, **shown: object) -> SafeString:
        context = template.Context(shown)
        with context.bind_template(page), context.render_context.push_state(page):
            return self._block.render(context)

    def render(self, context: template.Context) -> SafeString:
        shown: dict[str, Any] = {
            name: value.resolve(context) for name, value in self._values.items()
        }
        # Asked once a page, as asking costs more than the rest of a reuse.
        page = context.render_context.dicts[0]
        language = page.get("language") or page.setdefault("language", get_language())
        return self._drawn(context.template, language, **shown)


@register.tag
def reuse(parser: Parser, token: Token) -> _Reuse:
    values = token_kwargs(token.split_contents()[1:], parser)
    block = parser.parse(["endreuse"])
    parser.delete_first_token()
    return _Reuse(values, block)
