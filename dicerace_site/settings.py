"""One settings file, safe as it stands. docs/hosting.md lists what the environment can change."""

import os
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from dicerace_site import data_folder, environment, secret_key, static_files
from dicerace_site.hosts import OwnHosts

DATA_FOLDER = data_folder.location()
DATABASES = {"default": environment.database(DATA_FOLDER)}
SECRET_KEY = secret_key.find(DATA_FOLDER, DATABASES["default"])
# Cookies ignore the port. With one name, a site and the demo beside it would sign each other out.
SESSION_COOKIE_NAME = f"session-{sha256(SECRET_KEY.encode()).hexdigest()[:8]}"
DEBUG = os.environ.get("DICERACE_DEBUG") == "1"

# `dicerace` replaces this with the address that it is really bound to.
LISTEN_HOST = "127.0.0.1"
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
ALLOWED_HOSTS = OwnHosts(PUBLIC_URL)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "dicerace_site.errors.stale_form"

# On a classroom's network there is only plain HTTP, where a secure cookie would never come back.
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Over plain HTTP browsers ignore this header, and log an error on every page to say so.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# A wheel carries the templates and static files inside this package; a checkout, beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
# Each game keeps its rules page and its picture in its own folder.
_GAMES = _PACKAGE.parent / "races" / "games"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "crispy_forms",
    "crispy_bootstrap5",
    "django_htmx",
    "template_partials",
    "races",
    "classroom",
]

MIDDLEWARE = [
    "dicerace_site.middleware.behind_proxy",
    "django.middleware.security.SecurityMiddleware",
    # Above WhiteNoise, which compresses only in a build step. A browser asks once for each file.
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "dicerace_site.languages.own_language",
    "csp.middleware.CSPMiddleware",
    "dicerace_site.middleware.SessionsThatKeepTheirCookie",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "races.charts.lettering.device_choices",
    "dicerace_site.middleware.whole_bodies_only",
    "dicerace_site.middleware.sign_in_whole_window",
    "classroom.passes.gate.PassGate",
    "classroom.lessons.views.preparing.LeadToPrepared",
    "dicerace_site.second_try.SecondTry",
]

ROOT_URLCONF = "dicerace_site.urls"
WSGI_APPLICATION = "dicerace_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates", _GAMES],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "django.templatetags.static",
                "races.templatetags.races",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "classroom.tablets.away.away_tablet",
                "classroom.secrecy.hides_odds",
                "classroom.passes.gate.may",
            ],
        },
    }
]
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "bootstrap5"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "classroom.Teacher"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "classes"
LOGOUT_REDIRECT_URL = "home"

# For a device that asks for none of LANGUAGES, each of which is listed under its own name.
LANGUAGE_CODE = "en-gb"
LANGUAGES = [("en-gb", "English"), ("es", "Español"), ("fr", "Français"), ("de", "Deutsch")]
LANGUAGE_COOKIE_NAME = "language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [_PACKAGE / "locale"]
TIME_ZONE = environment.time_zone()

# A class list never touches the disk. One that is pasted may be as big as a file: 5 MB.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 6 * 1024 * 1024
# The results grid: 200 pupils, 20 races each, and a value and its former value for each race.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

STATICFILES_DIRS = [_ASSETS / "static", *sorted(_GAMES.glob("*/static"))]
# The address changes whenever a file does, so a browser may keep each file for good.
STATIC_URL = f"/static/{static_files.fingerprint(*STATICFILES_DIRS)}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # Bootstrap draws its ticks and arrows with data: images.
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

if not DEBUG:
    LOGGING = {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"nameless": {"()": "dicerace_site.logs.Nameless"}},
        "filters": {"no_repeats": {"()": "dicerace_site.logs.NoRepeats"}},
        "handlers": {
            "terminal": {
                "class": "logging.StreamHandler",
                "formatter": "nameless",
                "filters": ["no_repeats"],
            }
        },
        "root": {"handlers": ["terminal"], "level": "WARNING"},
        "loggers": {
            "django": {"handlers": [], "level": "WARNING"},
            "django.request": {"level": "ERROR"},
        },
    }
