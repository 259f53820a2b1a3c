"""`dicerace` with one more route, whose view does nothing: the floor under the cost of a poll."""

from django.http import HttpResponse
from django.urls import get_resolver, path

from dicerace_site.command import main
from dicerace_site.command.startup import load_site

# At import, so that every worker has the route too.
load_site()
get_resolver().url_patterns.insert(0, path("bare/", lambda request: HttpResponse(status=204)))

if __name__ == "__main__":
    main()
