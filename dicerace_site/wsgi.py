import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dicerace_site.settings")
_django = get_wsgi_application()

from dicerace_site import unchanged_polls  # noqa: E402 (it imports models, so Django comes first)

application = unchanged_polls.around(_django)
