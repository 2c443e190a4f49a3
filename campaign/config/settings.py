"""Production settings, which are the only ones. docs/hosting.md lists the environment variables."""

from datetime import timedelta
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from campaign.config import environment
from campaign.config.paths import ASSETS

# Lets annotations such as ModelForm[User] be evaluated.
django_stubs_ext.monkeypatch()

DATA_DIR = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "campaign",
    "campaign.config.static.StaticFiles",
    "injuries",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "axes",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
    "template_partials",
]

MIDDLEWARE = [
    "campaign.config.middleware.explain_endless_redirects",
    "django.middleware.security.SecurityMiddleware",
    "campaign.config.middleware.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaign.config.middleware.keep_out_of_caches",
    "campaign.config.middleware.refuse_unfit_requests",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "campaign.views.accounts.middleware.SignInRequiredMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
    "campaign.views.middleware.WriteReplyMiddleware",
]

ROOT_URLCONF = "campaign.urls"
CSRF_FAILURE_VIEW = "campaign.config.errors.csrf_failure"

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "campaign.templatetags.cards",
                "campaign.templatetags.fields",
                "campaign.templatetags.game",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "campaign.config.static.StaticStorage"},
}
# Gzip is enough. These take seconds at each start, and browsers do not accept them over plain HTTP.
SERVESTATIC_USE_BROTLI = SERVESTATIC_USE_ZSTD = False
# Source maps, which only a debugger fetches, would take a third of the time of collecting the files.
SERVESTATIC_SKIP_COMPRESS_EXTENSIONS = ["map", "png"]

# The REST API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaign.accounts.authentication.TokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["campaign.api.json_codec.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["campaign.api.json_codec.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Woundbook",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": ["campaign.api.schema.describe_replies"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

# Accounts

AUTH_USER_MODEL = "campaign.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "sign-in"
# Groups that meet once a month should not start each evening by signing in.
SESSION_COOKIE_AGE = int(timedelta(days=90).total_seconds())
# Cookies ignore ports, so the stock names would clash with other Django sites on the same computer.
SESSION_COOKIE_NAME = "woundbook_session"

KNOX_TOKEN_MODEL = "campaign.ApiToken"
MIGRATION_MODULES = {"knox": None}  # They would create a table for the model that ours replaces.
REST_KNOX = {"TOKEN_TTL": None}

# A whole table shares one address, so one player's typos must not lock out the others.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_USERNAME_CALLABLE = "campaign.accounts.lockout.attempted_name"
AXES_LOCKOUT_CALLABLE = "campaign.accounts.lockout.locked_out"
AXES_VERBOSE = False

# Who can reach the server, and how

SITE_URL = environment.site_url()
LAN_ADDRESS = environment.lan_address()
LAN = environment.variable("WOUNDBOOK_LAN") == "1" or bool(LAN_ADDRESS)
# A public address means that there is a proxy, which is on this computer unless it is named.
TRUSTED_PROXIES = environment.variable("WOUNDBOOK_PROXY") or ("127.0.0.1" if SITE_URL else "")

ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(SITE_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
elif LAN:
    # Each router has its own name for this computer, and the address changes with the network.
    ALLOWED_HOSTS = ["*"]

if SITE_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore this header on plain HTTP, and log an error about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "campaign.config.logs.RedactingFormatter",
            "format": "{asctime} {levelname} {message}",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Refused requests are everyday events, and their paths may hold one-time links.
    "loggers": {"django": {"level": "ERROR"}},
}
