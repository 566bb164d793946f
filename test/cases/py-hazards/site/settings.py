DEBUG = True  # expect: CWE-489
INSTALLED_APPS = ["django.contrib.sessions"]
MIDDLEWARE = ["django.contrib.sessions.middleware.SessionMiddleware"]  # expect: CWE-352
SESSION_COOKIE_SECURE = False  # expect: CWE-614
ALLOWED_HOSTS = ["*"]  # expect: CWE-693
